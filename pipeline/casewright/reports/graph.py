"""What leads to what in a case, ready to be drawn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import networkx as nx

# given: there from the start. offered: comes without a lead. handout: comes with something else.
NodeStyle = Literal["plain", "given", "offered", "handout", "aside", "unreachable"]
# paid: costs time. framed: only at certain times. free: comes at once. needed: a condition.
EdgeStyle = Literal["paid", "framed", "free", "needed"]

# Two nodes of our own, which no key can be mistaken for.
_START, _GOAL = "<start>", "<goal>"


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
    """Returns `wanted` and its ancestors, without following back edges."""
    graph: nx.DiGraph[str] = nx.DiGraph([(edge.source, edge.target) for edge in edges])
    graph.add_node(_START)
    graph.add_edges_from((_START, root) for root in roots)
    dominator = nx.immediate_dominators(graph, _START)

    def turns_back(source: str, target: str) -> bool:
        """Tells whether this is a back edge: `target` dominates `source`."""
        while source not in (target, _START):
            source = dominator.get(source, _START)
        return source == target

    graph.remove_edges_from([edge for edge in graph.edges if turns_back(*edge)])
    graph.add_node(_GOAL)
    graph.add_edges_from((key, _GOAL) for key in wanted)
    return set(nx.ancestors(graph, _GOAL)) - {_START}
