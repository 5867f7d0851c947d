"""Where a picture will be shown, and what comes of preparing it."""

from typing import NamedTuple

_PIXELS_A_MM = 300 / 25.4


class Target(NamedTuple):
    # The pixels that a photo keeps at least, on its long and its short side. None keeps all.
    pixels: tuple[int, int] | None
    # The PDF engine reads less of SVG than a browser does, and no colour profiles.
    printed: bool = False


class Prepared(NamedTuple):
    content: bytes
    # The features of a drawing that will not show, in an author's words.
    unsupported: tuple[str, ...] = ()


ON_SCREEN = Target((1600, 800))
# Players zoom into a map.
MAP_ON_SCREEN = Target((3200, 1600))


def on_paper(page: tuple[float, float] | None) -> Target:
    """Enough pixels to fill a page of these millimetres at 300 dpi."""
    if page is None:
        return Target(None, printed=True)
    return Target((round(max(page) * _PIXELS_A_MM), round(min(page) * _PIXELS_A_MM)), printed=True)
