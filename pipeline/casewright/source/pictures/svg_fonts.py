"""Gives each text of a drawing one of our fonts to fall back on, since system fonts never print."""

import re
from xml.etree.ElementTree import Element

_DECLARATION = re.compile(r"(font-family\s*:)([^;{}!]+)")
_FONT_FACE = re.compile(r"(@font-face[^}]*)")
_PLAIN = "PT Sans"
_KINDS = {
    "PT Mono": re.compile(r"mono|courier|consol", re.IGNORECASE),
    "PT Serif": re.compile(r"(?<!sans.)serif|times|georgia|garamond|cambria", re.IGNORECASE),
}


def add_fallback_fonts(root: Element) -> None:
    if root.find(".//text") is None:
        return
    root.set("font-family", root.get("font-family", "sans-serif"))
    for element in root.iter():
        if families := element.get("font-family"):
            element.set("font-family", _with_fallback(families))
        if style := element.get("style"):
            element.set("style", _in_css(style))
        if element.tag == "style" and element.text:
            parts = _FONT_FACE.split(element.text)
            parts[::2] = map(_in_css, parts[::2])
            element.text = "".join(parts)


def _in_css(css: str) -> str:
    return _DECLARATION.sub(lambda found: found[1] + _with_fallback(found[2]), css)


def _with_fallback(families: str) -> str:
    if families.strip() == "inherit":
        return families
    ours = next((name for name, kind in _KINDS.items() if kind.search(families)), _PLAIN)
    return ",".join([*(each.strip() for each in families.split(",")), ours])
