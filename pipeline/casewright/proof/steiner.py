"""The cheapest tree to a few goals in a plain graph, by Dreyfus and Wagner's recurrence.

Its work depends only on the size of the graph and the number of goals, so it settles the
symmetric graphs on which bounds are weak. A row of costs, one for each node, is packed into one
integer, and whole rows are added and compared at once.
"""

import sys
from array import array
from heapq import heapify, heappop, heappush

from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network, plan_from
from casewright.proof.timing import earliest

_LANE = 16
# Two costs must add up without touching a lane's top bit.
_LONGEST = (1 << _LANE - 2) - 2
_ROOT = 0


def tree_work(network: Network, goals: list[int], horizon: int) -> int | None:
    """The steps that `cheapest_tree` takes, or None if it does not apply."""
    if horizon > _LONGEST or len(goals) > 20 or any(len(way.needs) > 1 for way in network.ways):
        return None
    nodes = len({way.gives for way in network.ways})
    merges: int = 3 ** len(goals) // 2
    return merges * (100 + nodes) // 250 + (nodes + len(network.ways) // 10 << len(goals))


def cheapest_tree(
    network: Network, goals: list[int], horizon: int, budget: Budget
) -> list[Hyperedge] | None:
    """The cheapest plan that costs at most `horizon`."""
    budget.spend(tree_work(network, goals, horizon) or 0)
    table = _Table(network, goals, horizon + 1)
    everything = (1 << len(goals)) - 1
    for group in range(1, everything + 1):
        table.fill(group)
    if table.cost(everything, _ROOT) > horizon:
        return None
    return plan_from(earliest(Network(table.tree(everything)), horizon).supply, goals)


class _Table:
    """For each group of goals and each node, the cost of reaching the group from the node."""

    def __init__(self, network: Network, goals: list[int], too_much: int) -> None:
        nodes = [*goals, *(node for way in network.ways for node in (way.gives, *way.needs))]
        # The goals come first, so goal i has lane i + 1.
        lanes = {node: lane for lane, node in enumerate(dict.fromkeys(nodes), 1)}
        self.too_much = too_much
        self.size = len(lanes) + 1
        self.before: list[list[tuple[int, int]]] = [[] for _ in range(self.size)]
        self.after: list[list[tuple[int, Hyperedge]]] = [[] for _ in range(self.size)]
        for way in network.ways:
            tail = lanes[way.needs[0]] if way.needs else _ROOT
            self.before[lanes[way.gives]].append((tail, way.cost))
            self.after[tail].append((lanes[way.gives], way))
        self.ones = ((1 << _LANE * self.size) - 1) // ((1 << _LANE) - 1)
        self.rows = [0]

    def cost(self, group: int, lane: int) -> int:
        return self.rows[group] >> lane * _LANE & (1 << _LANE) - 1

    def fill(self, group: int) -> None:
        rows, top = self.rows, _LANE - 1
        guards = self.ones << top
        best = self.ones * self.too_much | guards
        part = rest = group & group - 1
        while part:
            # A lane keeps its guard bit where the split is no dearer than the best so far.
            gain = best - rows[part] - rows[group ^ part]
            cheaper = gain & guards
            best -= gain & cheaper - (cheaper >> top)
            part = part - 1 & rest
        costs = array("H", (best ^ guards).to_bytes(self.size * 2, sys.byteorder)).tolist()
        if sys.byteorder == "big":
            costs.reverse()
        if not rest:
            costs[group.bit_length()] = 0
        self._extend(costs)
        if sys.byteorder == "big":
            costs.reverse()
        rows.append(int.from_bytes(array("H", costs).tobytes(), sys.byteorder))

    def _extend(self, costs: list[int]) -> None:
        """Let each tree begin with a path to the node where it forks."""
        queue = [(cost, lane) for lane, cost in enumerate(costs) if cost < self.too_much]
        heapify(queue)
        while queue:
            cost, lane = heappop(queue)
            if cost == costs[lane]:
                for tail, step in self.before[lane]:
                    if cost + step < costs[tail]:
                        costs[tail] = cost + step
                        heappush(queue, (cost + step, tail))

    def tree(self, everything: int) -> list[Hyperedge]:
        ways: list[Hyperedge] = []
        waiting = [(everything, _ROOT)]
        while waiting:
            group, first = waiting.pop()
            # Breadth first, because free ways can form a cycle.
            paths: list[tuple[int, tuple[Hyperedge, ...]]] = [(first, ())]
            seen = {first}
            for lane, path in paths:
                parts = self._fork(group, lane)
                if parts is not None:
                    ways += path
                    waiting += [(part, lane) for part in parts]
                    break
                for head, way in self.after[lane]:
                    tight = self.cost(group, head) + way.cost == self.cost(group, lane)
                    if tight and head not in seen:
                        seen.add(head)
                        paths.append((head, (*path, way)))
        return list(dict.fromkeys(ways))

    def _fork(self, group: int, lane: int) -> tuple[int, ...] | None:
        """The groups that the best tree splits into at this node: none, if it ends here."""
        part = rest = group & group - 1
        if not rest and lane == group.bit_length():
            return ()
        while part:
            if self.cost(part, lane) + self.cost(group ^ part, lane) == self.cost(group, lane):
                return part, group ^ part
            part = part - 1 & rest
        return None
