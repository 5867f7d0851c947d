"""A lower bound on the cost of a plan, by dual ascent on the AND/OR graph.

Around each node still out of reach lies a zone, and every plan enters that zone by one of the
ways that cross its edge. The cheapest crossing is charged to the bound and taken off all of them,
until the required nodes can be had for nothing.
"""

from dataclasses import dataclass, field
from heapq import heappop, heappush

from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network


@dataclass
class Ascent:
    # A plan costs at least `bound` plus the `excess` of each of its ways.
    excess: dict[Hyperedge, int]
    bound: int = 0
    # Every plan spends this much on one of these ways.
    charges: list[tuple[int, list[Hyperedge]]] = field(default_factory=list)
    # Ways without excess that reach the required nodes: a good plan, and often the best.
    supply: dict[int, Hyperedge] = field(default_factory=dict)


def ascend(network: Network, required: list[int], limit: int, budget: Budget) -> Ascent | None:
    """The bound, or None if no plan costs `limit` or less."""
    into = network.into
    ascent = Ascent({way: way.cost for way in network.ways})
    excess, supply = ascent.excess, ascent.supply
    for node in required:
        if len(into[node]) == 1 and (way := into[node][0]).cost:
            excess[way] = 0
            ascent.bound += way.cost
            ascent.charges.append((way.cost, into[node]))
    _spread(network, ascent, [way for way in network.ways if not way.needs])
    while unreached := [node for node in required if node not in supply]:
        choices = [node for node in unreached if len(into[node]) > 1] or unreached
        queue = sorted((len(into[node]), node) for node in choices)
        active = set(choices)
        while queue:
            _, node = heappop(queue)
            active.remove(node)
            if node in supply or (edge := _edge(network, ascent, node, active, budget)) is None:
                continue
            if not edge:
                return None
            # Narrow edges first: a charge on few ways leaves more for later charges.
            if not queue or len(edge) <= queue[0][0] * 1.25:
                charge = min([excess[way] for way in edge])
                ascent.bound += charge
                if ascent.bound > limit:
                    return None
                ascent.charges.append((charge, edge))
                for way in edge:
                    excess[way] -= charge
                _spread(network, ascent, [way for way in edge if not excess[way]])
            active.add(node)
            heappush(queue, (len(edge), node))
    return ascent if ascent.bound <= limit else None


def _spread(network: Network, ascent: Ascent, ways: list[Hyperedge]) -> None:
    """Take all that has become free, beginning with these ways."""
    excess, supply = ascent.excess, ascent.supply
    for way in ways:
        if not excess[way] and way.gives not in supply:
            for need in way.needs:
                if need not in supply:
                    break
            else:
                supply[way.gives] = way
                ways += network.using[way.gives]


def _edge(
    network: Network, ascent: Ascent, node: int, active: set[int], budget: Budget
) -> list[Hyperedge] | None:
    """The ways into the zone around a node, or None if another node's zone lies inside it."""
    excess, supply, into = ascent.excess, ascent.supply, network.into
    zone, waiting, edge = {node}, [node], []
    for inside in waiting:
        for way in into[inside]:
            if excess[way]:
                edge.append(way)
            elif zone.isdisjoint(way.needs):
                for need in way.needs:
                    if need not in supply:
                        break
                if need in active:
                    budget.spend(2 + len(waiting))
                    return None
                zone.add(need)
                waiting.append(need)
    budget.spend(5 + len(waiting) + len(edge) // 3)
    return [way for way in edge if zone.isdisjoint(way.needs)]
