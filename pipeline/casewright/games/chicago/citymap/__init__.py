"""A city's map as plain geometry. Its shapes depend only on the districts."""

from casewright.games.chicago.citymap.layout import draw_city
from casewright.games.chicago.citymap.shapes import (
    Area,
    CityMap,
    House,
    Label,
    MapDistrict,
    Point,
    Polygon,
    Street,
)

__all__ = [
    "Area",
    "CityMap",
    "House",
    "Label",
    "MapDistrict",
    "Point",
    "Polygon",
    "Street",
    "draw_city",
]
