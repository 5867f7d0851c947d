"""An estimate of a text's width, for drawings whose fonts are not at hand."""

import unicodedata

from casewright.source.pictures.svg_tree import Style, font_size, length

# In ems, for a common sans-serif face.
_WIDTHS = {
    **dict.fromkeys("iljI.,:;'!| ", 0.27),
    **dict.fromkeys("ftr()-", 0.34),
    **dict.fromkeys("mwжмфшщыю", 0.77),
    **dict.fromkeys("MWЖМФШЩЫЮ", 0.87),
}


def text_width(text: str, style: Style) -> float:
    size, weight = font_size(style), style.get("font-weight", "")
    bold = weight.startswith("bold") or length(weight) >= 600
    spacing = length(style.get("letter-spacing"), 0, size)
    return sum(map(_ems, text)) * size * (1.06 if bold else 1) + spacing * len(text)


def _ems(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return _WIDTHS.get(character, 0.65 if character.isupper() else 0.52)
