"""Cuts a district's land into blocks and houses.

Streets from west to east cut it into bands, each two houses deep. Numbers run from the bank along
a band's north side, back along its south side, and across the street into the next band. A band
may so end early, at a park, without parting two consecutive numbers.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from casewright.games.chicago.citymap.shapes import STREET_WIDTH, House, Polygon, point

# A line that runs roughly north to south: its x at any y.
Edge = Callable[[float], float]

_KERB = 0.7


@dataclass(frozen=True)
class Plot:
    """Land between two edges and two heights."""

    west: Edge
    east: Edge
    top: float
    bottom: float

    @property
    def width(self) -> float:
        return min(self.east(y) - self.west(y) for y in (self.top, self.bottom))

    @property
    def outline(self) -> Polygon:
        return (
            point(self.west(self.top), self.top),
            point(self.east(self.top), self.top),
            point(self.east(self.bottom), self.bottom),
            point(self.west(self.bottom), self.bottom),
        )

    def x(self, share: float, y: float) -> float:
        """The x that lies this share of the way across, between kerbs, on straightened edges."""
        down = (y - self.top) / (self.bottom - self.top)
        west = self.west(self.top) * (1 - down) + self.west(self.bottom) * down + _KERB
        east = self.east(self.top) * (1 - down) + self.east(self.bottom) * down - _KERB
        return west + (east - west) * share


def shifted(edge: Edge, by: float) -> Edge:
    return lambda y: edge(y) + by


def straight(x: float, slope: float = 0.0, through: float = 0.0) -> Edge:
    return lambda y: x + slope * (y - through)


def uneven(parts: int, spread: float, chance: Random) -> list[float]:
    """Marks from 0 to 1 that make this many parts of about one size."""
    marks = [0.0, *accumulate(1 + spread * (2 * chance.random() - 1) for _ in range(parts))]
    return [mark / marks[-1] for mark in marks]


def cut_band(band: Plot, avenues: list[Edge], least: float) -> tuple[list[Plot], list[Edge]]:
    """Its blocks from the west, and the avenues that cross it. Earlier avenues have the right."""
    heights = (band.top, band.bottom)
    lines = [shifted(band.west, -STREET_WIDTH / 2), shifted(band.east, STREET_WIDTH / 2)]
    taken = [(lines[0](y), lines[1](y)) for y in heights]
    for avenue in avenues:
        inside = all(
            west < avenue(y) < east for y, (west, east) in zip(heights, taken, strict=True)
        )
        near = lines[:3] + lines[-1:]
        if inside and all(
            abs(avenue(y) - line(y)) >= least + STREET_WIDTH for line in near for y in heights
        ):
            lines.append(avenue)
    lines.sort(key=lambda line: line(band.top))
    blocks = [
        Plot(shifted(west, STREET_WIDTH / 2), shifted(east, -STREET_WIDTH / 2), *heights)
        for west, east in pairwise(lines)
    ]
    return blocks, lines[1:-1]


def clear_parks(
    bands: list[list[Plot]], houses: int, needed: float, chance: Random
) -> list[list[Plot]]:
    """Take what the houses can spare off the bands' far ends. Returns each band's loss."""
    spare = sum(2 * block.width for band in bands for block in band) - needed
    parks: list[list[Plot]] = [[] for _ in bands]
    while len(bands) > 1 and spare > needed * 0.6 + sum(2 * block.width for block in bands[-1]):
        spare -= sum(2 * block.width for block in bands[-1])
        parks[len(bands) - 1] = bands.pop()
    order = sorted(range(len(bands)), key=lambda _: chance.random())
    for turn in range(max(map(len, bands))):
        for index in order[: len(order) if turn else (len(order) + 1) // 2]:
            band = bands[index]
            if len(band) > 1 and spare >= 2 * band[-1].width:
                spare -= 2 * band[-1].width
                parks[index].append(band.pop())
    for _ in range(sum(map(len, bands)) - (houses + 1) // 2):
        parks[len(bands) - 1].append(bands[-1].pop())
        if not bands[-1]:
            bands.pop()
    return parks


def number_houses(
    letter: str, houses: int, bands: list[list[Plot]], eastwards: bool, chance: Random
) -> Iterator[House]:
    """`bands` list their blocks from the bank outwards."""
    rows = [
        (block, north)
        for band in bands
        for north in (True, False)
        for block in (band if north else band[::-1])
    ][:houses]
    counts = _share_out(houses, [block.width for block, _ in rows])
    number = 0
    for (block, north), count in zip(rows, counts, strict=True):
        lots = list(pairwise(uneven(count, 0.12, chance)))
        for start, end in lots if north == eastwards else lots[::-1]:
            number += 1
            yield _house(f"{letter}{number}", block, north, start, end, chance)


def _share_out(houses: int, widths: list[float]) -> list[int]:
    """At least one house a row, and the narrowest house as wide as can be."""
    counts = [1] * len(widths)
    roomiest = [(-width / 2, index) for index, width in enumerate(widths)]
    heapq.heapify(roomiest)
    for _ in range(houses - len(widths)):
        index = roomiest[0][1]
        counts[index] += 1
        heapq.heapreplace(roomiest, (-widths[index] / (counts[index] + 1), index))
    return counts


def _house(
    address: str, block: Plot, north: bool, start: float, end: float, chance: Random
) -> House:
    """A main building on the street and, mostly, a wing into the yard."""
    depth = (block.bottom - block.top) / 2 - _KERB - 0.25
    front, inwards = (block.top + _KERB, 1) if north else (block.bottom - _KERB, -1)
    back = front + inwards * depth
    main = front + inwards * depth * (0.68 + 0.14 * chance.random())
    wing = (end - start) * (0.3 + 0.25 * chance.random())
    rear = [
        [(end, back), (start, back)],
        [(end, back), (end - wing, back), (end - wing, main), (start, main)],
        [(end, main), (start + wing, main), (start + wing, back), (start, back)],
    ][int(chance.random() * 3)]
    corners = [(start, front), (end, front), *rear]
    middle = (front + (back if len(rear) == 2 else main)) / 2
    return House(
        address,
        tuple(point(block.x(share, y), y) for share, y in corners),
        point(block.x((start + end) / 2, middle), middle),
    )
