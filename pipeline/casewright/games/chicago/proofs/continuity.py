"""First readings in a mission, over every Reporter's playthrough that guesses no address."""

from collections.abc import Collection, Iterable, Sequence

from casewright.diagnostics import Finding, Playthrough
from casewright.diagnostics.wording import listed
from casewright.games.chicago.play import State
from casewright.games.chicago.proofs.solver import MissionSolver
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.continuity import Continuity, Moment, Story, decided
from casewright.proof.continuity_claims import check_claims, claims_on_holdings
from casewright.proof.solution import Found

# Evidence, or a truth that is settled already.
Condition = Evidence[Ref] | Ref | bool
_NAMED_STOPS = 5


def check_mission_claims(reporter: MissionSolver, budget: int) -> list[Finding]:
    continuity = Continuity(MissionStory(reporter))
    return check_claims(continuity, list(claims_on_holdings(continuity)), budget)


class MissionStory(Story[Ref, Ref]):
    tick = longest_step = 1

    def __init__(self, reporter: MissionSolver) -> None:
        self._solver, self.play = reporter, reporter.play
        self.entries = {reading.ref: reading for reading in self.play.mission.readings}
        self.choices = {*self.play.articles, *self.play.passages}
        self._start = self.play.start()
        self._known_at_start = self.play.known(self._start)
        self._linked_from: dict[Ref, list[Ref]] = {address: [] for address in self.play.articles}
        for source, addresses in self.play.opens.items():
            for address in addresses:
                self._linked_from.setdefault(address, []).append(source)

    def start(self) -> State:
        return self._start

    def steps(self, state: State) -> list[Ref]:
        known = sorted(self.play.known(state))
        return [address for address in known if self.play.why_closed(state, address) is None]

    def is_open(self, state: State, step: Ref) -> bool:
        return self.play.why_closed(state, step) is None and step in self.play.known(state)

    def follow(self, state: State, step: Ref) -> State:
        return self.play.visit(state, step)

    def moment(self, state: State) -> Moment[Ref]:
        return Moment(state.visits, state.read)

    def brings(self, entry: Ref) -> frozenset[Ref]:
        return self.play.take(frozenset(), [entry])

    def time_limit(self, entry: Ref, budget: Budget) -> int:
        return self._solver.horizon

    def soonest(self, entry: Ref, budget: Budget) -> Found[Ref]:
        return self._solver.shortest(budget, Evidence((entry,)))

    def without(self, entry: Ref, missing: Collection[Ref], budget: Budget) -> Sequence[Ref] | None:
        return decided(self._solver.any_route(budget, Evidence((entry,)), missing))

    def along_with(self, entry: Ref, other: Ref, budget: Budget) -> Sequence[Ref] | None:
        """Searches for the state before the last visit, which has a condition of its own."""
        endings = {
            address: _all([self._known(address), after[entry], after.get(other, other)])
            for address in self.play.articles
            if entry in (after := self._after_visit(address))
        }
        goal = _any(endings.values())
        if isinstance(goal, bool):
            route: tuple[Ref, ...] | None = () if goal else None
        else:
            wanted = goal if isinstance(goal, Evidence) else Evidence((goal,))
            for _ in wanted.items():
                budget.spend()
            route = decided(
                self._solver.shortest(budget, wanted, [entry], self._solver.horizon - 1)
            )
        if route is None:
            return None
        state = self.play.replay(route)
        last = (step for step in endings if self.is_open(state, step))
        return (*route, next(it for it in last if {entry, other} <= self.follow(state, it).read))

    def _known(self, address: Ref) -> Condition:
        deduced = self.play.articles[address].deduced_from
        return _any(
            [address in self._known_at_start, *self._linked_from[address], deduced or False]
        )

    def _after_visit(self, address: Ref) -> dict[Ref, Condition]:
        """For all that a visit can bring: what players must hold before it, to hold that after."""
        after: dict[Ref, Condition] = dict.fromkeys(self.brings(address), True)

        def regressed(part: Evidence[Ref] | Ref) -> Condition:
            if isinstance(part, Evidence):
                return (_all if part.needs_all else _any)(map(regressed, part.parts))
            return after.get(part, part)

        for passage in self.play.articles[address].passages:
            earned = regressed(passage.requires)
            for item in self.brings(passage.ref):
                after[item] = _any([after.get(item, item), earned])
        return after

    def not_before(
        self, entry: Ref, time: int, known: Sequence[Ref], budget: Budget
    ) -> Sequence[Ref] | None:
        """A depth-first search that keeps to the known route, and then passes the time."""
        waiting: list[tuple[tuple[Ref, ...], State]] = [((), self._start)]
        seen = set()
        while waiting:
            route, state = waiting.pop()
            if (moment := self.moment(state)) in seen:
                continue
            seen.add(moment)
            budget.spend(len(self._linked_from))
            idle = [step for step in route if self._is_idle(state, step)][:1]
            if idle and known and self.is_open(state, known[-1]):
                padded = (*route, *idle * (time - 1 - len(route)), known[-1])
                if entry in self.follow(state, known[-1]).read and time <= self._solver.horizon:
                    return padded
            suggested = known[len(route) : len(route) + 1]
            for step in sorted(self.steps(state), key=lambda step: step in suggested):
                after = self.follow(state, step)
                if entry not in after.read:
                    waiting.append(((*route, step), after))
                elif after.visits >= time:
                    return (*route, step)
        return None

    def _is_idle(self, state: State, address: Ref) -> bool:
        """Whether going back to an address would take a visit and change nothing."""
        return address not in self.play.articles or not self.play.has_more(state.read, address)

    def name(self, entry: Ref) -> str:
        return self.play.mission.in_words(entry)

    def playthrough(self, route: Sequence[Ref]) -> Playthrough:
        return Playthrough(tuple({"address": str(address)} for address in route), "reporter")

    def walk(self, route: Sequence[Ref], entry: Ref) -> str:
        stops, names = [], self.play.mission.names_by_address
        for index, address in enumerate(route):
            who = names.get(address) if len(route) - index <= _NAMED_STOPS else None
            again = address in route[:index]
            stops.append(f"{address} again" if again else f"{who} ({address})" if who else address)
        verb = "take" if entry.kind == "clue" else "read"
        ending = "" if entry == route[-1] else f", where they {verb} {self.name(entry)}"
        if len(stops) == 1:
            return f"Playing as Reporters, they go straight to {stops[0]}{ending}."
        return f"Playing as Reporters, they visit {listed(stops, 'and then')}{ending}."


def _all(parts: Iterable[Condition]) -> Condition:
    return _joined(parts, needs_all=True)


def _any(parts: Iterable[Condition]) -> Condition:
    return _joined(parts, needs_all=False)


def _joined(parts: Iterable[Condition], needs_all: bool) -> Condition:
    unsettled = []
    for part in parts:
        if not isinstance(part, bool):
            unsettled.append(part)
        elif part != needs_all:
            return part
    if len(unsettled) > 1:
        return Evidence(tuple(unsettled), needs_all)
    return unsettled[0] if unsettled else needs_all
