"""The pictures that Tabletop Simulator loads: grids of cards, and single pages."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from PIL import Image

from casewright.exports.raster import CardPages, Page, png
from casewright.printing.options import BLEED

LARGEST_SIDE = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
# 234 dpi: 7 by 5 poker cards just fill a sheet, and the smallest type stays sharp.
_PIXELS_A_MM = 9.21
_PAGE_PIXELS_A_MM = 7
_HIDDEN_FACE = (60, 60, 64)


@dataclass(frozen=True)
class Slot:
    sheet: int
    index: int

    @property
    def card_id(self) -> int:
        return self.sheet * 100 + self.index


class Pictures:
    """Collects the files. Their names change with their content, since the game caches by URL."""

    def __init__(self, base_url: str) -> None:
        self.files: dict[str, bytes] = {}
        # The `CustomDeck` entry of each sheet, by its number.
        self.sheets: dict[int, dict[str, Any]] = {}
        self._base_url = base_url.rstrip("/")
        self._urls: dict[tuple[Page, ...], str] = {}

    def add_cards(self, cards: Sequence[CardPages]) -> list[Slot]:
        if not cards:
            return []
        width, height = (round(side * _PIXELS_A_MM) for side in cards[0].trimmed_size())
        most_columns = min(MOST_COLUMNS, LARGEST_SIDE // width)
        # The last slot is the face that other players see of a card in a hand.
        room = most_columns * min(MOST_ROWS, LARGEST_SIDE // height) - 1
        slots = []
        for start in range(0, len(cards), room):
            share, number = cards[start : start + room], len(self.sheets) + 1
            rows = max(2, ceil((len(share) + 1) / most_columns))
            grid = (max(2, ceil((len(share) + 1) / rows)), rows)
            self.sheets[number] = {
                "FaceURL": self._grid("fronts", [c.front for c in share], grid, (width, height)),
                "BackURL": self._grid("backs", [c.back for c in share], grid, (width, height)),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": False,
                "UniqueBack": True,
                "Type": 0,
            }
            slots += [Slot(number, index) for index in range(len(share))]
        return slots

    def add_page(self, name: str, page: Page) -> str:
        return self._add(name, page.image(_PAGE_PIXELS_A_MM))

    def _grid(
        self, name: str, pages: Sequence[Page], grid: tuple[int, int], cell: tuple[int, int]
    ) -> str:
        if tuple(pages) not in self._urls:
            sheet = Image.new("RGB", (grid[0] * cell[0], grid[1] * cell[1]), _HIDDEN_FACE)
            for index, page in enumerate(pages):
                row, column = divmod(index, grid[0])
                sheet.paste(page.image(_PIXELS_A_MM, cut=BLEED), (column * cell[0], row * cell[1]))
            self._urls[tuple(pages)] = self._add(name, sheet)
        return self._urls[tuple(pages)]

    def _add(self, name: str, image: Image.Image) -> str:
        content = png(image)
        file = f"{name}-{hashlib.sha256(content).hexdigest()[:12]}.png"
        self.files[file] = content
        return f"{self._base_url}/{file}"
