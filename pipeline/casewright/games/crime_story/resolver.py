"""The resolve stage of a Crime Story case."""

import re
from dataclasses import replace
from functools import partial

from casewright.diagnostics import KeyPath
from casewright.games.crime_story import model
from casewright.games.crime_story.resolved import (
    Card,
    ConditionalArrow,
    CrimeStory,
    Ending,
    Event,
    Expectations,
    Lead,
    Question,
    SavedRoute,
    Step,
    Suspect,
    Timeline,
    Window,
)
from casewright.model.evidence import Evidence
from casewright.model.ids import Name, noun_spellings, written_ref
from casewright.model.names import Ref
from casewright.model.prose import Link, ParsedProse, Target, unclosed_links
from casewright.model.resolver import Resolver, each, each_item
from casewright.model.scalars import UNKNOWN

_CARD_WORD = f"(?:{'|'.join(noun_spellings('card'))}) "
_MENTION = re.compile(rf"(?P<word>{_CARD_WORD})?(?P<name>\S+)", re.I)
_OPENED = re.compile(rf"\[\[\s*(?:{_CARD_WORD})?(?P<name>[\w-]+)", re.I)
# What a mention that lacks its closing brackets refers to. No case defines it.
UNCLOSED = Ref.to("unclosed", "mention")


class DeckResolver(Resolver):
    def deck(self, case: model.CrimeStory) -> CrimeStory:
        first = case.cards[0].id if case.start is None else case.start
        self._cards = self.numbering("card", case.cards, ("cards",), first)
        start = self._cards.numbers[0]
        if case.start is not None:
            start = self._number(case.start, ("start",), "start")
        events = each(self._event, case.timeline.events, ("timeline", "events"))
        cards = each(self._card, case.cards, ("cards",))
        questions = each(self._question, case.solution.questions, ("solution", "questions"))
        return self.case(
            CrimeStory,
            case,
            timeline=self.entry(Timeline, case.timeline, ("timeline",), events=events),
            suspects=self.entries(Suspect, case.suspects, ("suspects",)),
            start_card=start,
            cards=cards,
            solution=self.entry(Ending, case.solution, ("solution",), questions=questions),
            expect=case.expect and self._expectations(case.expect, ("expect",)),
        )

    def prose(self, text: str, path: KeyPath, links: bool) -> ParsedProse:
        """A link can only mention a card. One that names none prints as it was typed."""
        found = super().prose(text, path, links).links
        for start in unclosed_links(text) if links else ():
            opened = _OPENED.match(text, start)
            if opened and self._cards.find(opened["name"]) is not None:
                self.use(UNCLOSED, path, "mention", (start, start + 2))
        mentions = (replace(link, mention=True) for link in found if link.target.ref)
        return ParsedProse(text, path, tuple(mentions))

    def target(self, link: Link, path: KeyPath) -> Target:
        parts = _MENTION.fullmatch(link.typed)
        word, typed = (parts["word"] or "", parts["name"]) if parts else ("", link.typed)
        name = int(typed) if re.fullmatch("[0-9]{1,9}", typed) else typed
        within = link.start, link.end
        name_at = link.ending(typed) if parts else link.typed_at
        self.use(written_ref("card", name), path, "mention", within, name_at)
        if (number := self._cards.find(name)) is None:
            return Target("unknown")
        return Target("card", Ref.to("card", number), printed=f"{word}{number}")

    def _number(self, card: Name, path: KeyPath, role: str) -> int:
        """The number of the card that is named at `path`."""
        self.use(written_ref("card", card), path, role)
        if isinstance(card, int):
            return card
        number = self._cards.find(card)
        return UNKNOWN if number is None else number

    def _evidence(self, evidence: Evidence[Name], path: KeyPath, role: str) -> Evidence[int]:
        return each_item(partial(self._number, role=role), evidence, path)

    def _event(self, event: model.Event, path: KeyPath) -> Event:
        card = self._number(event.card, (*path, "card"), "event")
        return self.entry(Event, event, path, card=card)

    def _card(self, card: model.Card, path: KeyPath) -> Card:
        numbered = self._cards.fields(card, path)
        arrows = each(partial(self._arrow, numbered["number"]), card.arrows, (*path, "arrows"))
        leads = each(self._lead, card.leads, (*path, "leads"))
        return self.entry(
            Card,
            card,
            path,
            arrows=tuple(arrow for arrow in arrows if isinstance(arrow, int)),
            conditional_arrows=tuple(arrow for arrow in arrows if not isinstance(arrow, int)),
            leads=leads,
            assumes=card.assumes and self._evidence(card.assumes, (*path, "assumes"), "claim"),
            before=each(partial(self._number, role="claim"), card.before, (*path, "before")),
            when=card.when and self.entry(Window, card.when, (*path, "when")),
            **numbered,
        )

    def _arrow(
        self, source: int, arrow: model.Arrow | Name, path: KeyPath
    ) -> ConditionalArrow | int:
        if not isinstance(arrow, model.Arrow):
            return self._number(arrow, path, "arrow")
        card = self._number(arrow.card, (*path, "card"), "arrow")
        if arrow.requires is None:
            return card
        requires = self._evidence(arrow.requires, (*path, "requires"), "condition")
        return ConditionalArrow(path=path, source=source, card=card, requires=requires)

    def _lead(self, lead: model.Lead, path: KeyPath) -> Lead:
        card = self._number(lead.card, (*path, "card"), "lead")
        requires = lead.requires and self._evidence(lead.requires, (*path, "requires"), "requires")
        return self.entry(Lead, lead, path, card=card, requires=requires)

    def _question(self, question: model.Question, path: KeyPath) -> Question:
        evidence = self._evidence(question.evidence, (*path, "evidence"), "evidence")
        return self.entry(Question, question, path, evidence=evidence)

    def _expectations(self, expect: model.Expectations, path: KeyPath) -> Expectations:
        routes = each(self._route, expect.routes, (*path, "routes"))
        return self.entry(Expectations, expect, path, routes=routes)

    def _route(self, route: model.SavedRoute, path: KeyPath) -> SavedRoute:
        steps = each(self._step, route.steps, (*path, "steps"))
        return self.entry(SavedRoute, route, path, steps=steps)

    def _step(self, step: model.Step | Name, path: KeyPath) -> Step:
        if not isinstance(step, model.Step):
            card = self._number(step, path, "route")
            return Step(path=path, card=card, source=None, minutes=None)
        card, source = self._number(step.card, (*path, "card"), "route"), None
        if step.source is not None:
            source = self._number(step.source, (*path, "source"), "route")
        return self.entry(Step, step, path, card=card, source=source)
