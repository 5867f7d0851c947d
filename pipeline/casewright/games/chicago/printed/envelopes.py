"""Nets of envelopes: a closing flap, a front with a glue tab at each side, and a back."""

from dataclasses import dataclass

from casewright.games.chicago.citymap import Point
from casewright.games.chicago.printed.svg import lines, shapes
from casewright.printing.options import Size

# Millimetres by which the inside exceeds its content, each way.
EASE = 4.0
_FLAP = 20.0
_TAB = 8.0


@dataclass(frozen=True)
class Panel:
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Net:
    width: float
    height: float
    cut: str
    folds: str
    flap: str
    tabs: str
    front: Panel
    back: Panel


def envelope_for(content: Size, ease: float = EASE) -> Net:
    """It opens along the content's longer side, and its front lies as the content does."""
    upright = content[0] <= content[1]
    deep, long = min(content) + ease, max(content) + ease
    mouth, bottom, end = _FLAP, _FLAP + deep, _FLAP + 2 * deep
    near, far = _TAB, _TAB + long

    def turned(*points: Point) -> list[Point]:
        return [(a, b) if upright else (b, a) for a, b in points]

    def panel(start: float) -> Panel:
        corner, size = turned((start, near), (deep, long))
        return Panel(*corner, *size)

    flap = turned((mouth, far), (0, far - 14), (0, near + 14), (mouth, near))
    first_tab = turned((mouth, near), (mouth + 6, 0), (bottom - 6, 0), (bottom, near))
    back = turned((end - 3, near + 1), (end - 3, far - 1))
    last_tab = turned(
        (bottom, far), (bottom - 6, far + _TAB), (mouth + 6, far + _TAB), (mouth, far)
    )
    [(width, height)] = turned((end - 3, far + _TAB))
    return Net(
        width,
        height,
        cut=shapes([*flap, *first_tab, *back, *last_tab]),
        folds=shapes(turned((mouth, near), (bottom, near), (bottom, far), (mouth, far))),
        flap=lines(flap),
        tabs=lines(first_tab, last_tab),
        front=panel(mouth),
        back=panel(bottom),
    )
