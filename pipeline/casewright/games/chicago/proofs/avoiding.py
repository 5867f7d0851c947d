"""Shortest routes that leave something unread.

An article is avoided by staying away. A passage is not: a visit reads it whenever its condition is
held, so the order of visits matters. This is an A* search over states of play. Its estimate is the
shortest route onwards that makes no use of what is banned, and that route is often clean already.
"""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush

from casewright.games.chicago.play import State
from casewright.games.chicago.proofs.graph import MissionGraph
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

    def run(self, horizon: int, budget: Budget, shortest: bool) -> Found[Ref]:
        if not self._passages:
            return RouteSearch(self._graph, self._goal, self._banned).run(horizon, budget, shortest)
        try:
            proved = self._search(horizon, budget, shortest)
        except OutOfBudget:
            proved = False
        return Found(self._best, None if self._best is None else len(self._best), proved)

    def _search(self, horizon: int, budget: Budget, shortest: bool) -> bool:
        """Whether the search went to its end."""
        play, start = self._play, self._graph.start
        # The lowest bound first, then the furthest on, then the move that the estimate suggests.
        queue: list[tuple[int, int, int, Route, State]] = [(0, 0, 0, (), start)]
        fewest = {start.read: 0}
        while queue and queue[0][0] <= horizon:
            *_, route, state = heappop(queue)
            if fewest[state.read] < len(route):
                continue
            search = self._onwards(state, budget)
            found = search.run(horizon - len(route), budget, shortest=True)
            length = len(route) + (found.length or 0)
            onwards = found.route
            if onwards is not None and self._banned.isdisjoint(play.replay(onwards, state).read):
                self._best, horizon = route + onwards, length - 1
            if not found.proved or (self._best and not shortest):
                return False
            if onwards is not None and length <= horizon:
                for rank, (address, after) in enumerate(self._moves(state, onwards, search)):
                    if len(route) + 1 < fewest.get(after.read, horizon + 1):
                        fewest[after.read] = len(route) + 1
                        heappush(queue, (length, -len(route), rank, (*route, address), after))
        return True

    def _onwards(self, state: State, budget: Budget) -> RouteSearch:
        budget.spend(100 + 4 * len(self._graph.network.ways))
        graph = self._graph if state == self._graph.start else MissionGraph(self._play, state)
        closed = self._banned.union(*(_closed_by(each, graph, budget) for each in self._passages))
        return RouteSearch(graph, self._goal, closed - state.read)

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
