"""What leads to what in a case, ready to be drawn."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

# given: there from the start. offered: comes without a lead. handout: comes with something else.
NodeStyle = Literal["plain", "given", "offered", "handout", "aside", "unreachable"]
# paid: costs time. framed: only at certain times. free: comes at once. needed: a condition.
EdgeStyle = Literal["paid", "framed", "free", "needed"]


@dataclass(frozen=True)
class Node:
    key: str
    title: str
    style: NodeStyle = "plain"
    # A word or a time, pinned to the node.
    tag: str = ""
    # The questions whose evidence names it, counted from 1.
    questions: tuple[int, ...] = ()
    on_route: bool = False
    # The step of the route that goes here, counted from 1.
    step: int | None = None
    facts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    style: EdgeStyle = "paid"
    label: str = ""
    on_route: bool = False


@dataclass(frozen=True)
class Graph:
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    # The keys of the nodes that nothing needs to lead to.
    roots: Sequence[str]
    # What each style means in this game.
    legend: Mapping[NodeStyle | EdgeStyle, str]


def leading_to(wanted: Iterable[str], edges: Sequence[Edge], roots: Sequence[str]) -> set[str]:
    """`wanted`, and each node from which a chain of edges gets there without turning back."""
    before = unavoidable(edges, roots)
    sources: dict[str, list[str]] = {}
    for edge in edges:
        if edge.target not in before.get(edge.source, ()):
            sources.setdefault(edge.target, []).append(edge.source)
    found = set(wanted)
    waiting = list(found)
    while waiting:
        for source in sources.get(waiting.pop(), ()):
            if source not in found:
                found.add(source)
                waiting.append(source)
    return found


def unavoidable(edges: Sequence[Edge], roots: Sequence[str]) -> dict[str, frozenset[str]]:
    """For each node that the roots lead to, the nodes on all paths there, itself included."""
    targets: dict[str, list[str]] = {}
    for edge in edges:
        targets.setdefault(edge.source, []).append(edge.target)
    before = {root: frozenset([root]) for root in roots}
    waiting = deque(before)
    while waiting:
        source = waiting.popleft()
        for target in targets.get(source, ()):
            path = before[source] | {target}
            common = before.get(target, path) & path
            if common != before.get(target):
                before[target] = common
                waiting.append(target)
    return before
