"""Shortest routes with return visits, by refining a relaxation.

The graph gives passages for free. If its cheapest plan can be played in as many visits as it costs,
that route is a shortest one. If not, a passage that forced a return is made exact: it can then be
had only by a visit that begins with its condition held. The search repeats until a plan plays.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from casewright.games.chicago.play import State
from casewright.games.chicago.proofs.graph import MissionGraph
from casewright.games.chicago.resolved import Passage
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget, OutOfBudget
from casewright.proof.causes import still_needed
from casewright.proof.network import ExtraNodes, Hyperedge, Network
from casewright.proof.search import PlanSearch
from casewright.proof.solution import Found


@dataclass(eq=False)
class _Visit:
    """A visit, and what it is made for. That includes its address if the plan pays for it."""

    address: Ref
    wanted: list[Ref] = field(default_factory=list)


class RouteSearch:
    """One search for a route that does not rest on what is `unused`, but may read it in passing.

    Its plan gets each reading in `waits` only after those that are listed for it.
    """

    def __init__(
        self,
        graph: MissionGraph,
        goal: Evidence[Ref],
        unused: Collection[Ref] = (),
        waits: Mapping[Ref, Sequence[Ref]] | None = None,
    ) -> None:
        self._graph, self._play = graph, graph.play
        self._unused = {graph.nodes[source] for source in unused}
        self._waits = waits or {}
        self._network = _with_waits(graph, waits) if waits else graph.network
        self._extra = ExtraNodes(graph.first_free_node)
        self._goals = self._extra.needs(goal, graph.nodes)
        # For each exact passage, all that can be read before it.
        self._exact: dict[Ref, set[Ref]] = {}
        # The address of each node that stands for a visit with exact passages.
        self._visits: dict[int, Ref] = {}

    def run(self, horizon: int, budget: Budget, shortest: bool) -> Found[Ref]:
        best: tuple[Ref, ...] | None = None
        try:
            while True:
                ways = self._ways(budget)
                search = PlanSearch(ways, self._goals, horizon, _as_planned, shortest=shortest)
                found = search.run(budget)
                if found.route is None:
                    return _found(best, found.proved)
                route, culprits = self._play_plan(found.route)
                if len(route) <= horizon:
                    best, horizon = route, len(route) - 1
                    if not shortest or len(route) <= (found.length or 0):
                        return _found(best, found.proved)
                budget.spend(len(self._graph.network.ways))
                self._make_exact(culprits, budget)
        except OutOfBudget:
            return _found(best, proved=False)

    def useful(self) -> set[Ref]:
        """The readings that can have a part in a route to the goal."""
        sources = self._graph.sources
        ways = self._towards_goal(self._network)
        return {sources[way.gives] for way in ways if way.gives < len(sources)}

    def _towards_goal(self, network: Network) -> list[Hyperedge]:
        extra = self._extra.ways
        needs = [*self._goals, *(need for way in extra for need in way.needs)]
        return extra + [way for way in network.towards(needs) if way.gives not in self._unused]

    def _ways(self, budget: Budget) -> list[Hyperedge]:
        graph = self._graph
        if not self._exact:
            return self._towards_goal(self._network)
        extra = ExtraNodes(self._extra.next_node)
        self._visits = {}
        addresses = dict.fromkeys(self._play.passages[source].address for source in self._exact)
        # Knowing such an address becomes a node of its own, since several visits may need it.
        known = {graph.nodes[address]: extra.new_node() for address in addresses}
        exact = {graph.nodes[source] for source in self._exact}
        ways = [
            Hyperedge(way.needs, known[way.gives]) if way.cost and way.gives in known else way
            for way in self._network.ways
            if way.gives not in exact
        ]
        for address in addresses:
            node = graph.nodes[address]
            ways.append(Hyperedge((known[node],), node, 1))
            for passages, conditions in self._passage_sets(address, budget):
                visit = extra.new_node()
                self._visits[visit] = address
                needs = extra.needs(Evidence(conditions), graph.nodes)
                ways.append(Hyperedge((known[node], *needs), visit, 1))
                ways += [Hyperedge((visit,), graph.nodes[each]) for each in (address, *passages)]
        return self._towards_goal(Network(ways + extra.ways))

    def _passage_sets(
        self, address: Ref, budget: Budget
    ) -> list[tuple[tuple[Ref, ...], tuple[Evidence[Ref], ...]]]:
        """Each set of exact passages that one visit can newly read, and what it must begin with."""
        play, at_start = self._play, self._graph.start.read
        sets: list[tuple[tuple[Ref, ...], tuple[Evidence[Ref], ...]]] = [((), ())]
        for passage in play.articles[address].passages:
            if passage.ref not in self._exact:
                continue
            budget.spend(20 * len(sets))
            for passages, conditions in list(sets):
                rest = still_needed(passage.requires, play.take(at_start, [address, *passages]))
                more, needs = (*passages, passage.ref), (*conditions, *([rest] if rest else []))
                if all(need.met_by(self._exact[each]) for each in more for need in needs):
                    sets.append((more, needs))
        return sets[1:]

    def _make_exact(self, culprits: Iterable[Ref], budget: Budget) -> None:
        waiting = list(culprits)
        for source in waiting:
            if source not in self._exact and source not in self._graph.start.read:
                self._exact[source] = self._graph.readable_without([source], budget)
                waiting += self._helpers(self._play.passages[source])

    def _helpers(self, passage: Passage) -> Iterator[Ref]:
        """The passages before it that can meet its condition within the same visit."""
        givers = self._graph.with_givers(item for _, item in passage.requires.items())
        for earlier in self._play.articles[passage.address].passages:
            if earlier is passage:
                return
            if earlier.ref in givers:
                yield earlier.ref

    def _play_plan(self, plan: tuple[Hyperedge, ...]) -> tuple[tuple[Ref, ...], list[Ref]]:
        """A route that reads all that the plan does, and the passages that forced a return."""
        play, state = self._play, self._graph.start
        pending = self._planned_visits(plan)
        if not play.passages:
            return tuple(visit.address for visit in pending), []
        route, culprits = [], []
        while pending := [visit for visit in pending if not state.read.issuperset(visit.wanted)]:
            known = play.known(state)
            after = {
                visit: play.read_at(state.read, visit.address)
                for visit in pending
                if visit.address in known
                and state.read.issuperset(self._waits.get(visit.address, ()))
            }
            visit = next((each for each in after if after[each].issuperset(each.wanted)), None)
            if visit is None or visit.address not in visit.wanted:
                # The plan did not pay for this visit, or for the one that must follow it.
                visit = visit or next(
                    each
                    for each in after
                    if self._free(each, state) and (after[each] - state.read) & {*each.wanted}
                )
                free = self._free(visit, state)
                culprits.append(([each for each in free if each not in after[visit]] or free)[-1])
            route.append(visit.address)
            state = State(state.visits + 1, after[visit])
        return tuple(route), culprits

    def _free(self, visit: _Visit, state: State) -> list[Ref]:
        """The unread passages that the plan expects of a visit at no cost."""
        unread = (each for each in visit.wanted if each not in state.read)
        return [each for each in unread if each in self._play.passages and each not in self._exact]

    def _planned_visits(self, plan: tuple[Hyperedge, ...]) -> list[_Visit]:
        sources, passages = self._graph.sources, self._play.passages
        visits: dict[int, _Visit] = {}
        free: list[Passage] = []
        for way in plan:
            source = sources[way.gives] if way.gives < len(sources) else None
            if way.cost:
                address = source or self._visits[way.gives]
                visits[way.gives] = _Visit(address, [address])
            elif source in self._exact:
                visits[way.needs[0]].wanted.append(source)
            elif source in passages and way.needs:
                free.append(passages[source])
        last = {visit.address: visit for visit in visits.values()}
        for passage in free:
            last.setdefault(passage.address, _Visit(passage.address)).wanted.append(passage.ref)
        return list(dict.fromkeys([*visits.values(), *last.values()]))


def _with_waits(graph: MissionGraph, waits: Mapping[Ref, Sequence[Ref]]) -> Network:
    first = {graph.nodes[late]: [graph.nodes[each] for each in waits[late]] for late in waits}
    return Network(
        [
            replace(way, needs=tuple(dict.fromkeys((*way.needs, *first[way.gives]))))
            if way.gives in first
            else way
            for way in graph.network.ways
        ]
    )


def _as_planned(
    plan: list[Hyperedge], _horizon: int, _: Budget
) -> tuple[int, tuple[Hyperedge, ...]]:
    return sum(way.cost for way in plan), tuple(plan)


def _found(route: tuple[Ref, ...] | None, proved: bool) -> Found[Ref]:
    return Found(route, None if route is None else len(route), proved)
