"""Bounds on when things can happen. They let players wait, so real play is never earlier."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from casewright.proof.network import Hyperedge, Network

# A piece of work: not before, done by, duration.
Task = tuple[int, int, int]


@dataclass(frozen=True)
class Earliest:
    held: dict[int, int]
    start: dict[Hyperedge, int]
    # The way that gives each node at its earliest time.
    supply: dict[int, Hyperedge]


def earliest(
    network: Network, horizon: int, costs: Mapping[Hyperedge, int] | None = None
) -> Earliest:
    """When each node can first be held and each way begun. Other `costs` lift all time frames."""
    found = Earliest({}, {}, {})
    held, start, using = found.held, found.start, network.using
    missing: dict[Hyperedge, int] = {}
    offered: dict[int, int] = {}
    queue: list[tuple[int, int]] = []
    now, ready = 0, [way for way in network.ways if not way.needs]
    while True:
        for way in ready:
            if len(way.needs) > 1:
                missing[way] = missing.get(way, len(way.needs)) - 1
                if missing[way]:
                    continue
            if costs is not None:
                begin, end = now, now + costs[way]
            elif later := way.starts >> now:
                begin = now + (later & -later).bit_length() - 1
                end = begin + way.cost
            else:
                continue
            if end <= horizon:
                start[way] = begin
                if end < offered.get(way.gives, horizon + 1):
                    offered[way.gives] = end
                    found.supply[way.gives] = way
                    heappush(queue, (end, way.gives))
        while queue and queue[0][1] in held:
            heappop(queue)
        if not queue:
            return found
        now, node = heappop(queue)
        held[node] = now
        ready = using[node]


def latest(network: Network, required: Iterable[int], horizon: int) -> dict[Hyperedge, int]:
    """The last time at which each way can begin and still serve a required node."""
    into = network.into
    required = list(required)
    # What the only way to a required node needs is due when the first such way begins.
    certain = {into[node][0] for node in required if len(into[node]) == 1}
    owed: dict[int, int] = {}
    for way in certain:
        for need in way.needs:
            owed[need] = owed.get(need, 0) + 1
    queue = [(-horizon, node) for node in required if node not in owed]
    heapify(queue)
    done: set[int] = set()
    start: dict[Hyperedge, int] = {}
    due: dict[int, int] = {}
    while queue:
        negated, node = heappop(queue)
        if node in done:
            continue
        done.add(node)
        for way in into[node]:
            limit = -negated - way.cost
            if limit < 0 or not (sooner := way.starts & ((2 << limit) - 1)):
                continue
            start[way] = begin = sooner.bit_length() - 1
            for need in way.needs:
                if need not in owed:
                    heappush(queue, (-begin, need))
                elif way in certain:
                    due[need] = min(begin, due.get(need, begin))
                    owed[need] -= 1
                    if not owed[need]:
                        heappush(queue, (-due[need], need))
    return start


def fits(tasks: Iterable[Task], now: int = 0) -> bool:
    """Whether tasks, sorted by their start, could all be done if they could be interrupted."""
    running: list[tuple[int, int]] = []
    for release, due, duration in tasks:
        while running and now < release:
            first_due, left = heappop(running)
            if now + left > release:
                heappush(running, (first_due, now + left - release))
                now = release
            else:
                now += left
                if now > first_due:
                    return False
        if now < release:
            now = release
        heappush(running, (due, duration))
    for due, left in sorted(running):
        now += left
        if now > due:
            return False
    return True
