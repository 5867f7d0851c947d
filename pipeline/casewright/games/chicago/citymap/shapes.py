"""The parts of a map. x runs east and y south; a unit is a millimetre at a comfortable size."""

from dataclasses import dataclass
from math import cos, pi, sin

Point = tuple[float, float]
Polygon = tuple[Point, ...]

# The type size at which every address fits its house.
HOUSE_LETTERING = 3.0
STREET_WIDTH = 4.2
STREET_LETTERING = 2.4


@dataclass(frozen=True, slots=True)
class Label:
    """Words centred on a point, and turned clockwise about it by `angle` degrees."""

    text: str
    at: Point
    size: float
    angle: float = 0.0


@dataclass(frozen=True, slots=True)
class House:
    address: str
    # It starts with the two corners on the street.
    outline: Polygon
    centre: Point

    @property
    def door(self) -> Point:
        """The middle of its front."""
        (one, y), (other, _) = self.outline[:2]
        return point((one + other) / 2, y)


@dataclass(frozen=True, slots=True)
class Area:
    outline: Polygon
    label: Label | None = None


@dataclass(frozen=True, slots=True)
class Street:
    """Streets are the ground left between blocks, so only their labels need drawing."""

    # Empty for the street along a district's north edge, unless the author names it.
    name: str
    line: tuple[Point, Point]
    labels: tuple[Label, ...]
    # The letter of its district.
    district: str

    @property
    def is_avenue(self) -> bool:
        return self.line[0][1] != self.line[1][1]


@dataclass(frozen=True, slots=True)
class MapDistrict:
    letter: str
    label: Label
    outline: Polygon
    blocks: tuple[Polygon, ...]
    houses: tuple[House, ...]


@dataclass(frozen=True, slots=True)
class CityMap:
    """Drawn from the bottom up: waters, bridges, piers, railway, parks, blocks, houses, labels."""

    width: float
    height: float
    districts: tuple[MapDistrict, ...]
    streets: tuple[Street, ...]
    parks: tuple[Area, ...]
    lake: Area | None
    rivers: tuple[Area, ...]
    bridges: tuple[Polygon, ...]
    piers: tuple[Polygon, ...]
    railway: tuple[Point, ...]
    compass: Point

    @property
    def waters(self) -> tuple[Area, ...]:
        return (self.lake, *self.rivers) if self.lake else self.rivers

    @property
    def houses(self) -> list[House]:
        return [house for district in self.districts for house in district.houses]


def point(x: float, y: float) -> Point:
    return round(x, 2), round(y, 2)


def rectangle(left: float, top: float, right: float, bottom: float) -> Polygon:
    return point(left, top), point(right, top), point(right, bottom), point(left, bottom)


def star(centre: Point, radius: float = 1.9) -> Polygon:
    """The mark of a landmark."""
    reaches = [radius, radius * 0.45] * 5
    return tuple(
        point(centre[0] + reach * sin(step * pi / 5), centre[1] - reach * cos(step * pi / 5))
        for step, reach in enumerate(reaches)
    )


def distance_to_line(spot: Point, start: Point, end: Point) -> float:
    """How far a spot lies from the nearest point between `start` and `end`."""
    here, first, last = complex(*spot), complex(*start), complex(*end)
    along = min(1, max(0, ((here - first) / (last - first)).real)) if first != last else 0
    return abs(here - first - along * (last - first))


def bounds(shape: Polygon) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = [x for x, _ in shape], [y for _, y in shape]
    return min(xs), min(ys), max(xs), max(ys)
