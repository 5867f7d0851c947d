"""The net of a tuck box. Lengths are in millimetres, from the top left of the page."""

import itertools
import math
from dataclasses import dataclass
from typing import NamedTuple

from casewright.printing.grid import UNPRINTABLE
from casewright.printing.options import Size

Point = tuple[float, float]
Line = tuple[Point, Point]

# Room around the cards, and on top of them for the folded sheets.
CLEARANCE, SPARE_DEPTH = 1.5, 3
# The top of the page is kept for the instructions.
NOTE_HEIGHT = 34
MARGIN = UNPRINTABLE + 1
_LEAST_DEPTH = 9
_TAB, _TUCK, _DUST_FLAP = 9, 15, 18


class Panel(NamedTuple):
    """A part between folds, as the rectangle around it and its corners in clockwise order."""

    # front, back, side, lid, floor, tuck, dust or tab
    kind: str
    x: float
    y: float
    width: float
    height: float
    corners: tuple[Point, ...]


@dataclass(frozen=True)
class Piece:
    """What is cut from one sheet."""

    panels: tuple[Panel, ...]

    @property
    def folds(self) -> list[Line]:
        """The edges that two panels share."""
        edges = self._edges()
        return [(a, b) for a, b in edges if (b, a) in edges and a < b]

    @property
    def cuts(self) -> list[Line]:
        edges = self._edges()
        return [(a, b) for a, b in edges if (b, a) not in edges]

    def _edges(self) -> list[Line]:
        rounds = ((*each.corners, each.corners[0]) for each in self.panels)
        return [edge for corners in rounds for edge in itertools.pairwise(corners)]


@dataclass(frozen=True)
class Net:
    # Width, height and depth.
    inside: tuple[float, float, float]
    pieces: tuple[Piece, ...]
    # How many such boxes the cards need.
    copies: int


def net_for(card: Size, count: int, thickness: float, paper: Size) -> Net:
    """Returns one piece if that fits the paper, or else two halves, or else a box for a share."""
    width, height = (round(side + CLEARANCE, 1) for side in card)
    for copies in itertools.count(1):
        stack = math.ceil(count / copies) * thickness
        depth = max(_LEAST_DEPTH, math.ceil(stack + SPARE_DEPTH))
        inside = (width, height, depth)
        for rows in ([("back", "front")], [("front",), ("back",)]):
            pieces = tuple(filter(None, (_piece(faces, inside, paper) for faces in rows)))
            if len(pieces) == len(rows):
                return Net(inside, pieces, copies)
        if copies >= count:
            break
    raise ValueError("The paper is too small for a box around even one card.")


def _piece(faces: tuple[str, ...], inside: tuple[float, float, float], paper: Size) -> Piece | None:
    """Sets a tab, and each face with its side, in a row. Returns None if that does not fit."""
    width, height, depth = inside
    # The lid hangs on the back and the floor on the front, so that neither hides the cover.
    dust, closure = min(_DUST_FLAP, depth + 4), depth + _TUCK
    above, below = (closure if face in faces else dust for face in ("back", "front"))
    across, down = _TAB + len(faces) * (width + depth), above + height + below
    room = paper[1] - NOTE_HEIGHT - MARGIN
    if across > paper[0] - 2 * MARGIN or down > room:
        return None
    x, top = (paper[0] - across) / 2 + _TAB, NOTE_HEIGHT + (room - down) / 2 + above
    bottom = top + height
    panels = [_panel("tab", (x - _TAB, top + 4), (x, top), (x, bottom), (x - _TAB, bottom - 4))]
    for face in faces:
        panels += [_flap(face, x, width, top, height), _flap("side", x + width, depth, top, height)]
        kind, edge, way = ("lid", top, -1) if face == "back" else ("floor", bottom, 1)
        # The floor's flap is glued, so that the weight of the cards cannot open it.
        end = "tuck" if face == "back" else "tab"
        panels += [
            _flap(kind, x, width, edge, way * depth),
            _flap(end, x, width, edge + way * depth, way * _TUCK, 4),
            _flap("dust", x + width, depth, top, -dust, 2),
            _flap("dust", x + width, depth, bottom, dust, 2),
        ]
        x += width + depth
    return Piece(tuple(panels))


def _flap(kind: str, x: float, width: float, y: float, reach: float, taper: float = 0) -> Panel:
    """Makes a panel that reaches up or down from an edge, and narrows by `taper` at each side."""
    far = y + reach
    corners = [(x, y), (x + width, y), (x + width - taper, far), (x + taper, far)]
    if kind == "tuck":
        # Square shoulders make it grip.
        corners[2:] = [(x + width, y + reach / 2), *corners[2:], (x, y + reach / 2)]
    return _panel(kind, *(corners if reach > 0 else corners[::-1]))


def _panel(kind: str, *corners: Point) -> Panel:
    rounded = tuple((round(x, 3), round(y, 3)) for x, y in corners)
    xs, ys = zip(*rounded, strict=True)
    width, height = (round(max(each) - min(each), 3) for each in (xs, ys))
    return Panel(kind, min(xs), min(ys), width, height, rounded)
