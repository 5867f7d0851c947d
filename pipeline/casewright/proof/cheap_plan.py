"""A quick guess at a cheap plan. The closer it is to the best, the more the bounds rule out."""

from heapq import heappop, heappush

from casewright.proof.ascent import Ascent
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network, plan_from


def cheap_plan(
    network: Network, ascent: Ascent, goals: list[int], budget: Budget
) -> list[Hyperedge]:
    plan = plan_from(ascent.supply, goals)
    if _cost(plan) == ascent.bound:
        return plan
    tight = Network([way for way in network.ways if not ascent.excess[way]])
    budget.spend(len(network.ways) // 4 + 4 * len(tight.ways))
    grown = plan_from(_nearest_first(tight, goals), goals)
    joined = plan_from(_cheapest_first(network, [way.gives for way in grown]), goals)
    return min(plan, grown, joined, key=_cost)


def _cost(plan: list[Hyperedge]) -> int:
    return sum(way.cost for way in plan)


def _nearest_first(network: Network, goals: list[int]) -> dict[int, Hyperedge]:
    """Add the goal that is nearest to all that is already paid for, until none is left."""
    wanted = set(goals)
    distance: dict[int, int] = {}
    supply: dict[int, Hyperedge] = {}
    paid: set[int] = set()
    queue: list[tuple[int, int]] = []
    ways = [way for way in network.ways if not way.needs]
    while wanted:
        for way in ways:
            far = way.cost
            for need in way.needs:
                if need not in distance:
                    break
                far += distance[need]
            else:
                if far < distance.get(way.gives, far + 1):
                    distance[way.gives], supply[way.gives] = far, way
                    heappush(queue, (far, way.gives))
        far, node = heappop(queue)
        ways = network.using[node] if far == distance[node] else []
        if node in wanted:
            wanted.remove(node)
            path = [node]
            for step in path:
                if step not in paid:
                    paid.add(step)
                    distance[step] = 0
                    heappush(queue, (0, step))
                    path += supply[step].needs
    return supply


def _cheapest_first(network: Network, nodes: list[int]) -> dict[int, Hyperedge]:
    """Join up the same nodes anew, always by the cheapest way that is open."""
    inside = set(nodes)
    ways = [way for node in nodes for way in network.into[node] if inside.issuperset(way.needs)]
    places = {way: place for place, way in enumerate(ways)}
    queue = sorted((way.cost, places[way]) for way in ways if not way.needs)
    supply: dict[int, Hyperedge] = {}
    while queue:
        way = ways[heappop(queue)[1]]
        if way.gives not in supply:
            supply[way.gives] = way
            for user in network.using[way.gives]:
                if user in places and all(need in supply for need in user.needs):
                    heappush(queue, (user.cost, places[user]))
    return supply
