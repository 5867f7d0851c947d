"""One district on its land: streets, parks, blocks and houses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import atan2, degrees, dist
from random import Random

from casewright.games.chicago.citymap.blocks import (
    Edge,
    Plot,
    clear_parks,
    cut_band,
    number_houses,
    straight,
    uneven,
)
from casewright.games.chicago.citymap.names import Names
from casewright.games.chicago.citymap.shapes import (
    STREET_LETTERING,
    STREET_WIDTH,
    Area,
    Label,
    MapDistrict,
    Point,
    Street,
    point,
)
from casewright.games.chicago.citymap.zoning import BAND, HEADING, frontage, lot_width
from casewright.games.chicago.resolved import District

_SMALLEST_HEADING = 2.2
_LABEL_EVERY = 110.0
# How far north of the first blocks their street runs, which keeps its name clear of the heading.
_EDGE_STREET = 1.5


@dataclass(frozen=True)
class Quarter:
    district: MapDistrict
    streets: list[Street]
    parks: list[Area]
    # The y of each street from west to east, where a bridge may meet it.
    crossings: list[float]


def build_quarter(
    district: District, land: Plot, eastwards: bool, slope: float, names: Names
) -> Quarter:
    """Numbers start in the west if `eastwards`. With a `slope`, one avenue runs aslant."""
    chance = Random(f"{district.letter}{district.houses}")
    lot, top = lot_width(district), land.top + HEADING
    middle = (top + land.bottom) / 2
    west, east = land.west(middle), land.east(middle)
    count = _count_bands(district, east - west, land.bottom - top)
    marks = [top + (land.bottom - top) * mark for mark in uneven(count, 0.07, chance)]
    strips = [Plot(land.west, land.east, a, b - STREET_WIDTH) for a, b in pairwise(marks)]

    shares = uneven(max(2, round((east - west) / (3.1 * lot))), 0.22, chance)[1:-1]
    avenues = [straight(west + (east - west) * share) for share in shares]
    if slope and count > 1 and len(avenues) > 1:
        avenues.insert(0, straight((west + east) / 2, slope, middle))
    cuts = [cut_band(strip, avenues, 1.15 * lot) for strip in strips]
    bands = [blocks if eastwards else blocks[::-1] for blocks, _ in cuts]
    # A thinly settled district gets wider houses before it gets more parks.
    least, whole = district.houses * lot, 2 * (east - west) * count
    needed = min(2.2 * least, max(1.04 * least, 0.72 * whole))
    cleared = clear_parks(bands, district.houses, needed, chance)
    houses = tuple(number_houses(district.letter, district.houses, bands, eastwards, chance))

    crossings = [mark - STREET_WIDTH / 2 for mark in marks[1:]]
    edge, *lines = (
        (point(land.west(y), y), point(land.east(y), y)) for y in (top - _EDGE_STREET, *crossings)
    )
    streets = [Street("", edge, (), district.letter)]
    streets += [_street(names.street(), *line, district.letter, chance) for line in lines]
    crossed = [set(lines) for _, lines in cuts]
    for avenue in avenues:
        crosses = [avenue in each for each in crossed]
        streets.extend(_avenue(avenue, strips, crosses, district.letter, names))
    heights = [land.top, *marks]
    outline = [point(land.west(y), y) for y in heights[::-1]]
    outline += [point(land.east(y), y) for y in heights]
    blocks = tuple(block.outline for band in bands for block in band)
    return Quarter(
        MapDistrict(district.letter, _heading(district, land), tuple(outline), blocks, houses),
        streets,
        [_park(block, names) for band in cleared for block in band],
        crossings,
    )


def _count_bands(district: District, width: float, height: float) -> int:
    """As many as the houses need, and more where they would be too deep."""
    wanted = round(frontage(district) / (2 * width) + 0.3)
    return max(1, min(wanted, int(height / BAND + 0.01)), round(height / (BAND * 1.3)))


def _heading(district: District, land: Plot) -> Label:
    y = land.top + HEADING / 2 - 0.6
    text = f"{district.name} ({district.letter})"
    room = (land.east(y) - land.west(y)) / 0.8
    if (surplus := len(text) - int(room / _SMALLEST_HEADING)) > 0:
        # The directory has the name in full.
        text = f"{district.name[: -surplus - 1]}… ({district.letter})"
    size = min(4.6, room / len(text))
    return Label(text, point((land.west(y) + land.east(y)) / 2, y), round(size, 2))


def _park(block: Plot, names: Names) -> Area:
    name = names.park() if block.width > 19 else None
    y = (block.top + block.bottom) / 2
    label = Label(name, point(block.x(0.5, y), y), STREET_LETTERING) if name else None
    return Area(block.outline, label)


def _street(name: str, start: Point, end: Point, letter: str, chance: Random) -> Street:
    length = end[0] - start[0]
    repeats = max(1, round(length / _LABEL_EVERY))
    place = 0.32 + 0.36 * chance.random()
    labels = tuple(
        Label(name, point(start[0] + length * (step + place) / repeats, start[1]), STREET_LETTERING)
        for step in range(repeats)
    )
    return Street(name, (start, end), labels, letter)


def _avenue(
    line: Edge, strips: list[Plot], crosses: list[bool], letter: str, names: Names
) -> Iterator[Street]:
    """Each unbroken stretch is a street. Its name stands beside a block, clear of the crossings."""
    for is_open, group in groupby(zip(strips, crosses, strict=True), key=lambda pair: pair[1]):
        if not is_open:
            continue
        run, name = [strip for strip, _ in group], names.avenue()
        start, end = (point(line(y), y) for y in (run[0].top, run[-1].bottom))
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        angle = round(angle - 180 if angle >= 90 else angle, 1)
        stretch = dist(start, end) / (end[1] - start[1])
        labels = []
        for strip in run[min(len(run) // 2, 2) :: 5]:
            y = (strip.top + strip.bottom) / 2
            room = (strip.bottom - strip.top + 1) * stretch
            size = min(STREET_LETTERING, room / (0.47 * len(name)))
            labels.append(Label(name, point(line(y), y), round(size, 2), angle))
        yield Street(name, (start, end), tuple(labels), letter)
