"""A colour as an author writes it, as a name or a code of CSS, or with `rgb()` or `hsl()`."""

import re
from typing import Annotated

from pydantic import AfterValidator

from casewright.diagnostics.wording import nearest, quoted
from casewright.model.invalid import Invalid
from casewright.model.scalars import Text, bare

_HINT = 'Write a name such as navy, or a code in quotes such as "#14283f".'
_LONGEST = 100


def _read_colour(typed: str) -> str:
    """Returns the colour as `#rrggbb`."""
    from tinycss2.color3 import _EXTENDED_COLOR_KEYWORDS
    from tinycss2.color4 import Color, parse_color

    text = bare(typed)
    colour = parse_color(text) if len(text) <= _LONGEST else None
    if not isinstance(colour, Color):
        guess = nearest(text[:_LONGEST], [name for name, _ in _EXTENDED_COLOR_KEYWORDS])
        if re.fullmatch(r"(?:[0-9a-fA-F]{3}){1,2}", text):
            guess = f'"#{text}"'
        hint = f"Did you mean {guess}?" if guess else _HINT
        raise Invalid(f"{quoted(text)} is not a colour.", hint)
    if colour.alpha < 1:
        raise Invalid(f"{quoted(text)} lets the paper show through.", "Choose a paler colour.")
    try:
        shares = colour.to("srgb").coordinates
    except NotImplementedError:
        raise Invalid(f"{quoted(text)} is in a notation that we cannot print.", _HINT) from None
    return "#" + "".join(f"{round(255 * min(1, max(0, each or 0))):02x}" for each in shares)


Colour = Annotated[Text, AfterValidator(_read_colour)]
