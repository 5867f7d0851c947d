"""A mission as a graph to work in, and a city's directory as a table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import ClassVar

from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import quoted
from casewright.errors import CasewrightError
from casewright.games.chicago.addresses import (
    INTRO,
    Address,
    as_address,
    as_clue_id,
    as_passage,
    in_districts,
)
from casewright.games.chicago.resolved import (
    Article,
    City,
    Clue,
    Mission,
    Newspaper,
    Passage,
    Reading,
)
from casewright.games.chicago.titles import title_of
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.model.prose import Link
from casewright.model.words import fold
from casewright.reports.graph import Edge, EdgeStyle, NodeStyle
from casewright.reports.views import GraphView, MoreText, NewEntry, Prompt, Sketch, Spot, TableView
from casewright.reports.wording import shortened

# Where the link goes in the writer's sentence.
_LINK = "[[…]]"
# The roles in which a name must be something that players can read.
_NEEDING = ("evidence", "claim")


def directory_table(city: City) -> TableView:
    return TableView(
        (*city.path, "directory"), ("name", "address", "category", "sort_as", "aliases")
    )


class MissionGraph(GraphView):
    legend: ClassVar[Mapping[NodeStyle | EdgeStyle, str]] = {
        "given": "Read at the start",
        "offered": "Expert",
        "handout": "Clue or passage",
        "aside": "Dead end",
        "unreachable": "Not yet written",
        "paid": "Link",
        "free": "Gives a clue",
        "needed": "Required there",
        "framed": "Has a passage",
    }

    def __init__(self, mission: Mission) -> None:
        self._mission = mission

    def sketch(self) -> Sketch:
        mission, sketch, names = self._mission, Sketch(), self._mission.names_by_address
        own: dict[KeyPath, str] = {}
        keys: dict[Ref, str] = {}
        for reading in mission.readings:
            is_target = isinstance(reading, Article | Clue)
            spot = Spot(mission.written(reading.ref), reading.path, is_target)
            title = title_of(reading, names)
            own[reading.path] = sketch.add(reading.ref, spot, title, self._style(reading))
            keys.setdefault(reading.ref, own[reading.path])
        for reading in mission.readings:
            for ref, style in _neighbours(reading):
                if ref not in keys and (spot_for := _unwritten(ref, names)):
                    is_meant = ref in mission.dead_ends
                    look: NodeStyle = "aside" if is_meant else "unreachable"
                    tag = "no article" if is_meant else "unwritten"
                    keys[ref] = sketch.add(ref, spot_for, shortened(names.get(ref, "")), look, tag)
                if ref in keys:
                    ends = (own[reading.path], keys[ref])
                    source, target = reversed(ends) if style in ("needed", "framed") else ends
                    sketch.edges.append(Edge(source, target, style))
        return sketch

    def unwritten(self) -> Sequence[Spot]:
        mission = self._mission
        links = [link for text in mission.texts for link in text.links]
        wanted = [
            *(link.target.ref for link in links if link.target.kind == "newspaper"),
            *(ref for ref, place in mission.names.undefined() if place.role in _NEEDING),
            *(expert.address for expert in mission.city.experts),
        ]
        written = {reading.ref for reading in mission.readings}
        lacking = (
            *super().unwritten(),
            *map(self._unknown, links),
            *(_unwritten(r, mission.names_by_address) for r in wanted if r and r not in written),
        )
        spots: dict[str, Spot] = {}
        for spot in filter(None, lacking):
            spots.setdefault(fold(spot.name), spot)
        return list(spots.values())

    def _unknown(self, link: Link) -> Spot | None:
        """The clue or the directory entry that a link names in vain."""
        name = link.typed
        if link.target.kind != "unknown" or not name or as_passage(name):
            return None
        if clue := as_clue_id(name):
            return Spot(name, NewEntry(("clues",), {"id": clue.key}))
        return Spot(name, NewEntry(directory_table(self._mission.city).path, {"name": name}))

    def _style(self, reading: Reading) -> NodeStyle:
        if reading.ref == INTRO or isinstance(reading, Newspaper):
            return "given"
        if any(reading.ref == expert.address for expert in self._mission.city.experts):
            return "offered"
        return "plain" if isinstance(reading, Article) else "handout"

    def lines(self) -> Mapping[str, Sequence[Prompt]]:
        about = f"It is added to the end of the text. The link takes the place of {_LINK}."
        return {"link": [Prompt("sentence", "Sentence", about, _LINK)]}

    def new_kinds(self) -> Mapping[str, Sequence[Prompt]]:
        about = "Type a name from the directory, or an address."
        kinds = ("listed-address", "free-address")
        return {
            "article": [Prompt("address", "Where", about, required=True, kinds=kinds)],
            "clue": [Prompt("title", "Title of the new clue")],
        }

    def new_spot(self, noun: str, answers: Mapping[str, str]) -> Spot:
        mission = self._mission
        if noun == "clue":
            taken = {*mission.names.uses, *(clue.ref for clue in mission.clues)}
            number = next(each for each in count(1) if Ref.to("clue", each) not in taken)
            entry = NewEntry(("clues",), {"number": number, "title": answers["title"] or None})
            return Spot(f"clue {number}", entry)
        address = self._address(answers["address"])
        article = next((each for each in mission.articles if each.address == address), None)
        return (
            Spot(address, article.path)
            if article
            else _new_article(address, mission.names_by_address)
        )

    def _address(self, typed: str) -> Address:
        letters = self._mission.city.letters
        address = as_address(typed)
        if address and (address := in_districts(address, letters)).letter in letters:
            return address
        found = {listing.address for listing in self._mission.find(typed)}
        if len(found) == 1:
            return found.pop()
        fault = "stands at several addresses" if found else "is no name or address of this city"
        raise CasewrightError(f"{quoted(typed)} {fault}. Pick one from the list.")

    def line(
        self, noun: str, source: KeyPath, target: Spot, answers: Mapping[str, str]
    ) -> MoreText:
        link, sentence = f"[[{self._link_to(target.name)}]]", answers["sentence"]
        text = sentence.replace(_LINK, link) if _LINK in sentence else f"{sentence} {link}".strip()
        return MoreText(source if source == ("intro",) else (*source, "text"), text)

    def _link_to(self, name: str) -> str:
        """Players look a name up for themselves, so one is preferred to its address."""
        mission = self._mission
        who = (each.who for each in mission.articles if each.address == name and each.who)
        listed = (each.name for each in mission.listings if each.address == name)
        for known in (*who, *listed):
            is_plain = not set(known) & set("[]|?\\") and not as_address(known)
            if is_plain and {each.address for each in mission.find(known)} == {name}:
                return known
        return name


def _neighbours(reading: Reading) -> Iterator[tuple[Ref, EdgeStyle]]:
    yield from ((address, "paid") for address in reading.opens)
    yield from ((clue, "free") for clue in reading.gives)
    needs: Evidence[Ref] | None = reading.deduced_from if isinstance(reading, Article) else None
    if isinstance(reading, Passage):
        needs = reading.requires
        yield reading.address, "framed"
    if needs:
        yield from ((ref, "needed") for _, ref in needs.items())


def _new_article(address: Address, names: Mapping[Ref, str]) -> Spot:
    value = {"address": str(address), "map_only": address not in names or None}
    return Spot(address, NewEntry(("articles",), value))


def _unwritten(ref: Ref, names: Mapping[Ref, str]) -> Spot | None:
    if isinstance(ref, Address):
        return _new_article(ref, names)
    if ref.kind == "newspaper":
        return Spot(ref, NewEntry(("newspapers",), {"number": int(ref.key)}))
    if ref.kind != "clue":
        return None
    value = {"number": int(ref.key)} if ref.key.isdecimal() else {"id": ref.key}
    return Spot(ref, NewEntry(("clues",), value))
