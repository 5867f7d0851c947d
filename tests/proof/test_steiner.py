"""Two independent methods for the cheapest tree must agree."""

from itertools import product
from random import Random

import pytest

from casewright.proof import search
from casewright.proof.budget import DEFAULT_BUDGET, Budget
from casewright.proof.network import Hyperedge, Network
from casewright.proof.search import PlanSearch
from casewright.proof.steiner import cheapest_tree, tree_work


def cost(plan):
    return sum(way.cost for way in plan)


def player(plan, _horizon, _budget):
    return cost(plan), tuple(plan)


def is_plan(ways, goals):
    held = set()
    for way in ways:
        assert held.issuperset(way.needs)
        held.add(way.gives)
    return held.issuperset(goals)


def cube(random):
    """Symmetric, so that bounds are weak and search has to branch."""
    corners = list(product(range(3), repeat=3))
    goals = random.sample(range(1, len(corners)), 7)
    ways = [
        Hyperedge((tail,), head, random.choice([0, 2, 2, 2, 2, 2, 2, 2, 3]) + 2 * (tail in goals))
        for (tail, one), (head, other) in product(enumerate(corners), repeat=2)
        if sum(a != b for a, b in zip(one, other, strict=True)) == 1
    ]
    return [Hyperedge((), 0), *ways], goals


@pytest.mark.parametrize("seed", range(25))
def test_the_recurrence_and_branching_agree(seed, monkeypatch):
    ways, goals = cube(Random(seed))
    tree = cheapest_tree(Network(ways), goals, 100, Budget(DEFAULT_BUDGET))
    assert is_plan(tree, goals)
    assert cheapest_tree(Network(ways), goals, cost(tree) - 1, Budget(DEFAULT_BUDGET)) is None

    together = PlanSearch(ways, goals, 100, player).run(Budget(DEFAULT_BUDGET))
    monkeypatch.setattr(search, "tree_work", lambda *_: None)
    alone = PlanSearch(ways, goals, 100, player).run(Budget(DEFAULT_BUDGET))
    for found in (together, alone):
        assert (found.length, found.proved) == (cost(tree), True)
        assert is_plan(found.route, goals)


def test_the_recurrence_does_not_apply_to_a_way_with_two_needs():
    ways = [Hyperedge((), 0), Hyperedge((0,), 1, 1), Hyperedge((0, 1), 2, 1)]
    assert tree_work(Network(ways), [2], 10) is None
