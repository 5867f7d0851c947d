"""A deck as a graph to work in."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from typing import ClassVar

from casewright.diagnostics import KeyPath
from casewright.games.crime_story.resolved import CrimeStory, Lead
from casewright.games.crime_story.titles import title_of
from casewright.model.clock import time_text
from casewright.model.ids import RESERVED, is_id, written_ref
from casewright.model.names import Place, Ref
from casewright.reports.graph import Edge, EdgeStyle, NodeStyle
from casewright.reports.views import GraphView, NewEntry, Prompt, Sketch, Spot
from casewright.reports.wording import shortened

_CARDS = ("cards",)
_DRAWN = ("lead", "arrow", "requires", "condition", "event", "start")


class DeckGraph(GraphView):
    legend: ClassVar[Mapping[NodeStyle | EdgeStyle, str]] = {
        "given": "Start",
        "offered": "Comes by an event",
        "unreachable": "Not yet written",
        "paid": "Lead",
        "framed": "Lead with a time frame",
        "free": "Arrow",
        "needed": "Required there",
    }

    def __init__(self, deck: CrimeStory) -> None:
        self._deck = deck
        self._leads = {lead.path: lead for card in deck.cards for lead in card.leads}
        lengths = Counter(lead.minutes for lead in self._leads.values() if lead.minutes > 0)
        self._usual_minutes = max(lengths, key=lengths.__getitem__, default=deck.timeline.step)

    def sketch(self) -> Sketch:
        sketch = Sketch()
        cards = self._add_cards(sketch)
        # The table of names still knows what was typed where a reference names nothing.
        named: dict[Place, str] = {}
        for ref, places in self._deck.names.uses.items():
            drawn = [place for place in places if place.role in _DRAWN]
            if not drawn or not (ref.key.isdecimal() or is_id(ref.key)):
                continue
            defined = self._deck.names.definitions.get(ref)
            key = cards[defined[0].path[:2]] if defined else _add_unwritten(sketch, ref)
            named |= dict.fromkeys(drawn, key)
        targets = {at.path[:4]: key for at, key in named.items() if at.role in ("lead", "arrow")}
        waits = {it.path: f"with {it.requires.text()}" for it in self._deck.conditional_arrows}
        for path, target in sorted(targets.items()):
            source = cards[path[:2]]
            if lead := self._leads.get(path):
                sketch.edges.append(self._lead_edge(source, target, lead))
            else:
                sketch.edges.append(
                    Edge(source, target, "free", shortened(waits.get(path, ""), 18))
                )
        for place, key in named.items():
            if place.role in ("requires", "condition") and place.path[:4] in targets:
                sketch.edges.append(Edge(key, targets[place.path[:4]], "needed"))
        return sketch

    def _add_cards(self, sketch: Sketch) -> dict[KeyPath, str]:
        deck, keys = self._deck, {}
        times = {event.card: time_text(event.at) for event in deck.timeline.events}
        for card in deck.cards:
            style: NodeStyle = "offered" if card.number in times else "plain"
            keys[card.path] = sketch.add(
                str(card.number),
                Spot(card.id or str(card.number), card.path, card.number >= 0),
                title_of(card),
                "given" if card.number == deck.start_card else style,
                times.get(card.number, ""),
            )
        return keys

    def _lead_edge(self, source: str, target: str, lead: Lead) -> Edge:
        is_framed = lead.opens is not None or lead.until is not None
        cost = "" if lead.minutes == self._usual_minutes else f"{lead.minutes} min"
        return Edge(source, target, "framed" if is_framed else "paid", cost)

    def lines(self) -> Mapping[str, Sequence[Prompt]]:
        return {
            "lead": [
                Prompt("text", "What players would do", required=True),
                Prompt("minutes", "Minutes", default=str(self._usual_minutes), required=True),
            ],
            "arrow": [],
        }

    def new_kinds(self) -> Mapping[str, Sequence[Prompt]]:
        return {"card": [Prompt("title", "Title of the new card")]}

    def new_spot(self, noun: str, answers: Mapping[str, str]) -> Spot:
        """A deck that leaves its numbers for later gets an id, and any other a free number."""
        deck, title = self._deck, answers["title"]
        taken = {*deck.names.definitions, *deck.names.uses}
        taken |= {Ref.to("card", each) for each in (*RESERVED, *(c.number for c in deck.cards))}
        key, names = "number", (str(n) for n in count(1))
        if any(card.provisional for card in deck.cards):
            words = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower()))[:4])
            stem = words if is_id(words) else "card"
            key, names = "id", (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        name = next(each for each in names if written_ref("card", each) not in taken)
        return Spot(name, NewEntry(_CARDS, {key: _typed(name), "title": title or None}))

    def line(
        self, noun: str, source: KeyPath, target: Spot, answers: Mapping[str, str]
    ) -> NewEntry:
        own = {prompt.key: _typed(answers[prompt.key]) for prompt in self.lines()[noun]}
        return NewEntry((*source, f"{noun}s"), {"card": _typed(target.name), **own})


def _typed(word: str) -> str | int:
    """A number is written without quotes."""
    return int(word) if re.fullmatch("[1-9][0-9]{0,8}", word) else word


def _add_unwritten(sketch: Sketch, ref: Ref) -> str:
    entry = NewEntry(_CARDS, {"number" if ref.key.isdecimal() else "id": _typed(ref.key)})
    key, title = (ref.key, "") if ref.key.isdecimal() else ("?", ref.key)
    return sketch.add(key, Spot(ref.key, entry), title, "unreachable", "unwritten")
