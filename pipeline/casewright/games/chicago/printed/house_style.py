"""What all Chicago pages share: the templates, the inks and the size of a book."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.catalogue.catalogue import Catalogue
from casewright.looks.tokens import Tokens
from casewright.printing.options import PrintOptions, Size
from casewright.printing.printable import Section, TemplateSet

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


def inks(colours: Mapping[str, str]) -> Inks:
    """Gives the tokens the names by which templates know them."""
    return Inks(
        dark=colours["dark"],
        gold=colours["accent"],
        red=colours["signal"],
        ground=colours["tint"],
        glow=colours["accent-light"],
        solid=colours["solid"],
        **{name: colours[name] for name in ("sun", "haze", "water", "park", "yard")},
        districts=tuple(
            (colours[f"homes-{number}"], colours[f"district-{number}"], colours[f"name-{number}"])
            for number in range(1, 7)
        ),
    )


def _drawing_context(tokens: Tokens) -> Mapping[str, object]:
    return {"ink": inks(tokens.colours)}


def template_set(*stylesheets: str) -> TemplateSet:
    return TemplateSet(TEMPLATES, ("chicago.css", *stylesheets), _drawing_context)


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
    return Section(name, template, context or {}, size=book_size(options), **settings)


def book_template_set(stylesheet: str, options: PrintOptions) -> TemplateSet:
    return template_set("bound.css", stylesheet, *["booklet.css"] * options.booklet)


def has_backs(options: PrintOptions) -> bool:
    """Whether loose sheets are printed on both sides, so that what is cut needs a blank back."""
    return not options.one_sided
