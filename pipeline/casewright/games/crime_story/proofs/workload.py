"""What follows from the time that leads take together: too much of it, or too little.

Both rules treat a lead as work that may be interrupted, so whatever they rule out is impossible.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

# A piece of work: done by, not before, duration, and a number that names it.
Work = tuple[int, int, int, int]
# From one space to another, and the time in between that is still free.
Stretch = tuple[int, int, int]


def crowded_stretches(certain: list[Work], longest: int) -> list[Stretch] | None:
    """Where work that is certain leaves less free time than `longest`. None if it does not fit."""
    free: dict[tuple[int, int], int] = {}
    certain = sorted(certain)
    for begin in sorted({work[1] for work in certain}):
        certain = [work for work in certain if work[1] >= begin]
        busy_until = begin
        for end, _, duration, _ in certain:
            busy_until += duration
            if end - busy_until < longest:
                if end < busy_until:
                    return None
                free[begin, end] = end - busy_until
    return [(begin, end, left) for (begin, end), left in free.items()]


def overlapping_starts(stretch: Stretch, duration: int) -> int:
    """The spaces from which a lead would take more of a stretch than is free, as a mask."""
    begin, end, free = stretch
    return (1 << end - free) - (1 << max(0, begin + free - duration + 1)) if duration > free else 0


def needed_work(possible: list[Work], now: int, until: int) -> list[tuple[Work, int, int]] | None:
    """The work without which the time until then cannot be filled. None if it never can.

    With each piece come a space, and how much of the piece must lie before that space.
    """
    possible = sorted(possible, key=lambda work: work[1])
    longest = max((work[2] for work in possible), default=0)
    needed: list[tuple[Work, int, int]] = []
    # A heap of the work on offer, as its end and what is left of it. The most urgent goes first.
    offers: list[list[int]] = []
    # Work that found no room, as its end and its amount.
    wasted: list[tuple[int, int]] = []
    stock = seen = 0
    while now < until:
        while seen < len(possible) and possible[seen][1] <= now:
            end, _, duration, _ = possible[seen]
            heappush(offers, [end, duration])
            stock += duration
            seen += 1
        pause = min(until, possible[seen][1]) if seen < len(possible) else until
        while now < pause or (offers and offers[0][0] <= now):
            if not offers:
                return None
            end, left = offer = offers[0]
            used = min(left, pause - now, end - now)
            now, stock, offer[1] = now + used, stock - used, left - used
            if used == left:
                heappop(offers)
            elif end <= now:
                wasted.append((end, heappop(offers)[1]))
                stock -= left - used
        if stock < longest:
            needed += _short_of(possible[:seen], stock, wasted, now)
    return needed


def _short_of(
    offered: list[Work], stock: int, wasted: list[tuple[int, int]], now: int
) -> Iterator[tuple[Work, int, int]]:
    for work in offered:
        if work[2] > stock:
            # What was wasted before its end would be wasted without it as well.
            spare = stock + sum([amount for end, amount in wasted if end >= work[0]])
            if work[2] > spare:
                yield work, now, work[2] - spare
