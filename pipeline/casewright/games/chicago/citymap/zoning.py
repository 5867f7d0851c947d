"""Which district lies where, and how much land it gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil, sqrt

from casewright.catalogue.input_words import spellings
from casewright.games.chicago.citymap.shapes import STREET_WIDTH
from casewright.games.chicago.resolved import District

# Height to width: what a portrait page leaves under the time track.
PROPORTION = 1.16
MARGIN = 4.0
HEADING = 9.0
RIVER_GAP = 15.0
RAIL_GAP = 8.0
BAND = 17.0 + STREET_WIDTH
_NARROWEST_COLUMN = 44.0
# Land beyond the houses' own, for cross streets, parks and bends of the river.
_SLACK = 1.3


@dataclass(frozen=True)
class Zoning:
    """Districts stand in up to three columns. The river runs west of the middle one."""

    west: list[District]
    middle: list[District]
    east: list[District]

    @property
    def columns(self) -> list[list[District]]:
        return [column for column in (self.west, self.middle, self.east) if column]

    def column_widths(self, width: float) -> list[float]:
        land = width - MARGIN - RIVER_GAP - RAIL_GAP - lake_width(width)
        needs = [sum(frontage(district) + 60 for district in column) for column in self.columns]
        spare = land - _NARROWEST_COLUMN * len(needs)
        wishes = [max(land * need / sum(needs) - _NARROWEST_COLUMN, 1e-6) for need in needs]
        return [_NARROWEST_COLUMN + spare * wish / sum(wishes) for wish in wishes]

    def size(self) -> tuple[float, float]:
        """The smallest map of our proportion that holds every house."""
        area = sum(frontage(district) for column in self.columns for district in column) * BAND / 2
        width = max(80 + _NARROWEST_COLUMN * len(self.columns), sqrt(area / PROPORTION))
        while self._height(width) > width * PROPORTION:
            width *= 1.01
        return round(width), round(width * PROPORTION)

    def _height(self, width: float) -> float:
        return max(
            sum(least_height(district, across) for district in column)
            + RIVER_GAP * self.has_river_mouth(column)
            + MARGIN
            for column, across in zip(self.columns, self.column_widths(width), strict=True)
        )

    def has_river_mouth(self, column: list[District]) -> bool:
        return column is self.middle and len(column) > 1 and not self.east


def zone(districts: Sequence[District]) -> Zoning:
    def take(*sides: str) -> list[District]:
        spelt = map("".join, product(*(spellings(f"compass.{side}") for side in sides)))
        return [left.pop(letters) for letters in spelt if letters in left]

    left = {district.letter: district for district in reversed(districts)}
    north, south, west, east, centre = map(take, ("north", "south", "west", "east", "centre"))
    north_west, north_east = take("north", "west"), take("north", "east")
    south_west, south_east = take("south", "west"), take("south", "east")
    west, east = north_west + west, north_east + east
    for district in reversed(left.values()):
        loads = [(_load(north + centre + south) / 2, centre), (_load(west + south_west), west)]
        if east or south_east or len(districts) > 7:
            loads.append((_load(east + south_east), east))
        min(loads, key=lambda load: load[0])[1].append(district)
    west, east = west + south_west, east + south_east
    middle = north + centre + south
    if middle:
        return Zoning(west, middle, east)
    return Zoning(west, east, []) if east else Zoning([], west, [])


def lot_width(district: District) -> float:
    return 4.2 + 2.0 * max(3, len(f"{district.letter}{district.houses}"))


def frontage(district: District) -> float:
    return district.houses * lot_width(district) * _SLACK


def least_height(district: District, width: float) -> float:
    return HEADING + BAND * ceil(frontage(district) / (2 * width))


def lake_width(width: float) -> float:
    return 12 + width * 0.06


def _load(districts: list[District]) -> int:
    return sum(district.houses + 10 for district in districts)
