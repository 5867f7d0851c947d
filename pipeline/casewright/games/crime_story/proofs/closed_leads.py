"""Why a lead that is proved never to be open is closed."""

from dataclasses import dataclass

from casewright.diagnostics import Fix, Related
from casewright.diagnostics.wording import counted
from casewright.games.crime_story.proofs.fixes import (
    TimeChange,
    later_end,
    passes,
    widened,
    wider_frame,
)
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.model.clock import DAY
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget

_STEPS_FOR_A_LEAD = 100_000


@dataclass(frozen=True)
class Obstacle:
    # Goes on from "the lead ..." or "the arrow ...".
    clause: str
    places: tuple[Related, ...]
    advice: str
    change: TimeChange | None = None
    effect: str = "the lead can then be followed"

    @property
    def hint(self) -> str:
        return f"{self.change.advice}: {self.effect}." if self.change else self.advice

    @property
    def fixes(self) -> tuple[Fix, ...]:
        return (self.change.fix,) if self.change else ()


def explain_lead(solver: DeckSolver, lead: int, budget: Budget) -> Obstacle:
    with budget.share(_STEPS_FOR_A_LEAD) as part:
        return _ClosedLead(solver, lead, part).obstacle()


class _ClosedLead:
    def __init__(self, solver: DeckSolver, lead: int, budget: Budget) -> None:
        self._solver = solver
        self._lead = lead
        self._budget = budget
        self._case = solver.play.case
        self._clock = self._case.timeline.clock
        self._move = move = solver.play.moves[lead]
        self._here = Related(move.path, "this lead is never open")
        self._needs = Evidence[int]((move.source, move.requires or move.source))
        self._source, self._card = map(self._case.label, (move.source, move.card))
        self._needed = f"card {self._source}" + (" and what it requires" if move.requires else "")

    def obstacle(self) -> Obstacle:
        solver, move, deck = self._solver, self._move, self._solver.deck
        if deck.cards(deck.first) >> deck.targets[self._lead] & 1:
            return self._taken("which is held from the start")
        if move.opens > move.closes:
            return self._frame_backwards()
        always = f"which players always hold once they have {self._needed}"
        if solver.comes_late(self._lead):
            return self._taken(always)
        found = solver.shortest(self._budget, self._needs)
        if found.verdict == "unsolvable":
            clause = f"requires cards that no playthrough holds together with card {self._source}"
            place = Related((*move.path, "requires"), "never held with this card")
            return Obstacle(clause, (place,), "Require less, or bring those cards within reach.")
        bound = solver.early.held.get(deck.places[move.source], 0) * deck.step
        soonest = found.length or 0 if found.proved else bound
        if obstacle := self._clock_in_the_way(soonest, "") or self._event_first(soonest):
            return obstacle
        detour = solver.shortest(self._budget, self._needs, [move.card])
        if detour.verdict == "unsolvable":
            return self._taken(always)
        if detour.proved and detour.length:
            without = f" without card {self._card}"
            if obstacle := self._clock_in_the_way(detour.length, without):
                return obstacle
        return self._nobody_there()

    def _taken(self, when: str) -> Obstacle:
        clause = f"gives card {self._card}, {when}"
        return Obstacle(clause, (self._here,), "Point the lead at another card, or remove it.")

    def _frame_backwards(self) -> Obstacle:
        move, clock = self._move, self._clock
        return Obstacle(
            f"opens at {clock(move.opens)}, after it has closed at {clock(move.closes)}",
            (Related((*move.path, "until"), "earlier than `from`"),),
            "Make `from` the earlier of the two times.",
        )

    def _clock_in_the_way(self, soonest: int, without: str) -> Obstacle | None:
        move, clock, case = self._move, self._clock, self._case
        late = f"{self._needed} cannot be held{without} before {clock(soonest)}"
        if soonest > move.closes:
            return Obstacle(
                f"closes at {clock(move.closes)}, but {late}",
                (Related((*move.path, "until"), f"closes before {clock(soonest)}"),),
                f"Close it later, or shorten the way to card {self._source}.",
                self._proved(widened(case, move, "until", soonest - move.closes)),
            )
        length = max(soonest, move.opens) + move.minutes
        if length <= case.timeline.length:
            return None
        why = late if soonest > move.opens else f"it opens at {clock(move.opens)}"
        return Obstacle(
            f"takes {counted(move.minutes, 'minute')}, which is past the end at "
            f"{clock(case.timeline.length)} because {why}",
            (Related((*move.path, "minutes"), "would move past the end"),),
            "Shorten the lead, or let players get to it sooner.",
            self._proved(later_end(case, length)) if length < DAY else None,
        )

    def _event_first(self, soonest: int) -> Obstacle | None:
        deck, move = self._solver.deck, self._move
        begin, due = max(soonest, move.opens), deck.due.get(deck.targets[self._lead])
        if due is None or (at := due * deck.step) > begin:
            return None
        clause = (
            f"cannot begin before {self._clock(begin)}, "
            f"but the event at {self._clock(at)} has given card {self._card} by then"
        )
        index = next(
            index
            for index, (time, card) in enumerate(deck.play.events)
            if time == at and move.card in deck.play.take(frozenset(), [card])
        )
        event = Related(("timeline", "events", index), f"gives card {self._card} first")
        return Obstacle(clause, (self._here, event), "Move the event later, or remove the lead.")

    def _nobody_there(self) -> Obstacle:
        move, clock = self._move, self._clock
        closes = min(move.closes, self._case.timeline.length - move.minutes)
        when = f"from {clock(move.opens)} until" if closes > move.opens else "at"
        cut = " and still end in time" if closes < move.closes else ""
        return Obstacle(
            f"can begin only {when} {clock(closes)}{cut}, but nobody can wait, and the marker is "
            f"never there while players hold {self._needed} but not yet card {self._card}",
            (self._here,),
            "Widen its frame, or add leads that pass the time until then.",
            wider_frame(self._case, [move], self._opens, self._budget),
        )

    def _proved(self, change: TimeChange) -> TimeChange | None:
        return change if passes(change, self._opens, self._budget) else None

    def _opens(self, changed: DeckSolver, budget: Budget) -> bool:
        route = changed.witness_of_lead(self._lead, budget).route
        if route is not None:
            changed.play.replay(changed.play.moves[step] for step in route)
        return route is not None
