"""A layered layout, from left to right, with few crossings and straight edges."""

from bisect import bisect_right, insort
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from casewright.reports.columns import assign_columns, merge_columns
from casewright.reports.graph import Graph

_NODE_GAP = 17
_LANE_GAP = 6
_SWEEPS = 6
_SETTLINGS = 15
# Fresh starts at untangling, shared out by size: a deck of 56 gets about 20, a huge one gets one.
_EFFORT = 1_600
_MOST_STARTS = 24
# Past this many lanes in all, the longest edges get none: this bounds both time and height.
_MOST_LANES = 900


@dataclass(eq=False)
class Slot:
    """A place in a column: a node, or the lane in which a long edge crosses that column."""

    column: int
    height: float = 0
    x: int = 0
    y: float = 0
    rank: int = 0
    left: list["Slot"] = field(default_factory=list)
    right: list["Slot"] = field(default_factory=list)
    # The slot that leads here, if merging has put it in the same column.
    under: "Slot | None" = None


@dataclass(frozen=True)
class Layout:
    slots: Mapping[str, Slot]
    # For each edge, the slots from its source to its target.
    paths: Sequence[Sequence[Slot]]
    columns: int
    height: float


def lay_out(
    graph: Graph, heights: Mapping[str, float], pitch: int, most_columns: int | None = None
) -> Layout:
    depth = placed = assign_columns(graph)
    if most_columns and max(depth.values()) >= most_columns:
        placed = merge_columns(graph, depth, most_columns)
    slots = {key: Slot(column, heights[key]) for key, column in placed.items()}
    for edge in sorted(graph.edges, key=lambda edge: (edge.on_route, edge.style != "needed")):
        if placed[edge.source] == placed[edge.target] and depth[edge.source] < depth[edge.target]:
            slots[edge.target].under = slots[edge.source]
    paths = _paths(graph, slots)
    for path in paths:
        for one, other in pairwise(path):
            if abs(one.column - other.column) == 1:
                left, right = (one, other) if one.column < other.column else (other, one)
                left.right.append(right)
                right.left.append(left)
    columns = _best_order(list(slots.values()), sum(len(path) - 1 for path in paths))
    for column in columns:
        _number(column)
    _place(columns)
    everything = [slot for column in columns for slot in column]
    top = min(slot.y - slot.height / 2 for slot in everything)
    for slot in everything:
        slot.x, slot.y = slot.column * pitch, slot.y - top
    height = max(slot.y + slot.height / 2 for slot in everything)
    return Layout(slots, paths, len(columns), height)


def _paths(graph: Graph, slots: Mapping[str, Slot]) -> list[list[Slot]]:
    paths = [[slots[edge.source], slots[edge.target]] for edge in graph.edges]
    spans = [abs(source.column - target.column) for source, target in paths]
    lanes_left = _MOST_LANES
    for index in sorted(
        range(len(paths)), key=lambda at: (not graph.edges[at].on_route, spans[at])
    ):
        if 0 < spans[index] - 1 <= lanes_left:
            lanes_left -= spans[index] - 1
            start, end = (slot.column for slot in paths[index])
            way = 1 if start < end else -1
            paths[index][1:1] = [Slot(column) for column in range(start + way, end, way)]
    return paths


def _best_order(nodes: Sequence[Slot], size: int) -> list[list[Slot]]:
    dice = Random(0)
    best, fewest = _untangled(_depth_first(nodes, None))
    for _ in range(min(_MOST_STARTS, _EFFORT // (size + 1))):
        if not fewest:
            break
        columns, crossings = _untangled(_depth_first(nodes, dice))
        if crossings < fewest:
            best, fewest = columns, crossings
    return best


def _depth_first(nodes: Sequence[Slot], dice: Random | None) -> list[list[Slot]]:
    """Orders slots depth first, so that a tree has no crossings. Branches may be shuffled."""
    columns: list[list[Slot]] = [[] for _ in range(max(slot.column for slot in nodes) + 1)]
    seen: set[Slot] = set()
    waiting = list(reversed(nodes))
    while waiting:
        slot = waiting.pop()
        if slot not in seen:
            seen.add(slot)
            slot.rank = len(columns[slot.column])
            columns[slot.column].append(slot)
            branches = slot.right[::-1]
            waiting += sorted(branches, key=lambda _: dice.random()) if dice else branches
    return columns


def _crossings(columns: Sequence[Sequence[Slot]]) -> int:
    count = 0
    for column in columns:
        ends: list[int] = []
        for slot in column:
            for rank in sorted(other.rank for other in slot.right):
                count += len(ends) - bisect_right(ends, rank)
                insort(ends, rank)
    return count


def _number(column: Sequence[Slot]) -> None:
    for rank, slot in enumerate(column):
        slot.rank = rank


def _untangled(columns: list[list[Slot]]) -> tuple[list[list[Slot]], int]:
    for column in columns:
        _stack(column)
    best, fewest = [list(column) for column in columns], _crossings(columns)
    for sweep in range(_SWEEPS):
        if not fewest:
            break
        rightwards = sweep % 2 == 0
        for column in columns if rightwards else reversed(columns):
            _sort_by_neighbours(column, rightwards)
            _stack(column)
        for column in columns:
            _swap_neighbours(column)
            _stack(column)
        if (count := _crossings(columns)) < fewest:
            best, fewest = [list(column) for column in columns], count
    return best, fewest


def _sort_by_neighbours(column: list[Slot], rightwards: bool) -> None:
    """The barycentre method. A slot with no neighbour on that side keeps its place."""
    middles = {
        slot: sum(other.rank for other in others) / len(others)
        for slot in column
        if (others := slot.left if rightwards else slot.right)
    }
    in_order = iter(sorted(middles, key=middles.__getitem__))
    column[:] = [next(in_order) if slot in middles else slot for slot in column]
    _number(column)


def _stack(column: list[Slot]) -> None:
    """Puts each slot of a merged column below the one that leads to it."""
    below: dict[Slot | None, list[Slot]] = {}
    for slot in reversed(column):
        below.setdefault(slot.under, []).append(slot)
    if len(below) > 1:
        column.clear()
        waiting = below[None]
        while waiting:
            column.append(waiting.pop())
            waiting += below.get(column[-1], ())
        _number(column)


def _swap_neighbours(column: list[Slot]) -> None:
    for rank in range(len(column) - 1):
        upper, lower = column[rank], column[rank + 1]
        saved = sum(
            (one.rank > other.rank) - (one.rank < other.rank)
            for ones, others in ((upper.left, lower.left), (upper.right, lower.right))
            for one in ones
            for other in others
        )
        if saved > 0:
            column[rank], column[rank + 1] = lower, upper
            lower.rank, upper.rank = rank, rank + 1


def _place(columns: Sequence[Sequence[Slot]]) -> None:
    for column in columns:
        _settle(column, [0.0] * len(column))
    # A crowded column has no room to move, so its neighbours come to it.
    pull = [sum(slot.height + _LANE_GAP for slot in column) ** 2 for column in columns]
    for _ in range(_SETTLINGS):
        for column in [*columns, *reversed(columns)]:
            _settle(column, [_wish(slot, pull) for slot in column])
        _level(columns)


def _level(columns: Sequence[Sequence[Slot]]) -> None:
    """Move whole columns, so that the edges into each rise as much as they fall."""
    for column in columns:
        if drops := [other.y - slot.y for slot in column for other in slot.left]:
            drop = sum(drops) / len(drops)
            for slot in column:
                slot.y += drop


def _wish(slot: Slot, pull: Sequence[float]) -> float:
    others = slot.left + slot.right
    if not others:
        return slot.under.y if slot.under else slot.y
    weight = sum(pull[other.column] for other in others)
    return sum(other.y * pull[other.column] for other in others) / weight


def _settle(column: Sequence[Slot], wishes: Sequence[float]) -> None:
    """Places slots as near to their targets as order and spacing allow (isotonic regression)."""
    offsets = [0.0]
    for upper, lower in pairwise(column):
        gap = _NODE_GAP if lower.height else _LANE_GAP * (2 if upper.height else 1)
        offsets.append(offsets[-1] + (upper.height + lower.height) / 2 + gap)
    pools: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=False):
        total, size = wish - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / size:
            above, count = pools.pop()
            total, size = total + above, size + count
        pools.append((total, size))
    levels = (total / size for total, size in pools for _ in range(size))
    for slot, level, offset in zip(column, levels, offsets, strict=False):
        slot.y = level + offset
