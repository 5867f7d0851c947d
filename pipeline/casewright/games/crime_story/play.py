"""The play rules of Crime Story. Every route that Casewright shows has passed through them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from casewright.diagnostics import KeyPath
from casewright.games.crime_story.resolved import CrimeStory
from casewright.model.evidence import Evidence

Closed = Literal["source-not-held", "taken", "too-late", "past-end", "too-early", "requires"]


@dataclass(frozen=True)
class Move:
    """A lead as play sees it. Times are minutes since the start."""

    source: int
    card: int
    minutes: int
    opens: int
    closes: int
    requires: Evidence[int] | None
    path: KeyPath

    def as_step(self) -> dict[str, Any]:
        """The form that a route's step has in JSON."""
        return {"source": self.source, "card": self.card, "minutes": self.minutes}


@dataclass(frozen=True)
class State:
    elapsed: int
    held: frozenset[int]


class Play:
    """The rules for one case in which `check_deck` finds no error."""

    def __init__(self, case: CrimeStory) -> None:
        timeline = case.timeline
        self.case = case
        self.length = timeline.length
        self.arrows = {card.number: card.arrows for card in case.cards}
        self.conditional_arrows = case.conditional_arrows
        self.events = [(timeline.elapsed(event.at), event.card) for event in timeline.events]
        self.moves = [
            Move(
                source=card.number,
                card=lead.card,
                minutes=lead.minutes,
                opens=0 if lead.opens is None else timeline.elapsed(lead.opens),
                closes=self.length if lead.until is None else timeline.elapsed(lead.until),
                requires=lead.requires,
                path=lead.path,
            )
            for card in case.cards
            for lead in card.leads
        ]

    def start(self) -> State:
        return State(0, self.take(frozenset(), [self.case.start_card]))

    def take(self, held: frozenset[int], cards: Iterable[int]) -> frozenset[int]:
        """`held` with these cards, and all that arrows then give, conditional ones included."""
        taken, waiting = set(held), list(cards)
        while waiting:
            card = waiting.pop()
            if card not in taken:
                taken.add(card)
                waiting.extend(self.arrows[card])
            if not waiting:
                waiting = [
                    arrow.card
                    for arrow in self.conditional_arrows
                    if arrow.source in taken
                    and arrow.card not in taken
                    and arrow.requires.met_by(taken)
                ]
        return frozenset(taken)

    def why_closed(self, state: State, move: Move) -> Closed | None:
        """Why this lead cannot be followed now. Reasons that will never lift come first."""
        if move.source not in state.held:
            return "source-not-held"
        if move.card in state.held:
            return "taken"
        if state.elapsed > move.closes:
            return "too-late"
        if state.elapsed + move.minutes > self.length:
            return "past-end"
        if state.elapsed < move.opens:
            return "too-early"
        if move.requires and not move.requires.met_by(state.held):
            return "requires"
        return None

    def open_moves(self, state: State) -> list[Move]:
        return [move for move in self.moves if self.why_closed(state, move) is None]

    def follow(self, state: State, move: Move) -> State:
        if reason := self.why_closed(state, move):
            raise ValueError(f"The lead from card {move.source} to {move.card} is closed: {reason}")
        elapsed = state.elapsed + move.minutes
        events = [card for at, card in self.events if state.elapsed < at <= elapsed]
        return State(elapsed, self.take(state.held, [move.card, *events]))

    def replay(self, route: Iterable[Move]) -> State:
        state = self.start()
        for move in route:
            state = self.follow(state, move)
        return state

    def answered(self, state: State) -> list[bool]:
        return [question.evidence.met_by(state.held) for question in self.case.solution.questions]
