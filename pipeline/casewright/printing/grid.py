"""Where cards lie on a sheet. Lengths are in millimetres, from the bottom left."""

from dataclasses import dataclass

from casewright.printing.options import PrintOptions, Size

# Home printers lose a quarter of an inch at each edge. Nothing is drawn closer than this.
UNPRINTABLE = 6.6
# Between the cards and the paper's edge: room for the crop marks, and above, for the caption too.
LEAST_MARGIN, _LEAST_TOP_MARGIN = 9, 12.5
# Between a fold and the cards on either side of it.
FOLD_GAP = 3


@dataclass(frozen=True)
class Grid:
    """Cards that touch, centred on the paper."""

    paper: Size
    card: Size
    columns: int
    rows: int

    @property
    def landscape(self) -> bool:
        return self.paper[0] > self.paper[1]

    @property
    def left(self) -> float:
        return (self.paper[0] - self.columns * self.card[0]) / 2

    @property
    def top(self) -> float:
        return (self.paper[1] + self.rows * self.card[1]) / 2


def grid_for(options: PrintOptions, card: Size, upright: bool = False) -> Grid:
    """Chooses portrait paper, unless landscape holds more cards. A fold has one row of fronts."""
    grids = []
    for paper in (options.paper_mm, options.paper_mm[::-1]):
        width, height = paper[0] - 2 * LEAST_MARGIN, paper[1] - 2 * _LEAST_TOP_MARGIN
        rows = int(height // card[1])
        if options.layout == "fold":
            rows = int(2 * (card[1] + FOLD_GAP) <= height)
        grids.append(Grid(paper, card, int(width // card[0]), rows))
    if upright and options.layout != "fold":
        return grids[0]
    return max(grids, key=lambda grid: grid.columns * grid.rows)


def backs_are_turned(grid: Grid, options: PrintOptions) -> bool:
    """Whether the printer turns the sheet over its top edge rather than over its side."""
    return grid.landscape == (options.flip == "long")
