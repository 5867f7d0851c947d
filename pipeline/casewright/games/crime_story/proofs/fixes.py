"""Small changes to a deck's times, each proved on a changed copy before it is offered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from casewright.diagnostics import Fix, KeyPath
from casewright.diagnostics.edits import Set
from casewright.games.crime_story.play import Move, Play
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.resolved import CrimeStory
from casewright.model.clock import DAY
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget

Edge = Literal["from", "until"]
# Whether a changed deck is proved to do what the author wants.
Test = Callable[[DeckSolver, Budget], bool]


@dataclass(frozen=True)
class TimeChange:
    """One time moved by some `minutes`, and the case as it would then be."""

    changed: CrimeStory
    path: KeyPath
    minutes: int
    advice: str
    # The time to write at `path`.
    time: str

    @property
    def fix(self) -> Fix:
        return Fix(self.advice, (Set(self.path, self.time),))


def later_end(case: CrimeStory, length: int) -> TimeChange:
    timeline = replace(case.timeline, end=(case.timeline.start + length) % DAY)
    return TimeChange(
        replace(case, timeline=timeline),
        ("timeline", "end"),
        length - case.timeline.length,
        f"Set the timeline's `end` to {timeline.clock(length)}",
        timeline.clock(length),
    )


def widened(case: CrimeStory, move: Move, edge: Edge, minutes: int) -> TimeChange:
    card, lead = int(move.path[1]), int(move.path[3])
    elapsed = move.opens - minutes if edge == "from" else move.closes + minutes
    time = (case.timeline.start + elapsed) % DAY
    cards, leads = list(case.cards), list(case.cards[card].leads)
    leads[lead] = (
        replace(leads[lead], opens=time) if edge == "from" else replace(leads[lead], until=time)
    )
    cards[card] = replace(cards[card], leads=tuple(leads))
    return TimeChange(
        replace(case, cards=tuple(cards)),
        (*move.path, edge),
        minutes,
        f"Set `{edge}` to {case.timeline.clock(elapsed)} "
        f"on the lead from card {case.label(move.source)} to card {case.label(move.card)}",
        case.timeline.clock(elapsed),
    )


def passes(change: TimeChange, test: Test, budget: Budget) -> bool:
    case = change.changed
    if budget.left <= 0:
        return False
    spaces = case.timeline.length // case.timeline.step
    budget.left -= 5 * spaces + sum(10 + 20 * len(card.leads) for card in case.cards)
    return test(DeckSolver(case), budget)


def wider_frame(
    case: CrimeStory, moves: Iterable[Move], test: Test, budget: Budget
) -> TimeChange | None:
    """The smallest move of one `from` or `until` that is found to pass the test."""
    step = case.timeline.step
    best: TimeChange | None = None
    for move in moves:
        rooms: dict[Edge, int] = {"until": case.timeline.length - move.closes, "from": move.opens}
        for edge, room in rooms.items():
            # A wider frame never takes a playthrough away, so halving finds the least.
            low, high = 1, (room if best is None else min(room, best.minutes - step)) // step
            spaces = high
            while low <= high and budget.left > 0:
                change = widened(case, move, edge, spaces * step)
                if passes(change, test, budget):
                    best, high = change, spaces - 1
                else:
                    low = spaces + 1
                spaces = (low + high) // 2
    return best


def more_time(
    solver: DeckSolver, budget: Budget, goal: Evidence[int] | None = None
) -> tuple[TimeChange | None, bool]:
    """A later end with which the goal (default: all questions) is met, and if it is the least."""
    case, step = solver.play.case, solver.deck.step
    longest = DeckSolver(later_end(case, (DAY - 1) // step * step).changed)
    with budget.share(budget.left // 2) as part:
        found = longest.shortest(part, goal)
    if found.route is None or found.length is None:
        return None, False
    change = later_end(case, found.length)
    Play(change.changed).replay(found.route)
    return change, found.proved
