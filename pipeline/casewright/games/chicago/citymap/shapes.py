"""The parts of a map. x runs east and y south; a unit is a millimetre at a comfortable size."""

from dataclasses import dataclass

Point = tuple[float, float]
Polygon = tuple[Point, ...]

# The type size at which every address fits its house.
HOUSE_LETTERING = 3.0
STREET_WIDTH = 4.2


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
    outline: Polygon
    centre: Point


@dataclass(frozen=True, slots=True)
class Area:
    outline: Polygon
    label: Label | None = None


@dataclass(frozen=True, slots=True)
class Street:
    """Streets are the ground left between blocks, so only their labels need drawing."""

    name: str
    line: tuple[Point, Point]
    labels: tuple[Label, ...]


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
    lake: Area
    rivers: tuple[Area, ...]
    bridges: tuple[Polygon, ...]
    piers: tuple[Polygon, ...]
    railway: tuple[Point, ...]

    @property
    def houses(self) -> list[House]:
        return [house for district in self.districts for house in district.houses]


def point(x: float, y: float) -> Point:
    return round(x, 2), round(y, 2)


def rectangle(left: float, top: float, right: float, bottom: float) -> Polygon:
    return point(left, top), point(right, top), point(right, bottom), point(left, bottom)


def bounds(shape: Polygon) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = [x for x, _ in shape], [y for _, y in shape]
    return min(xs), min(ys), max(xs), max(ys)
