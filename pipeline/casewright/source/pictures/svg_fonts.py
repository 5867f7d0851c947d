"""Gives each text of a drawing one of our fonts to fall back on, since system fonts never print."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

_DECLARATION = re.compile(r"(font-family\s*:)([^;{}!]+)")
_FONT_FACE = re.compile(r"(@font-face[^}]*)")
_PLAIN = "PT Sans"
_KINDS = {
    "PT Mono": re.compile(r"mono|courier|consol", re.IGNORECASE),
    "PT Serif": re.compile(r"(?<!sans.)serif|times|georgia|garamond|cambria", re.IGNORECASE),
}


def add_fallback_fonts(root: Element) -> None:
    if root.find(".//text") is not None:
        _rewrite_families(root, lambda families: [*families, _fallback(families)])


def put_printed_fonts_first(root: Element, find: Callable[[str], str | None]) -> list[str]:
    """Starts each list of families with the one that prints, and returns all of those.

    `find` gives the family of the case that has a name, if any.
    """
    printed: dict[str, None] = {}

    def rewritten(families: list[str]) -> list[str]:
        known = (find(each.strip("'\"")) for each in families)
        family = next(filter(None, known), None) or _fallback(families)
        printed.setdefault(family)
        return [font_alias(list(printed).index(family)), *families]

    _rewrite_families(root, rewritten)
    return list(printed)


def font_alias(index: int) -> str:
    """Our own names keep an author's out of the CSS."""
    return f"printed-{index}"


def _rewrite_families(root: Element, rewrite: Callable[[list[str]], list[str]]) -> None:
    def rewritten(typed: str) -> str:
        families = [each.strip() for each in typed.split(",")]
        return typed if families == ["inherit"] else ",".join(rewrite(families))

    def in_css(css: str) -> str:
        return _DECLARATION.sub(lambda found: found[1] + rewritten(found[2]), css)

    root.set("font-family", root.get("font-family", "sans-serif"))
    for element in root.iter():
        if families := element.get("font-family"):
            element.set("font-family", rewritten(families))
        if style := element.get("style"):
            element.set("style", in_css(style))
        if element.tag == "style" and element.text:
            parts = _FONT_FACE.split(element.text)
            parts[::2] = map(in_css, parts[::2])
            element.text = "".join(parts)


def _fallback(families: list[str]) -> str:
    return next((name for name, kind in _KINDS.items() if kind.search(",".join(families))), _PLAIN)
