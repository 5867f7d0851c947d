"""Puts finished card faces on pages, with the marks to cut and fold by."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from casewright.printing.grid import FOLD_GAP, UNPRINTABLE, Grid, backs_are_turned
from casewright.printing.options import BLEED, PrintOptions
from casewright.printing.pdf_file import Page
from casewright.printing.rendered import POINTS_A_MM, RenderedPage, numbers

Side = Literal["front", "back"]
# Rendered pages from the bottom up, each with whether it multiplies.
Layers = tuple[tuple[RenderedPage, bool], ...]

CAPTION_HEIGHT = 3.5
_SHEET_BLEED = 2
# A crop mark's ends, measured from the cards. In a narrow margin it moves in over the bleed.
_MARK_NEAREST, _MARK_FARTHEST, _MARK_LENGTH = 0.6, 5.4, 3
_CROSS_ARM = 1.4


@dataclass(frozen=True)
class FinishedCard:
    id: str
    front: Layers
    back: Layers
    secret: bool


def single_pages(card: FinishedCard, size: tuple[float, float]) -> Iterator[Page]:
    bleed = BLEED * POINTS_A_MM
    for layers in (card.front, card.back):
        width, height = (side * POINTS_A_MM + 2 * bleed for side in size)
        page = Page(width, height, (card.id,), bleed)
        with _moved(page, BLEED, BLEED):
            _draw(page, layers)
        yield page


def sheet_page(
    cards: Sequence[FinishedCard],
    side: Side,
    grid: Grid,
    options: PrintOptions,
    caption: Layers,
    cut_here: bool,
) -> Page:
    page = _blank(grid, cards)
    width, height = grid.paper
    x, y, turned = 0.0, 0.0, False
    if side == "back":
        x, y, turned = options.offset[0], -options.offset[1], backs_are_turned(grid, options)
    with _moved(page, x + width * turned, y + height * turned, turned):
        cells = {}
        for index, card in enumerate(cards):
            row, column = divmod(index, grid.columns)
            cells[grid.columns - 1 - column if side == "back" else column, row] = getattr(
                card, side
            )
        _block(page, grid, grid.top, cells, crosses=cut_here)
        with _moved(page, grid.left, _caption_foot(grid, grid.top)):
            _draw(page, caption)
    return page


def fold_page(cards: Sequence[FinishedCard], grid: Grid, caption: Layers, cut_from: Side) -> Page:
    """Places the fronts above the fold, and each back upside down below its front."""
    page = _blank(grid, cards)
    width, height = grid.paper
    top = height / 2 + FOLD_GAP + grid.card[1]
    fronts = {(column, 0): card.front for column, card in enumerate(cards)}
    backs = {(grid.columns - 1 - column, 0): card.back for column, card in enumerate(cards)}
    _block(page, grid, top, fronts, crosses=cut_from == "front", open_below=False)
    with _moved(page, width, height, turned=True):
        _block(page, grid, top, backs, crosses=cut_from == "back", open_below=False)
    fold = _line(UNPRINTABLE, height / 2, width - UNPRINTABLE, height / 2)
    page.steps.append(f"q 0 G .4 w [4 3] 0 d {fold} S Q")
    with _moved(page, grid.left, _caption_foot(grid, top)):
        _draw(page, caption)
    return page


def _caption_foot(grid: Grid, top: float) -> float:
    return min(top + _MARK_FARTHEST, grid.paper[1] - UNPRINTABLE - CAPTION_HEIGHT)


def _mark_ends(room: float) -> tuple[float, float]:
    far = min(_MARK_FARTHEST, room)
    return max(_MARK_NEAREST, far - _MARK_LENGTH), far


def _blank(grid: Grid, cards: Sequence[FinishedCard]) -> Page:
    width, height = grid.paper
    return Page(
        width * POINTS_A_MM, height * POINTS_A_MM, tuple(dict.fromkeys(card.id for card in cards))
    )


def _block(
    page: Page,
    grid: Grid,
    top: float,
    cells: dict[tuple[int, int], Layers],
    crosses: bool,
    open_below: bool = True,
) -> None:
    width, height = grid.card
    for (column, row), layers in cells.items():
        left, right, above, below = (
            _SHEET_BLEED * ((column + across, row + down) not in cells)
            for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1))
        )
        with _moved(page, grid.left + column * width, top - (row + 1) * height):
            clip = _points(-left, -below, left + width + right, below + height + above)
            page.steps.append(f"{clip} re W n")
            _draw(page, layers)

    corners = sorted(
        {
            (grid.left + (column + across) * width, top - (row + down) * height)
            for column, row in cells
            for across in (0, 1)
            for down in (0, 1)
        }
    )
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    near, far = _mark_ends(_caption_foot(grid, top) - top)
    marks = [_line(x, ys[-1] + near, x, ys[-1] + far) for x in xs]
    if open_below:
        marks += [_line(x, ys[0] - near, x, ys[0] - far) for x in xs]
    near, far = _mark_ends(grid.left - UNPRINTABLE)
    marks += [_line(xs[0] - near, y, xs[0] - far, y) for y in ys]
    marks += [_line(xs[-1] + near, y, xs[-1] + far, y) for y in ys]
    if crosses:
        # The marks in the margin fall off with the first cut.
        arm = _CROSS_ARM
        marks += [_line(x - arm, y, x + arm, y) for x, y in corners]
        marks += [_line(x, y - arm, x, y + arm) for x, y in corners]
    # Black on white shows on any colour.
    lines = " ".join(marks)
    page.steps.append(f"q 1 G 1.5 w {lines} S 0 G .4 w {lines} S Q")


def _draw(page: Page, layers: Layers) -> None:
    for form, multiply in layers:
        page.draw(form, multiply)


@contextmanager
def _moved(page: Page, x: float, y: float, turned: bool = False) -> Iterator[None]:
    page.steps.append(f"q {'-1 0 0 -1' if turned else '1 0 0 1'} {_points(x, y)} cm")
    yield
    page.steps.append("Q")


def _line(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"{_points(x, y)} m {_points(to_x, to_y)} l"


def _points(*millimetres: float) -> str:
    return numbers(*(each * POINTS_A_MM for each in millimetres))
