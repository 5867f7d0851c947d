"""What a solver can prove about the questions of a case: routes, earliest answers, choke points."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Generic, Protocol, TypeVar

from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget
from casewright.proof.solution import Found
from casewright.reports.simulation import Playthrough

Item = TypeVar("Item")
Step = TypeVar("Step")

# The solution gets the whole budget, as in `solve`. The many smaller searches get fractions of
# it, each and together, so that no hard one holds up the report.
_EACH_SEARCH = 20
_ALL_SEARCHES = 4


class Solver(Protocol[Item, Step]):
    def shortest(
        self, budget: Budget, goal: Evidence[Item] | None = None, banned: Collection[Item] = ()
    ) -> Found[Step]: ...

    def any_route(
        self, budget: Budget, goal: Evidence[Item] | None = None, banned: Collection[Item] = ()
    ) -> Found[Step]: ...


@dataclass(frozen=True)
class Moment(Generic[Item]):
    time: int
    read: frozenset[Item]


@dataclass(frozen=True)
class ChokePoint(Generic[Item]):
    item: Item
    # The questions, counted from 1, that need it. None of them: it is needed to answer all at once.
    questions: list[int]


class Searches(Generic[Item, Step]):
    """Runs many small searches that share one budget."""

    def __init__(
        self,
        solver: Solver[Item, Step],
        read_on: Callable[[Sequence[Step]], frozenset[Item]],
        budget: int,
    ) -> None:
        self._solver, self._read_on = solver, read_on
        self._allowance, self._left = budget // _EACH_SEARCH, budget // _ALL_SEARCHES
        # What each playthrough known so far has read.
        self.witnesses: set[frozenset[Item]] = set()

    def find(
        self, goal: Evidence[Item], banned: Collection[Item] = (), shortest: bool = False
    ) -> Found[Step]:
        # A search that needs next to no work is allowed even when the common budget is gone.
        granted = max(min(self._allowance, self._left), self._allowance // 100)
        part = Budget(granted)
        found = (self._solver.shortest if shortest else self._solver.any_route)(part, goal, banned)
        self._left -= granted - part.left
        if found.route is not None:
            self.witnesses.add(self._read_on(found.route))
        return found

    def reachable(self, item: Item) -> bool | None:
        """Whether any playthrough reads this. None if the budget ran out."""
        if any(item in read for read in self.witnesses):
            return True
        found = self.find(Evidence((item,)))
        return True if found.route is not None else (False if found.proved else None)


class QuestionAnalysis(Generic[Item, Step]):
    def __init__(
        self,
        solver: Solver[Item, Step],
        replay: Callable[[Sequence[Step]], list[Moment[Item]]],
        questions: Sequence[Evidence[Item]],
        games: Sequence[Playthrough[Item, Step]],
        budget: int,
    ) -> None:
        """`replay` gives the start of a route and the moment after each of its steps."""
        self._replay, self._games = replay, games
        self.questions = questions
        self.searches = Searches(solver, lambda route: replay(route)[-1].read, budget)
        self.searches.witnesses |= {game.read for game in games}
        self._everything = tuple(range(len(questions)))
        self.solution = self._settled(solver.shortest(Budget(budget)), self._everything)
        self.earliest = [self._shortest((index,)) for index in self._everything]
        # The route on show: the solution or, failing that, one to as many questions as we find.
        partial = None
        if self.solution.route is None and (goal := self._coverable()):
            partial = self._shortest(goal).route
        # A search for less may have happened on all.
        self.solution = self._settled(self.solution, self._everything)
        self.route = (partial if self.solution.route is None else self.solution.route) or ()
        self.moments = replay(self.route)
        self.covered = [index for index in self._everything if self.answered_at(index) is not None]

    def answered_at(self, question: int) -> int | None:
        """The step of the route on show after which a question's evidence is held."""
        met = (self.questions[question].met_by(moment.read) for moment in self.moments)
        return next((step for step, is_met in enumerate(met) if is_met), None)

    def choke_points(self, items: Iterable[Item]) -> tuple[list[ChokePoint[Item]], list[Item]]:
        """Finds the readings that an answer is proved to need, and those left undecided."""
        goals: set[tuple[int, ...]] = {
            (index,) for index, found in enumerate(self.earliest) if found.route is not None
        }
        solvable = self.solution.route is not None
        common = {goal: self._common(goal) for goal in goals | {self._everything}}
        points, unsure = [], []
        for item in items:
            needs = {goal: self._needs(goal, item, common[goal]) for goal in sorted(goals)}
            if solvable and not any(needs.values()) and self._everything not in needs:
                everything = self._everything
                needs[everything] = self._needs(everything, item, common[everything])
            if any(needs.values()):
                numbers = [goal[0] + 1 for goal, needed in needs.items() if needed and not goal[1:]]
                points.append(ChokePoint(item, numbers))
            if None in needs.values():
                unsure.append(item)
        return points, unsure

    def _common(self, goal: tuple[int, ...]) -> set[Item]:
        """Returns what every known route to a goal reads. Nothing else can be a choke point."""
        evidence = self._evidence(goal)
        ways = [read for read in self.searches.witnesses if evidence.met_by(read)]
        return set(ways[0]).intersection(*ways) if ways else set()

    def _needs(self, goal: tuple[int, ...], item: Item, common: set[Item]) -> bool | None:
        if item not in common:
            return False
        found = self.searches.find(self._evidence(goal), [item])
        if found.route is None:
            return found.proved or None
        common &= self._replay(found.route)[-1].read
        return False

    def _coverable(self) -> tuple[int, ...]:
        answered = {tuple(compress(self._everything, game.answered)) for game in self._games}
        covered = max(sorted(answered), key=len, default=())
        for index in self._everything:
            more = tuple(sorted({*covered, index}))
            if more in (covered, self._everything) or self.earliest[index].route is None:
                continue
            found = self.searches.find(self._evidence(more))
            if found.route is not None:
                self._games = [*self._games, self._as_game(found.route)]
                covered = more
        return covered

    def _evidence(self, goal: tuple[int, ...]) -> Evidence[Item]:
        return Evidence(tuple(self.questions[index] for index in goal))

    def _shortest(self, goal: tuple[int, ...]) -> Found[Step]:
        if goal == self._everything:
            return self.solution
        return self._settled(self.searches.find(self._evidence(goal), shortest=True), goal)

    def _settled(self, found: Found[Step], goal: tuple[int, ...]) -> Found[Step]:
        """Returns a search's result or, if it ran out of budget, a known route to the goal."""
        evidence = self._evidence(goal)
        if not found.proved:
            for game in [game for game in self._games if evidence.met_by(game.read)][-20:]:
                moments = self._replay(game.route)
                steps = next(at for at, now in enumerate(moments) if evidence.met_by(now.read))
                if found.length is None or moments[steps].time < found.length:
                    found = Found(tuple(game.route[:steps]), moments[steps].time, proved=False)
        if found.route is not None:
            self._games = [*self._games, self._as_game(found.route)]
        return found

    def _as_game(self, route: Sequence[Step]) -> Playthrough[Item, Step]:
        read = self._replay(route)[-1].read
        self.searches.witnesses.add(read)
        return Playthrough(route, read, [each.met_by(read) for each in self.questions], False)
