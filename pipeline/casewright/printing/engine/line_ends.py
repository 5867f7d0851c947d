"""Lets a line stick out by a hair rather than break too early.

Pango fits a line with its last space, against which a comma is kerned. Without that space the line
can be a hair too wide, and WeasyPrint would then go back to a break before the last bold word.
"""

from typing import Any

from weasyprint.layout import inline, preferred

_PIXELS_OF_GRACE = 1.2


def _room_at_the_end(context: Any, box: Any) -> float:
    return float(preferred.trailing_whitespace_size(context, box)) + _PIXELS_OF_GRACE


def forgive_kerning() -> None:
    inline.trailing_whitespace_size = _room_at_the_end
