"""Shortest routes that leave something unread.

An article is avoided by staying away. A passage is not: a visit reads it whenever its condition is
held, so the order of visits matters. Branch and bound over precedences settles most such searches.
What it leaves open goes to an A* search over states of play, whose estimate is the shortest route
onwards that makes no use of what is banned.
"""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import count

from casewright.games.chicago.play import State
from casewright.games.chicago.proofs.graph import MissionGraph
from casewright.games.chicago.proofs.precedences import Branch
from casewright.games.chicago.proofs.return_visits import RouteSearch
from casewright.games.chicago.resolved import Passage
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget, OutOfBudget
from casewright.proof.solution import Found

Route = tuple[Ref, ...]


class AvoidingSearch:
    """One search for a route to the goal that reads nothing that is banned."""

    def __init__(self, graph: MissionGraph, goal: Evidence[Ref], banned: Collection[Ref]) -> None:
        self._graph, self._play, self._goal = graph, graph.play, goal
        self._banned = set(graph.with_givers(banned))
        self._passages = [each for each in graph.play.passages.values() if each.ref in self._banned]
        self._best: Route | None = None
        # Only routes no longer than this are still of interest.
        self._horizon = 0
        self._shortest = True

    def run(self, horizon: int, budget: Budget, shortest: bool) -> Found[Ref]:
        if not self._passages:
            return RouteSearch(self._graph, self._goal, self._banned).run(horizon, budget, shortest)
        self._horizon, self._shortest = horizon, shortest
        try:
            if not self._by_precedences(budget):
                self._by_states(budget)
            proved = shortest or self._best is None
        except OutOfBudget:
            proved = False
        return Found(self._best, None if self._best is None else len(self._best), proved)

    def _by_precedences(self, budget: Budget) -> bool:
        """Whether this settled the search."""
        graph = self._graph
        queue = [(0, 0, Branch(frozenset(self._closed(graph, budget))))]
        order = count(1)
        # The lowest bound of a branch that can be split no further.
        left_open = self._horizon + 1
        while queue and queue[0][0] <= self._horizon:
            branch = heappop(queue)[2]
            budget.spend(100 + len(graph.network.ways))
            goal = Evidence[Ref]((self._goal, *branch.required))
            search = RouteSearch(graph, goal, branch.unused, branch.waits(graph))
            route = self._try(search, (), graph.start, budget)
            if route is None:
                continue
            read = self._play.replay(route, graph.start).read
            splits = (
                branch.split(graph, each, read) for each in self._passages if each.ref in read
            )
            parts = next((each for each in splits if each is not None), None)
            if parts is None:
                left_open = min(left_open, len(route))
            for part in parts or ():
                heappush(queue, (len(route), -next(order), part))
        return left_open > self._horizon

    def _by_states(self, budget: Budget) -> None:
        start = self._graph.start
        # The lowest bound first, then the furthest on, then the move that the estimate suggests.
        queue: list[tuple[int, int, int, Route, State]] = [(0, 0, 0, (), start)]
        fewest = {start.read: 0}
        while queue and queue[0][0] <= self._horizon:
            *_, route, state = heappop(queue)
            if fewest[state.read] < len(route):
                continue
            search = self._onwards(state, budget)
            onwards = self._try(search, route, state, budget)
            if onwards is None:
                continue
            for rank, (address, after) in enumerate(self._moves(state, onwards, search)):
                if len(route) + 1 < fewest.get(after.read, self._horizon + 1):
                    fewest[after.read] = len(route) + 1
                    bound = len(route) + len(onwards)
                    heappush(queue, (bound, -len(route), rank, (*route, address), after))

    def _try(self, search: RouteSearch, made: Route, state: State, budget: Budget) -> Route | None:
        """Keeps the search's route if it is clean, and returns it if it reads something banned."""
        found = search.run(self._horizon - len(made), budget, shortest=True)
        route = found.route
        if route is not None and self._banned.isdisjoint(self._play.replay(route, state).read):
            self._best, route = made + route, None
            self._horizon = len(self._best) - 1 if self._shortest else -1
        if not found.proved:
            raise OutOfBudget
        return route

    def _closed(self, graph: MissionGraph, budget: Budget) -> set[Ref]:
        closed = self._banned.union(*(_closed_by(each, graph, budget) for each in self._passages))
        return closed - graph.start.read

    def _onwards(self, state: State, budget: Budget) -> RouteSearch:
        budget.spend(200 + 8 * len(self._graph.network.ways))
        graph = self._graph if state == self._graph.start else MissionGraph(self._play, state)
        return RouteSearch(graph, self._goal, self._closed(graph, budget))

    def _moves(
        self, state: State, suggested: Route, search: RouteSearch
    ) -> Iterator[tuple[Ref, State]]:
        """The visits that bring something of use. Others can only make more conditions true."""
        known, useful = self._play.known(state), search.useful() - state.read
        for address in dict.fromkeys([*suggested, *self._play.articles]):
            if address in known:
                after = self._play.visit(state, address)
                if not useful.isdisjoint(after.read) and self._banned.isdisjoint(after.read):
                    yield address, after


def _closed_by(passage: Passage, graph: MissionGraph, budget: Budget) -> set[Ref]:
    """What cannot be read at this passage's address without reading the passage as well."""
    play, read, address = graph.play, graph.start.read, passage.address
    passages = play.articles[address].passages
    there = {address, *(each.ref for each in passages)}
    if passage.ref in play.read_at(read, address):
        return there
    # What comes after it in the last visit comes too late to meet its condition.
    later = play.take(read, [each.ref for each in passages[passages.index(passage) :]])
    named = graph.with_givers(item for each in passages for _, item in each.requires.items())
    budget.spend(5 * len(named) * len(passages))
    triggers = [
        source
        for source in named
        if source not in later and passage.ref in play.read_at(play.take(read, [source]), address)
    ]
    return there - graph.readable_without([passage.ref, *triggers], budget)
