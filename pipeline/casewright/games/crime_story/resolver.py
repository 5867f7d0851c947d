"""The resolve stage of a Crime Story case."""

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
)
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.model.resolver import Resolver, each, each_item


class DeckResolver(Resolver):
    def deck(self, case: model.CrimeStory) -> CrimeStory:
        start = case.cards[0].number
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

    def _number(self, card: int, path: KeyPath, role: str) -> int:
        """The number of the card that is named at `path`."""
        self.use(Ref.to("card", card), path, role)
        return card

    def _evidence(self, evidence: Evidence[int], path: KeyPath, role: str) -> Evidence[int]:
        return each_item(partial(self._number, role=role), evidence, path)

    def _event(self, event: model.Event, path: KeyPath) -> Event:
        card = self._number(event.card, (*path, "card"), "event")
        return self.entry(Event, event, path, card=card)

    def _card(self, card: model.Card, path: KeyPath) -> Card:
        self.define(Ref.to("card", card.number), (*path, "number"))
        arrows = each(partial(self._arrow, card.number), card.arrows, (*path, "arrows"))
        leads = each(self._lead, card.leads, (*path, "leads"))
        return self.entry(
            Card,
            card,
            path,
            arrows=tuple(arrow for arrow in arrows if isinstance(arrow, int)),
            conditional_arrows=tuple(arrow for arrow in arrows if not isinstance(arrow, int)),
            leads=leads,
        )

    def _arrow(
        self, source: int, arrow: model.Arrow | int, path: KeyPath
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

    def _step(self, step: model.Step, path: KeyPath) -> Step:
        card, source = self._number(step.card, (*path, "card"), "route"), None
        if step.source is not None:
            source = self._number(step.source, (*path, "source"), "route")
        return self.entry(Step, step, path, card=card, source=source)
