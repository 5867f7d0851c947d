"""The map under its time track. A city too large for one page gets a key map and an atlas."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from markupsafe import Markup

from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.citymap import CityMap, draw_city
from casewright.games.chicago.citymap.shapes import star
from casewright.games.chicago.printed.house_style import (
    TEMPLATES,
    Inks,
    inks,
    template_set,
    wording,
)
from casewright.games.chicago.printed.map_drawing import Window, drawing
from casewright.games.chicago.printed.svg import shapes
from casewright.games.chicago.printed.track import DIVISION_SIZE
from casewright.games.chicago.resolved import City
from casewright.looks.tokens import colours_of
from casewright.model.design import Design
from casewright.printing.markup import picture, words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document, Section, shrinking

# Millimetres a map unit, at which addresses are still 7 pt.
SMALLEST_SCALE = 0.69
# To stay on one page, the houses may shrink this far around their addresses.
_SMALLEST_ON_ONE_PAGE = 0.6
_WIDTH = 190.0
# What margins, the track or a heading, and the key take of the paper's height.
_BESIDE_MAP, _BESIDE_SHEET = 68.0, 37.0
# Neighbouring sheets share more than a house's width, so that each house is whole on one.
_OVERLAP = 26.0
# The landmarks under the map: the most lines, a line's letters, and its height in millimetres.
_LEGEND_LINES, _LEGEND_LETTERS, _LEGEND_LEADING = 4, 105, 3.8
_KEYS_ON_THE_MAP = ("map", "districts", "landmarks", "streets", "avenues", "parks")


@dataclass(frozen=True)
class Sheet:
    number: int
    window: Window
    # The numbers of the sheets beyond its edges, by compass point.
    neighbours: dict[str, int]


def city_map(
    city: City, catalogue: Catalogue, options: PrintOptions, design: Design | None
) -> Document:
    t, ink = wording(catalogue), inks(colours_of(design, TEMPLATES, options.theme == "ink-saver"))
    starred = {each.address for each in city.landmarks}
    legend, legend_height = _legend(city)
    tall = options.paper_mm[1] - _BESIDE_MAP - legend_height
    first: dict[str, object] = {
        "title": words(city.title, (*city.path, "title")),
        "division": DIVISION_SIZE,
        "room": (_WIDTH, tall),
        "starred": starred,
        "landmarks": legend,
        "star": shapes(star((0, 0))),
    }
    atlas = []
    if city.map:
        first["own"] = picture(city.map.image, (*city.path, "map", "image"))
        first["image"] = city.map.image
        first["pins"] = [(house.address, house.x, house.y) for house in city.map.houses]
    else:
        drawn = draw_city(city, catalogue)
        public = {entry.address for entry in city.listings if entry.category}
        scale = min(_WIDTH / drawn.width, tall / drawn.height)
        room = (_WIDTH, options.paper_mm[1] - _BESIDE_SHEET)
        # Naming landmarks does not turn one page into an atlas.
        roomiest = min(_WIDTH / drawn.width, (tall + legend_height) / drawn.height)
        sheets = _sheets(drawn, room) if roomiest < _SMALLEST_ON_ONE_PAGE else []
        whole = Window(0, 0, drawn.width, drawn.height, scale)
        first |= {"map": drawing(drawn, whole, public, starred, ink, not sheets), "sheets": sheets}
        atlas = [
            _atlas_page(sheet, drawing(drawn, sheet.window, public, starred, ink, True), ink, t)
            for sheet in sheets
        ]
    page = Section(
        "map",
        "map.html",
        first,
        fixed=True,
        sizes=shrinking(15)[::2],
        path=city.path,
        shows=[(*city.path, key) for key in _KEYS_ON_THE_MAP],
    )
    return Document("map.pdf", f"{city.title}: {t['map']}", template_set("map.css"), [page, *atlas])


def _atlas_page(sheet: Sheet, part: dict[str, Any], ink: Inks, t: Mapping[str, str]) -> Section:
    # The key shows the first colours of its inks, so those of a district on this sheet come first.
    here = [district["colours"] for district in part["districts"] if district["houses"]]
    key_ink = replace(ink, districts=(*here, *ink.districts))
    return Section(
        f"sheet-{sheet.number}",
        "map_sheet.html",
        {"map": part, "sheet": sheet, "key_ink": key_ink},
        fixed=True,
        bookmark=t["sheet_number"].format(number=sheet.number),
    )


def _legend(city: City) -> tuple[list[tuple[Markup, str]], float]:
    """The landmarks to name under the map, and the height that they take."""
    if not city.landmarks:
        return [], 0
    lines = ceil(
        sum(len(each.name + each.address) + 5 for each in city.landmarks) / _LEGEND_LETTERS
    )
    if lines > _LEGEND_LINES:
        # The directory names them all.
        return [], _LEGEND_LEADING
    in_order = sorted(city.landmarks, key=lambda each: each.address.in_order)
    named = [(words(each.name, (*each.path, "name")), str(each.address)) for each in in_order]
    return named, lines * _LEGEND_LEADING


def _sheets(drawn: CityMap, room: tuple[float, float]) -> list[Sheet]:
    def cut(length: float, paper: float) -> tuple[int, float]:
        count = ceil((length - _OVERLAP) / (paper / SMALLEST_SCALE - _OVERLAP))
        return count, (length - _OVERLAP) / count + _OVERLAP

    (columns, width), (rows, height) = cut(drawn.width, room[0]), cut(drawn.height, room[1])
    scale = min(room[0] / width, room[1] / height)
    sheets = []
    for index in range(rows * columns):
        row, column = divmod(index, columns)
        window = Window(
            column * (width - _OVERLAP), row * (height - _OVERLAP), width, height, scale
        )
        beyond = {
            "north": (row > 0, -columns),
            "west": (column > 0, -1),
            "east": (column < columns - 1, 1),
            "south": (row < rows - 1, columns),
        }
        neighbours = {side: index + 1 + step for side, (there, step) in beyond.items() if there}
        sheets.append(Sheet(index + 1, window, neighbours))
    return sheets
