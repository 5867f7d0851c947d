"""Assigning the nodes of a graph to layers, which are drawn as columns."""

from collections import Counter, deque
from itertools import product

from casewright.reports.graph import Graph

# A drawing may grow to this many columns so that fewer edges point backwards, and further
# so that the route reads from left to right.
_COMFORTABLE = 7
_FOR_THE_ROUTE = 14


def assign_columns(graph: Graph) -> dict[str, int]:
    """Each node's column, in the order in which a search from the roots meets them."""
    column, forward = _by_distance(graph)
    deepest = max(column.values())
    roots = set(graph.roots)
    for edge in sorted(graph.edges, key=lambda edge: (not edge.on_route, edge.style == "needed")):
        if edge.target in roots:
            continue
        last = max(deepest, (_FOR_THE_ROUTE if edge.on_route else _COMFORTABLE) - 1)
        moved = _pushed(edge.source, edge.target, column, forward, last)
        if moved is not None:
            column.update(moved)
            deepest = max([deepest, *moved.values()])
            forward[edge.source].append(edge.target)
    # A root that is not there from the start stands just before what it leads to.
    for node in graph.nodes:
        if node.key in roots and node.style != "given" and forward[node.key]:
            column[node.key] = min(column[target] for target in forward[node.key]) - 1
    return column


def merge_columns(graph: Graph, column: dict[str, int], most: int) -> dict[str, int]:
    """Stacks neighbouring columns on each other, until at most `most` are left."""
    sizes = Counter(column.values())
    joins = Counter(frozenset((column[edge.source], column[edge.target])) for edge in graph.edges)
    groups = [[each] for each in sorted(sizes)]

    def cost(at: int) -> int:
        """A tall stack is bad, and an edge that must loop round within it is worse."""
        left, right = groups[at - 1 : at + 1]
        loops = sum(joins[frozenset(pair)] for pair in product(left, right))
        return sum(sizes[each] for each in left + right) + 2 * loops

    while len(groups) > most:
        at = min(range(1, len(groups)), key=cost)
        groups[at - 1] += groups.pop(at)
    merged = {each: index for index, group in enumerate(groups) for each in group}
    return {key: merged[column[key]] for key in sorted(column, key=column.__getitem__)}


def _by_distance(graph: Graph) -> tuple[dict[str, int], dict[str, list[str]]]:
    targets: dict[str, list[str]] = {node.key: [] for node in graph.nodes}
    for edge in graph.edges:
        targets[edge.source].append(edge.target)
    pointed_to = {edge.target for edge in graph.edges}
    # What no root leads to starts a tree of its own, at its head if it has one.
    strays = sorted(targets, key=lambda key: key in pointed_to)
    column: dict[str, int] = {}
    tree: dict[str, list[str]] = {key: [] for key in targets}
    for starts in [graph.roots, *([key] for key in strays)]:
        waiting = deque(key for key in starts if key not in column)
        column.update(dict.fromkeys(waiting, 0))
        while waiting:
            source = waiting.popleft()
            for target in targets[source]:
                if target not in column:
                    column[target] = column[source] + 1
                    tree[source].append(target)
                    waiting.append(target)
    return column, tree


def _pushed(
    source: str, target: str, column: dict[str, int], forward: dict[str, list[str]], last: int
) -> dict[str, int] | None:
    """The moves that put `target` to the right of `source`, or None if there is no room."""
    moved: dict[str, int] = {}
    waiting = deque([(target, column[source] + 1)])
    while waiting:
        key, least = waiting.popleft()
        if moved.get(key, column[key]) >= least:
            continue
        if key == source or least > last:
            return None
        moved[key] = least
        waiting.extend((after, least + 1) for after in forward[key])
    return moved
