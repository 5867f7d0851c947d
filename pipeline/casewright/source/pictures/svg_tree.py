"""An SVG as a tree with plain tag names, and the properties that its elements inherit."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

Style = Mapping[str, str]

SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
XLINK, XML = "http://www.w3.org/1999/xlink", "http://www.w3.org/XML/1998/namespace"
NUMBER = re.compile(r"[-+]?(?:[0-9]*\.)?[0-9]+(?:[eE][-+]?[0-9]{1,2})?")
DEFAULT_FONT_SIZE = 16.0

_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_INHERITED = (
    *("font-size", "font-family", "font-weight", "font-style", "line-height", "letter-spacing"),
    *("text-anchor", "text-align", "white-space", "color", "paint-order", "stroke", "stroke-width"),
)


def length(value: str | None, default: float = 0, em: float = DEFAULT_FONT_SIZE) -> float:
    """In user units. A percentage or a keyword gives the default."""
    words = (value or "").replace(",", " ").split()
    number = NUMBER.match(words[0]) if words else None
    unit = (
        {**_PIXELS, "em": em, "rem": DEFAULT_FONT_SIZE}.get(words[0][number.end() :])
        if number
        else None
    )
    return float(number[0]) * unit if number and unit else default


def properties(element: Element) -> dict[str, str]:
    """The element's attributes, overridden by its `style`."""
    declared = (each.partition(":") for each in element.get("style", "").split(";"))
    return element.attrib | {name.strip(): value.strip() for name, _, value in declared if value}


def inherited(element: Element, above: Style) -> dict[str, str]:
    own = properties(element)
    style = {
        **above,
        **{name: own[name] for name in _INHERITED if own.get(name, "inherit") != "inherit"},
    }
    size, typed = font_size(above), style.get("font-size", "")
    relative = size * length(typed[:-1], 100) / 100 if typed.endswith("%") else size
    return style | {"font-size": f"{length(typed, relative, size):f}"}


def font_size(style: Style) -> float:
    return length(style.get("font-size"), DEFAULT_FONT_SIZE)


def styled(element: Element, above: Style) -> Iterator[tuple[Element, Element, Style]]:
    """Each descendant with its parent and its inherited properties. The caller may change it."""
    style = inherited(element, above)
    for child in list(element):
        yield element, child, inherited(child, style)
        yield from styled(child, style)


def href(element: Element) -> str:
    return element.get("href") or element.get("xlink:href", "")


def by_reference(root: Element) -> dict[str, Element]:
    return {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}


def become_group(element: Element, children: list[Element], dropped: tuple[str, ...] = ()) -> None:
    element.tag, element.text, element[:] = "g", None, children
    for name in dropped:
        element.attrib.pop(name, None)
