"""What can be ruled out about a set of plans without trying them."""

from heapq import heappop, heappush

from casewright.proof.ascent import Ascent, ascend
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network
from casewright.proof.timing import earliest, fits, latest


def bound_branch(
    ways: list[Hyperedge], required: list[int], horizon: int, timed: bool, budget: Budget
) -> tuple[Network, list[int], Ascent] | None:
    """The ways that can still serve, the nodes that must, and a bound. None if no plan is left."""
    while True:
        budget.spend(20 + len(ways) * (3 if timed else 1))
        network = Network(ways)
        required = network.unavoidable(required)
        if not all(network.into[node] for node in required):
            return None
        if not timed:
            ascent = ascend(network, required, horizon, budget)
            return (network, required, ascent) if ascent else None
        first, last = earliest(network, horizon).start, latest(network, required, horizon)
        ways = [way for way in ways if first.get(way, horizon + 1) <= last.get(way, -1)]
        if len(ways) == len(network.ways):
            break
    ascent = ascend(network, required, horizon, budget)
    if ascent is None:
        return None
    # Each charge is time that passes while one of its ways is followed.
    tasks = [
        (min([first[way] for way in edge]), max([last[way] + way.cost for way in edge]), charge)
        for charge, edge in ascent.charges
    ]
    budget.spend(3 * len(tasks))
    return (network, required, ascent) if fits(sorted(tasks)) else None


def affordable(
    network: Network, required: list[int], ascent: Ascent, horizon: int, budget: Budget
) -> list[Hyperedge]:
    """The ways that lie on a path to a required node whose excess the horizon leaves room for."""
    budget.spend(2 * len(network.ways))
    room, excess = horizon - ascent.bound, ascent.excess
    before = earliest(network, room, excess).start
    queue = sorted((0, node) for node in required)
    done: set[int] = set()
    kept = []
    while queue:
        after, node = heappop(queue)
        if node not in done:
            done.add(node)
            for way in network.into[node]:
                if way in before and before[way] + excess[way] + after <= room:
                    kept.append(way)
                    for need in way.needs:
                        if need not in done:
                            heappush(queue, (after + excess[way], need))
    return kept
