"""The whole city: districts between a river, a railway and a lake."""

from collections.abc import Iterator
from math import atan2, degrees, pi, sin

from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.citymap.blocks import Edge, Plot, shifted, straight
from casewright.games.chicago.citymap.names import Names
from casewright.games.chicago.citymap.own_names import OwnNames
from casewright.games.chicago.citymap.quarter import Quarter, build_quarter
from casewright.games.chicago.citymap.shapes import (
    Area,
    CityMap,
    Label,
    Point,
    Polygon,
    point,
    rectangle,
)
from casewright.games.chicago.citymap.zoning import (
    MARGIN,
    RAIL_GAP,
    RIVER_GAP,
    Zoning,
    least_height,
    zone,
)
from casewright.games.chicago.resolved import City, District

_RIVER_WIDTH = 7.5
_SLANT = 0.42
# What a map without a lake keeps of its width for the compass.
_COMPASS_ROOM = 16.0


def draw_city(city: City, catalogue: Catalogue | None = None) -> CityMap:
    """Draw the map with the author's names, and others from `catalogue` or the city's own."""
    return OwnNames(city, lay_out(city, catalogue)).named_map()


def lay_out(city: City, catalogue: Catalogue | None = None) -> CityMap:
    """Lay the city out, with generated names for all streets and parks."""
    zoning = zone(city.districts)
    width, height = zoning.size()
    widths = zoning.column_widths(width)
    river, railway, shore, banks = _edges(zoning, widths, height)

    names = Names(city, catalogue or city.catalogue)
    quarters: list[Quarter] = []
    crossings: list[float] = []
    mouth = None
    for column, across, (west, east) in zip(zoning.columns, widths, banks, strict=True):
        gap = RIVER_GAP - 2 if zoning.has_river_mouth(column) else 0
        for index, (top, bottom) in enumerate(_stack(column, across, height, gap)):
            slope = _SLANT if index == 0 else -_SLANT if index == len(column) - 1 else 0
            land = Plot(west, east, top, bottom)
            quarters.append(
                build_quarter(column[index], land, column is not zoning.west, slope, names)
            )
            if column is zoning.middle:
                crossings.extend(quarters[-1].crossings[:-1][::2] or [top + 4])
            if gap and index == 0:
                mouth = bottom + gap / 2 - 0.5

    coast = _trace(shore, 0, height)
    if not city.lake:
        # The houses stay where they are, and the map ends behind them.
        width = round(max(coast[7][0] + _COMPASS_ROOM, max(x for x, _ in coast) + 2))
    rivers = [_river(river, height, None if mouth else names.river, crossings)]
    bridges = [_bridge(river(y), y, across=True) for y in crossings]
    if mouth:
        start, end = river(mouth), shore(mouth) + 4
        rivers.append(_river_mouth(start, end if city.lake else width, mouth, names.river))
        spans = 2 * max(1, round((end - start) / 130))
        places = [start + (end - start) * (step + 0.5) / spans for step in range(spans)]
        bridges += [_bridge(x, mouth, across=False) for x in places]
    built = {quarter.district.letter: quarter.district for quarter in quarters}
    return CityMap(
        width=width,
        height=height,
        districts=tuple(built[letter] for letter in dict.fromkeys(city.letters)),
        streets=tuple(street for quarter in quarters for street in quarter.streets),
        parks=tuple(park for quarter in quarters for park in quarter.parks),
        lake=_lake(shore, width, height, names.lake) if city.lake else None,
        rivers=tuple(rivers),
        bridges=tuple(bridges),
        piers=tuple(_piers(shore, width, (mouth or height * 0.3) - 10)) if city.lake else (),
        railway=_trace(railway, 0, height) if city.railway else (),
        compass=point((coast[7][0] + width) / 2 + (1 if city.lake else 0), coast[7][1]),
    )


def _edges(
    zoning: Zoning, widths: list[float], height: float
) -> tuple[Edge, Edge, Edge, list[tuple[Edge, Edge]]]:
    """The river, the railway, the shore, and the two sides of each column."""
    west = widths[0] if zoning.west else 0
    bend = min(widths) * 0.1 if zoning.west else 3.0
    coast = MARGIN + RIVER_GAP + RAIL_GAP + sum(widths)
    bay = min(widths[-1] * 0.07, 3 + coast * 0.022)

    def river(y: float) -> float:
        down = y / height
        sway = 1.5 * sin(pi * (down * 1.15 + 0.02)) - 0.8 + 0.3 * sin(down * 13)
        return MARGIN + west + RIVER_GAP / 2 + bend * sway

    def shore(y: float) -> float:
        down = y / height
        return coast + bay * (2 * down * down - 0.8 + 0.3 * sin(down * 9 + 1))

    railway = shifted(shore, -RAIL_GAP / 2 - (widths[-1] if zoning.east else 0))
    banks = [(shifted(river, RIVER_GAP / 2), shifted(railway, -RAIL_GAP / 2 + 1))]
    if zoning.west:
        banks.insert(0, (straight(MARGIN), shifted(river, -RIVER_GAP / 2)))
    if zoning.east:
        banks.append((shifted(railway, RAIL_GAP / 2 - 1), shifted(shore, -2.5)))
    return river, railway, shore, banks


def _stack(
    column: list[District], width: float, height: float, gap: float
) -> Iterator[tuple[float, float]]:
    """The top and bottom of each district, with a gap after the first."""
    needs = [least_height(district, width) for district in column]
    stretch = (height - MARGIN / 2 - gap) / sum(needs)
    top = MARGIN / 4
    for index, need in enumerate(needs):
        yield top, top + need * stretch
        top += need * stretch + (gap if index == 0 else 0)


def _trace(edge: Edge, top: float, bottom: float) -> tuple[Point, ...]:
    heights = (top + (bottom - top) * step / 72 for step in range(73))
    return tuple(point(edge(y), y) for y in heights)


def _river(course: Edge, height: float, name: str | None, bridges: list[float]) -> Area:
    west = _trace(lambda y: course(y) - _RIVER_WIDTH / 2 + 0.5 * sin(y / 11), 0, height)
    east = _trace(lambda y: course(y) + _RIVER_WIDTH / 2 + 0.5 * sin(y / 14), height, 0)
    if not name:
        return Area(west + east)
    y = max(bridges[0] / 2, 14) if bridges[0] > 28 else bridges[0] + 17
    angle = degrees(atan2(-20, course(y - 10) - course(y + 10)))
    return Area(west + east, Label(name, point(course(y), y), 3.0, round(angle, 1)))


def _river_mouth(start: float, end: float, y: float, name: str) -> Area:
    xs = [start + (end - start) * step / 40 for step in range(41)]
    north = [point(x, y - _RIVER_WIDTH / 2 + 0.9 * sin(x / 13)) for x in xs]
    south = [point(x, y + _RIVER_WIDTH / 2 + 0.9 * sin(x / 13 + 0.7)) for x in xs[::-1]]
    x = (start + end) / 2
    return Area((*north, *south), Label(name, point(x, y + 0.8 * sin(x / 13 + 0.35)), 3.0))


def _bridge(x: float, y: float, across: bool) -> Polygon:
    long, short = _RIVER_WIDTH / 2 + 1.9, 1.7
    dx, dy = (long, short) if across else (short, long)
    return rectangle(x - dx, y - dy, x + dx, y + dy)


def _lake(shore: Edge, width: float, height: float, name: str) -> Area:
    y = height * 0.56
    label = Label(name, point((shore(y) + width) / 2 + 1, y), round(2.5 + width / 80, 2), -90)
    return Area((*_trace(shore, 0, height), point(width, height), point(width, 0)), label)


def _piers(shore: Edge, width: float, y: float) -> Iterator[Polygon]:
    for above, share in ((0, 0.62), (6, 0.34), (11, 0.26)):
        x = shore(y - above)
        yield rectangle(x - 0.8, y - above - 1.1, x + (width - x) * share, y - above + 1.1)
