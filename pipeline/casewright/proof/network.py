"""A case as an AND/OR graph: nodes to obtain, and the ways to obtain each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from casewright.model.evidence import Evidence

Item = TypeVar("Item")

ANY_TIME = -1


@dataclass(slots=True, eq=False)
class Hyperedge:
    """Whoever holds all of `needs` can spend `cost` units of time to obtain `gives`."""

    needs: tuple[int, ...]
    gives: int
    cost: int = 0
    # Bit t is set if it can begin at time t.
    starts: int = ANY_TIME
    # The game's own number for the move that this stands for, if it is one.
    move: int = -1


class Network:
    """Ways, looked up by what they give and by what they need."""

    def __init__(self, ways: list[Hyperedge]) -> None:
        self.ways = ways
        self.into: defaultdict[int, list[Hyperedge]] = defaultdict(list)
        self.using: defaultdict[int, list[Hyperedge]] = defaultdict(list)
        into, using = self.into, self.using
        for way in ways:
            into[way.gives].append(way)
            for node in way.needs:
                using[node].append(way)

    def towards(self, goals: Iterable[int]) -> list[Hyperedge]:
        """The ways that can have a part in obtaining the goals."""
        waiting = list(dict.fromkeys(goals))
        seen, ways = set(waiting), []
        for node in waiting:
            for way in self.into[node]:
                ways.append(way)
                for need in way.needs:
                    if need not in seen:
                        seen.add(need)
                        waiting.append(need)
        return ways

    def unavoidable(self, goals: Iterable[int]) -> list[int]:
        """The goals, and all that is needed by the only way to one of these nodes."""
        nodes = list(dict.fromkeys(goals))
        seen = set(nodes)
        for node in nodes:
            ways = self.into[node]
            if len(ways) == 1:
                for need in ways[0].needs:
                    if need not in seen:
                        seen.add(need)
                        nodes.append(need)
        return nodes


class ExtraNodes:
    """Makes the nodes that stand for no text, such as those for the `any` parts of evidence."""

    def __init__(self, first_node: int) -> None:
        self.next_node = first_node
        self.ways: list[Hyperedge] = []

    def new_node(self) -> int:
        self.next_node += 1
        return self.next_node - 1

    def needs(self, evidence: Evidence[Item], nodes: Mapping[Item, int]) -> tuple[int, ...]:
        """Nodes that are all held exactly when the evidence is met."""
        options = [
            self.needs(part, nodes) if isinstance(part, Evidence) else (nodes[part],)
            for part in evidence.parts
        ]
        if evidence.needs_all or len(options) == 1:
            return tuple(dict.fromkeys(node for option in options for node in option))
        choice = self.new_node()
        sets = [set(option) for option in options]
        self.ways += [
            Hyperedge(option, choice)
            for index, (option, own) in enumerate(zip(options, sets, strict=True))
            if own not in sets[:index] and not any(other < own for other in sets)
        ]
        return (choice,)


def plan_from(supply: Mapping[int, Hyperedge], goals: Iterable[int]) -> list[Hyperedge]:
    """The ways that the goals rest on, each after those that it needs. `supply` has no cycle."""
    plan: list[Hyperedge] = []
    seen: set[int] = set()
    waiting = [(goal, False) for goal in goals]
    while waiting:
        node, ready = waiting.pop()
        if ready:
            plan.append(supply[node])
        elif node not in seen:
            seen.add(node)
            waiting.append((node, True))
            waiting.extend((need, False) for need in supply[node].needs)
    return plan


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
