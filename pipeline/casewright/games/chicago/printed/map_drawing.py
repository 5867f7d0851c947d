"""The part of a map that one page shows, as SVG paths and labels."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from math import dist
from random import Random

from casewright.games.chicago.citymap import Area, CityMap, Label, Point, Polygon
from casewright.games.chicago.citymap.shapes import bounds, star
from casewright.games.chicago.printed.house_style import Inks
from casewright.games.chicago.printed.svg import lines, shapes

# Left, top, right and bottom.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Window:
    left: float
    top: float
    width: float
    height: float
    # Millimetres of paper for a unit of the map.
    scale: float

    def holds(self, spot: Point, margin: float = 0) -> bool:
        x, y = spot[0] - self.left, spot[1] - self.top
        return margin <= x <= self.width - margin and margin <= y <= self.height - margin

    def touches(self, shape: Polygon) -> bool:
        left, top, right, bottom = bounds(shape)
        across = left < self.left + self.width and right > self.left
        return across and top < self.top + self.height and bottom > self.top

    def free_spot(self, taken: Sequence[Box], radius: float) -> Point:
        """The spot nearest the middle at which a disc covers nothing, or else covers least."""
        middle = (self.left + self.width / 2, self.top + self.height / 2)

        def cost(spot: Point) -> tuple[int, float]:
            x, y = spot
            covered = sum(
                left - radius < x < right + radius and top - radius < y < bottom + radius
                for left, top, right, bottom in taken
            )
            return covered, dist(spot, middle)

        steps = [step / 32 for step in range(-11, 12)]
        spots = (
            (middle[0] + x * self.width, middle[1] + y * self.height) for x in steps for y in steps
        )
        return min(spots, key=cost)


def drawing(
    city: CityMap, window: Window, public: Set[str], landmarks: Set[str], ink: Inks, detailed: bool
) -> dict[str, object]:
    """Houses with a `public` address are darker. A map that is not `detailed` stops at blocks."""

    def seen(outlines: Iterable[Polygon]) -> str:
        return shapes(*filter(window.touches, outlines))

    def legible(labels: Iterable[Label | None]) -> list[Label]:
        return [label for label in labels if detailed and label and window.holds(label.at, 3)]

    districts, plates = [], []
    for index, district in enumerate(city.districts):
        shown = district.houses if detailed and window.touches(district.outline) else ()
        houses = [house for house in shown if window.holds(house.centre, -20)]
        name, plate = _key_label(district.label, district.outline, window)
        plates.append(plate)
        districts.append(
            {
                "colours": ink.districts[index % len(ink.districts)],
                "blocks": seen(district.blocks),
                "homes": shapes(*(each.outline for each in houses if each.address not in public)),
                "public": shapes(*(each.outline for each in houses if each.address in public)),
                "houses": [house for house in houses if window.holds(house.centre, 3.5)],
                "labels": legible([district.label]) if detailed else [name],
                "plate": None if detailed else plate,
            }
        )
    parks = [park for park in city.parks if window.touches(park.outline)]
    shore = city.lake.outline[:-2] if city.lake else ()
    starred = [house for house in city.houses if house.address in landmarks]
    radius = 1.9 if detailed else 1.5 / window.scale
    return {
        "window": window,
        "detailed": detailed,
        "water": [shapes(area.outline) for area in city.waters],
        "ripples": [lines((x + away, y) for x, y in shore) for away in (1.3, 3.0, 5.4) if shore],
        "built": seen([*city.bridges, *city.piers]),
        "railway": lines(city.railway) if city.railway else "",
        "parks": shapes(*(park.outline for park in parks)),
        "trees": "".join(tree for park in parks if detailed for tree in _trees(park)),
        "districts": districts,
        "plates": plates,
        "street_labels": legible(label for street in city.streets for label in street.labels),
        "park_labels": legible(park.label for park in parks),
        "water_labels": legible(area.label for area in city.waters),
        "compass": city.compass,
        "stars": seen(star(house.door, radius) for house in starred),
    }


def _key_label(label: Label, land: Polygon, window: Window) -> tuple[Label, Box]:
    """A district's name on the key map, in the middle of its land, and the plate behind it."""
    left, top, right, bottom = bounds(land)
    x, y = round((left + right) / 2, 2), round((top + bottom) / 2, 2)
    size = round(min(3.6 / window.scale, (right - left) / (0.8 * len(label.text))), 2)
    across, down = size * (0.26 * len(label.text) + 0.4), size * 0.75
    return replace(label, at=(x, y), size=size), (x - across, y - down, x + across, y + down)


def _trees(park: Area) -> Iterator[str]:
    """Round crowns, scattered clear of the park's edges and of its name."""
    north_west, north_east, south_east, south_west = park.outline
    chance = Random(str(north_west))
    top, bottom = north_west[1], south_west[1]
    rows = max(1, int((bottom - top) / 4.2))
    for row in range(rows):
        down = (row + 0.5) / rows
        west = north_west[0] + (south_west[0] - north_west[0]) * down + 1
        east = north_east[0] + (south_east[0] - north_east[0]) * down - 1
        columns = max(1, int((east - west) / 4.2))
        for column in range(columns):
            x = west + (east - west) * (column + 0.3 + 0.4 * chance.random()) / columns
            y = top + (bottom - top) * down + chance.random() - 0.5
            radius = round(0.8 + 0.5 * chance.random(), 2)
            if not (park.label and _is_under(park.label, x, y)) and chance.random() < 0.7:
                arc = f"a{radius} {radius} 0 1 0"
                yield f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def _is_under(label: Label, x: float, y: float) -> bool:
    along, aside = abs(x - label.at[0]), abs(y - label.at[1])
    if label.angle:
        along, aside = aside, along
    return aside < 3 and along < len(label.text) * 0.8
