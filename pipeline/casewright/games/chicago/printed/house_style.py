"""What all Chicago pages share: the templates, the inks and the size of a book."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.catalogue.catalogue import Catalogue
from casewright.printing.options import PrintOptions, Size
from casewright.printing.printable import Look, Section

TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Inks:
    """Colours for drawings, which stylesheets do not reach."""

    dark: str
    gold: str
    red: str
    ground: str
    glow: str
    sun: str
    haze: str
    # Large dark shapes, which the ink saver only outlines.
    solid: str
    water: str
    park: str
    yard: str
    # For each district in turn: its houses, its organisations' houses, and its name.
    districts: tuple[tuple[str, str, str], ...]


_COLOUR = Inks(
    dark="#14343a",
    gold="#b3852c",
    red="#92261e",
    ground="#fbf4e1",
    glow="#f3dfa9",
    sun="#e6bd58",
    haze="#8fada5",
    solid="#14343a",
    water="#b4d3d2",
    park="#c3d4a0",
    yard="#e6dcc3",
    districts=(
        ("#f6e0a0", "#e6bd58", "#7a5710"),
        ("#d3e0e8", "#9dbbd0", "#27506b"),
        ("#f3cdbd", "#e29f88", "#92261e"),
        ("#ddd5e6", "#b9a8cd", "#54406f"),
        ("#d5e6d3", "#a0c5a3", "#2c5c38"),
        ("#ecd6b8", "#d3ad7b", "#6e4517"),
    ),
)
_SAVER = Inks(
    dark="#222",
    gold="#777",
    red="#222",
    ground="#fff",
    glow="#fff",
    sun="#fff",
    haze="#fff",
    solid="#fff",
    water="#f2f2f2",
    park="#fff",
    yard="#fff",
    districts=(("#fff", "#e4e4e4", "#222"),),
)


def inks(options: PrintOptions) -> Inks:
    return _SAVER if options.theme == "ink-saver" else _COLOUR


def look(*stylesheets: str) -> Look:
    return Look(TEMPLATES, ("chicago.css", *stylesheets))


def wording(catalogue: Catalogue) -> Mapping[str, str]:
    return catalogue.labels(TEMPLATES)


def book_size(options: PrintOptions) -> Size:
    """A booklet's pages are laid out at half the paper, so that its type is not shrunk."""
    width, height = options.paper_mm
    return (height / 2, width) if options.booklet else (width, height)


def book_pages(
    options: PrintOptions,
    name: str,
    template: str,
    context: Mapping[str, object] | None = None,
    **settings: Any,
) -> Section:
    context = {"ink": inks(options), **(context or {})}
    return Section(name, template, context, size=book_size(options), **settings)


def book_look(stylesheet: str, options: PrintOptions) -> Look:
    return look("bound.css", stylesheet, *["booklet.css"] * options.booklet)


def has_backs(options: PrintOptions) -> bool:
    """Whether loose sheets are printed on both sides, so that what is cut needs a blank back."""
    return not options.one_sided
