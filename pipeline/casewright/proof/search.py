"""Branch and bound over plans.

A plan names, for each node that the goals rest on, the way that first supplies it. Every
playthrough that reaches the goals contains a plan, so trying all plans that the bounds let
through misses nothing. The game says whether a plan can really be played.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import Generic

from casewright.proof.ascent import Ascent
from casewright.proof.bounds import affordable, bound_branch
from casewright.proof.budget import Budget, OutOfBudget
from casewright.proof.cheap_plan import cheap_plan
from casewright.proof.network import Hyperedge, Network, plan_from
from casewright.proof.solution import Found, Step
from casewright.proof.steiner import cheapest_tree, tree_work
from casewright.proof.timing import earliest

# Given a plan and a horizon: a playthrough's length and steps, or None if there is none.
Player = Callable[[list[Hyperedge], int, Budget], tuple[int, tuple[Step, ...]] | None]
# Given a horizon: any playthrough that reaches the goals, or None if there is none. When the budget
# runs out, the next call goes on from there.
SecondSearch = Callable[[int, Budget], tuple[int, tuple[Step, ...]] | None]
# The plans that use only these ways and obtain all these nodes.
Branch = tuple[list[Hyperedge], list[int]]

_STEPS_FOR_A_GUESS = 1_500
_STEPS_FOR_A_TURN = 20_000
_SECOND_SEARCH_SHARE = 3


class PlanSearch(Generic[Step]):
    """One search. Unless it is `timed`, every plan must be playable within its cost.

    Once a plan proves hard to play, a `second_search` by another method takes turns with it.
    """

    def __init__(
        self,
        ways: list[Hyperedge],
        goals: Iterable[int],
        horizon: int,
        player: Player[Step],
        *,
        timed: bool = False,
        shortest: bool = True,
        second_search: SecondSearch[Step] | None = None,
    ) -> None:
        self._second_search = second_search
        self._goals = list(goals)
        self._player = player
        self._timed = timed
        self._shortest = shortest
        # Only playthroughs no longer than this are still of interest.
        self._horizon = horizon
        self._best: tuple[int, tuple[Step, ...]] | None = None
        self._ways = ways
        # A heap: the lowest bound first, and the newest among equals.
        self._branches: list[tuple[int, int, Branch]] = [(0, 0, (ways, self._goals))]
        self._made = 0
        self._guessed: dict[frozenset[Hyperedge], bool] = {}
        self._put_off: list[list[Hyperedge]] = []

    def run(self, budget: Budget) -> Found[Step]:
        proved = False
        try:
            self._search(budget)
            proved = self._shortest or self._best is None
        except OutOfBudget:
            pass
        if self._best is None:
            return Found(None, None, proved)
        return Found(self._best[1], self._best[0], proved or self._best[0] == 0)

    def _search(self, budget: Budget) -> None:
        self._advance(budget)
        if self._branches and not self._timed and self._settle_as_tree(budget):
            return
        # In turns, so that one stubborn plan cannot keep an easy one from being tried. The first
        # get the most, since they promise the shortest routes.
        steps = _STEPS_FOR_A_TURN
        while (self._branches or self._put_off) and self._horizon >= 0:
            left = budget.left - 2 * steps
            while self._branches and self._horizon >= 0 and budget.left > left:
                self._advance(budget)
            if not self._branches:
                plans = sorted(self._put_off, key=self._least_length)
                self._put_off = []
                for rank, plan in enumerate(plans, 1):
                    if not self._settle(plan, steps // rank, budget):
                        self._put_off.append(plan)
            if self._put_off and self._settle_otherwise(_SECOND_SEARCH_SHARE * steps, budget):
                return
            steps *= 4

    def _settle_otherwise(self, steps: int, budget: Budget) -> bool:
        """Give the second search a turn, and say whether that settled everything."""
        if self._second_search is not None:
            with budget.share(steps) as part:
                while self._horizon >= 0 and (played := self._second_search(self._horizon, part)):
                    self._keep(played)
                return True
            budget.spend(0)
        return False

    def _least_length(self, plan: list[Hyperedge]) -> int:
        held = earliest(Network(plan), self._horizon).held
        return max(sum(way.cost for way in plan), *held.values(), 0)

    def _exhaust(self, budget: Budget) -> None:
        while self._branches and self._horizon >= 0:
            self._advance(budget)

    def _settle_as_tree(self, budget: Budget) -> bool:
        """Give the bounds a part of the time that the sure method takes, then turn to that."""
        network = Network(self._ways)
        work = tree_work(network, self._goals, self._horizon)
        if work is None or work > budget.left:
            return False
        with budget.share(min(work // 2, budget.left - work - 20 * len(self._ways))) as part:
            self._exhaust(part)
        if self._branches and self._horizon >= 0:
            plan = cheapest_tree(network, self._goals, self._horizon, budget)
            if plan is not None:
                self._play(plan, budget)
        return True

    def _advance(self, budget: Budget) -> None:
        # The branch stays on the heap until its parts are known: the budget may end at any time.
        bound, _, branch = self._branches[0]
        own_bound, parts = self._split(*branch, budget) if bound <= self._horizon else (0, [])
        heappop(self._branches)
        # Under time frames, cost says too little about length to steer by: go depth first.
        bound = 0 if self._timed else max(bound, own_bound)
        for part in parts:
            self._made += 1
            heappush(self._branches, (bound, -self._made, part))

    def _split(
        self, ways: list[Hyperedge], required: list[int], budget: Budget
    ) -> tuple[int, list[Branch]]:
        """A branch's bound and what is left to try of it, the most promising part last."""
        horizon = self._horizon
        bounded = bound_branch(ways, required, horizon, self._timed, budget)
        if bounded is None:
            return 0, []
        network, required, ascent = bounded
        plan = plan_from(ascent.supply, self._goals)
        if all(len(network.into[node]) == 1 for node in required):
            if not self._guess(plan, budget):
                self._put_off.append(plan)
            return 0, []
        self._guess(
            plan if self._timed else cheap_plan(network, ascent, self._goals, budget), budget
        )
        if ascent.bound > self._horizon:
            return 0, []
        ways = affordable(network, required, ascent, self._horizon, budget)
        if self._horizon < horizon or len(ways) < len(network.ways) * 0.8:
            return ascent.bound, [(ways, required)]
        if not self._timed and (node := _busiest(ascent, required)) is not None:
            return ascent.bound, [
                ([way for way in ways if way.gives != node], required),
                (ways, [*required, node]),
            ]
        undecided = [node for node in required if len(network.into[node]) > 1]
        node = min(undecided, key=lambda node: len(network.into[node]))
        chosen = ascent.supply[node]
        return ascent.bound, [
            ([way for way in ways if way is not chosen], required),
            ([way for way in ways if way is chosen or way.gives != node], required),
        ]

    def _guess(self, plan: list[Hyperedge], budget: Budget) -> bool:
        """Try a plan in passing, and say if that settled it. An early route cuts search short."""
        if not self._timed:
            self._play(plan, budget)
            return True
        if (key := frozenset(plan)) not in self._guessed:
            self._guessed[key] = self._settle(plan, 0, budget)
        return self._guessed[key]

    def _settle(self, plan: list[Hyperedge], steps: int, budget: Budget) -> bool:
        """Look for the best playthrough of a plan, and say whether the steps were enough."""
        with budget.share(steps + _STEPS_FOR_A_GUESS + 100 * len(plan)) as part:
            while self._play(plan, part):
                pass
            return True
        budget.spend(0)
        return False

    def _play(self, plan: list[Hyperedge], budget: Budget) -> bool:
        """Whether the plan gave a shorter playthrough than the best so far."""
        if sum(way.cost for way in plan) > self._horizon:
            return False
        played = self._player(plan, self._horizon, budget)
        if played is not None:
            self._keep(played)
        return played is not None

    def _keep(self, played: tuple[int, tuple[Step, ...]]) -> None:
        self._best = played
        self._horizon = played[0] - 1 if self._shortest else -1


def _busiest(ascent: Ascent, required: list[int]) -> int | None:
    """The node that the suggested plan leans on most, among those that it could do without."""
    certain = set(required)
    plan = plan_from(ascent.supply, required)
    uses = Counter(need for way in plan for need in way.needs if need not in certain)
    return uses.most_common(1)[0][0] if uses else None
