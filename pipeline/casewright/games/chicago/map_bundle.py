"""A city's map as it stands in a bundle: the author's picture, or geometry to draw."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from casewright.bundles.base import Bundler, Part, optional
from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago import citymap
from casewright.games.chicago.citymap.shapes import HOUSE_LETTERING, star
from casewright.games.chicago.resolved import City
from casewright.source.pictures import MAP_ON_SCREEN


class House(Part):
    """Where an address lies."""

    address: str = Field(description="The address.")
    x: float = Field(description="Its centre's distance from the left edge.")
    y: float = Field(description="Its centre's distance from the top edge.")
    path: str | None = optional("Its outline, as SVG path data.")
    landmark: str | None = optional("The name of the landmark that it is.")
    star: str | None = optional("The outline of a landmark's mark, as SVG path data.")


class Shape(Part):
    """A layer of the map, under the houses. The ground left between blocks is the streets."""

    kind: str = Field(
        description="water, bridge, pier, park or block, to fill, or railway, to stroke. "
        "Skip a kind that you do not know."
    )
    path: str = Field(description="Its outlines, as SVG path data.")
    district: str | None = optional("The letter of the district that it belongs to.")


class Label(Part):
    """Words on the map, over the houses."""

    kind: str = Field(description="What it names: district, street, park or water.")
    text: str = Field(description="The words.")
    x: float = Field(description="Their centre's distance from the left edge.")
    y: float = Field(description="Their centre's distance from the top edge.")
    size: float = Field(description="Their type size.")
    angle: float = optional("The degrees that they are turned clockwise about their centre.", 0)


class Map(Part):
    """The map. With an `image`, distances are percent of that picture's width and height."""

    width: float = Field(description="Its width, in the unit of all its distances and sizes.")
    height: float = Field(description="Its height.")
    image: str | None = optional("The author's own map, as a path from the bundle's folder.")
    lettering: float | None = optional("The type size at which every address fits its outline.")
    shapes: list[Shape] = Field(description="The layers, from the bottom up.")
    houses: list[House] = Field(description="The houses.")
    labels: list[Label] = Field(description="The names of districts, streets, parks and waters.")


def map_part(city: City, catalogue: Catalogue, bundler: Bundler) -> Map:
    landmarks: dict[str, str] = {each.address: each.name for each in city.landmarks}
    if city.map and (image := bundler.image(city.map.image, MAP_ON_SCREEN)):
        houses = [
            House(
                address=house.address, x=house.x, y=house.y, landmark=landmarks.get(house.address)
            )
            for house in city.map.houses
        ]
        return Map(width=100, height=100, image=image, shapes=[], houses=houses, labels=[])
    # In a mission of another language, a bundle's streets keep the city's names.
    drawn = citymap.draw_city(city, catalogue if catalogue.language == city.language else None)
    return Map(
        width=drawn.width,
        height=drawn.height,
        lettering=HOUSE_LETTERING,
        shapes=[shape for shape in _shapes(drawn) if shape.path],
        houses=[
            House(
                address=house.address,
                x=house.centre[0],
                y=house.centre[1],
                path=_outlines([house.outline]),
                landmark=landmarks.get(house.address),
                star=_outlines([star(house.door)]) if house.address in landmarks else None,
            )
            for house in drawn.houses
        ],
        labels=[
            Label(
                kind=kind,
                text=label.text,
                x=label.at[0],
                y=label.at[1],
                size=round(label.size, 2),
                angle=round(label.angle, 2),
            )
            for kind, label in _labels(drawn)
            if label
        ],
    )


def _shapes(drawn: citymap.CityMap) -> Iterator[Shape]:
    # Waters overlap, and outlines of one path would cut holes in each other.
    for water in drawn.waters:
        yield Shape(kind="water", path=_outlines([water.outline]))
    yield Shape(kind="bridge", path=_outlines(drawn.bridges))
    yield Shape(kind="pier", path=_outlines(drawn.piers))
    yield Shape(kind="railway", path=_line(drawn.railway))
    yield Shape(kind="park", path=_outlines(park.outline for park in drawn.parks))
    for district in drawn.districts:
        yield Shape(kind="block", path=_outlines(district.blocks), district=district.letter)


def _labels(drawn: citymap.CityMap) -> Iterator[tuple[str, citymap.Label | None]]:
    yield from (("water", water.label) for water in drawn.waters)
    yield from (("park", park.label) for park in drawn.parks)
    yield from (("street", label) for street in drawn.streets for label in street.labels)
    yield from (("district", district.label) for district in drawn.districts)


def _line(points: Iterable[citymap.Point]) -> str:
    return "".join(f"{'L' if at else 'M'}{x:g} {y:g}" for at, (x, y) in enumerate(points))


def _outlines(polygons: Iterable[citymap.Polygon]) -> str:
    return "".join(f"{_line(polygon)}Z" for polygon in polygons if polygon)
