"""What a game wants printed: a deck or a document for each PDF.

Neighbours of the same name are joined into one file.

A template gives the content of `<body>`. Besides its own context it sees `t` (the labels),
`language`, `options`, `look` (the tokens), `width` and `height` (mm), and the functions of
`markup.py` and `pictures_and_tables.py`.
docs/stylesheets.md lists the attributes that steer fitting.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from casewright.diagnostics import KeyPath
from casewright.looks.tokens import Tokens
from casewright.printing.options import Size

SMALLEST_TYPE = 7.0
# The templates that all games share.
SHARED = Path(__file__).parent / "templates"


def our_file(name: str, folder: Path, look: str) -> Path | None:
    """Finds a template or an asset of a game or of all games. A look's own version goes first."""
    places = [each for home in (folder, SHARED) for each in (home / look, home) if each.is_dir()]
    files = (file for place in places for file in place.iterdir())
    return next((file for file in files if file.name == name and file.is_file()), None)


def shrinking(largest: float, smallest: float = SMALLEST_TYPE) -> tuple[float, ...]:
    """Returns type sizes in points, from the largest down in half points."""
    return tuple(largest - step / 2 for step in range(max(0, int((largest - smallest) * 2)) + 1))


@dataclass(frozen=True)
class TemplateSet:
    """A game's folder of templates, stylesheets and SVG symbols.

    A name that is not there is looked up among the shared templates.
    """

    folder: Path
    stylesheets: tuple[str, ...] = ()
    # Gives the names that all of its templates see, besides the usual ones.
    context: Callable[[Tokens], Mapping[str, object]] | None = None


@dataclass(frozen=True)
class Scramble:
    """Random letters in red and orange that hide pale blue text from the naked eye."""

    # Millimetres left free at the top, right, bottom and left.
    inset: tuple[float, float, float, float]
    type_size: float


@dataclass(frozen=True)
class Face:
    """One side of a card. `<body>` has the card's trimmed size."""

    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    # The values of 1rem to try, in points. The first at which everything fits is taken.
    sizes: tuple[float, ...] = (10,)
    # Drawn first. Equal layers are laid out and stored once for the whole deck.
    under: Sequence["Face | Scramble"] = ()
    # Blend with what is under it, as one ink over another.
    multiply: bool = False
    # A front that runs on to further cards of the same id, within the margins of its `@page`
    # rule. The back and the layers of each see `part` and `parts`.
    flows: bool = False
    # Where findings go that belong to no marked text.
    path: KeyPath = ()


@dataclass(frozen=True)
class Card:
    id: str
    front: Face
    back: Face
    # Secret cards share no sheet with others, and their sheets carry a warning.
    secret: bool = False


@dataclass(frozen=True)
class Deck:
    name: str
    title: str
    template_set: TemplateSet
    cards: Sequence[Card]
    # The side that spoils nothing, and so lies face up for cutting.
    cut_from: Literal["front", "back"] = "back"
    # Default: the card size of the options.
    size: Size | None = None
    # Duplex sheets stay upright even if more cards would fit across.
    upright: bool = False


@dataclass(frozen=True)
class Section:
    """Pages that are laid out, and remembered, on their own. `<body>` has the class of its
    template's stem; margins come from the stylesheet's `@page` rules."""

    id: str
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    # Default: the paper of the options.
    size: Size | None = None
    landscape: bool = False
    # Exactly one page without margins, which `<body>` fills. What does not fit is an overflow.
    fixed: bool = False
    # As for a Face.
    sizes: tuple[float, ...] = (10,)
    # Elements with the CSS property `bookmark-level` are listed below it.
    bookmark: str | None = None
    # Only then are `@page :left` and `:right` sure to be true.
    starts_right: bool = False
    # Its last page has a blank back, even as the last of the document.
    ends_right: bool = False
    # In a booklet, spare pages go in front of it: so the last section ends on the last
    # sheet, but not on the back cover.
    padded_before: bool = False
    # Whether the document's `folio` is drawn on its pages.
    numbered: bool = True
    # A fixed section, such as a table of contents, that sees `first_pages`: page by section id.
    lists_pages: bool = False
    # Drawn over each of its pages.
    over: Sequence[Face | Scramble] = ()
    path: KeyPath = ()
    # Further parts of the case for which this is the page to look at, as the map is for a street.
    shows: Sequence[KeyPath] = ()


@dataclass(frozen=True)
class Document:
    name: str
    title: str
    template_set: TemplateSet
    sections: Sequence[Section]
    # A fixed template drawn over each numbered page. It sees `page` and `right`.
    folio: str | None = None
    # A fixed template for pages that are only inserted. Default: an empty page.
    filler: str | None = None
    pad_to_even: bool = False
    # Whether the `booklet` option imposes it.
    booklet: bool = False


Printable = Deck | Document
