"""Reads which families and styles a font file holds."""

import io
from collections.abc import Callable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from fontTools.ttLib import TTCollection, TTFont

BOLD = 600
_FAMILY_NAMES = (16, 1)


class FontFace(NamedTuple):
    family: str
    bold: bool
    italic: bool
    # Reading a font's characters is slow, so it waits until they are needed.
    has: Callable[[int], bool] = lambda code: True


def faces_in(content: bytes) -> list[FontFace]:
    """Returns the faces of a TrueType or OpenType file, and none for any other file."""
    if content[:4] not in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf"):
        return []
    try:
        file = io.BytesIO(content)
        fonts = TTCollection(file).fonts if content[:4] == b"ttcf" else [TTFont(file, lazy=True)]
        return [face for font in fonts for face in _faces(font)]
    except Exception:
        # fontTools raises errors of many types for a damaged file.
        return []


def _faces(font: TTFont) -> Iterator[FontFace]:
    records = [each for each in font["name"].names if each.nameID in _FAMILY_NAMES]
    families = sorted({each.toUnicode("replace") for each in records}) or [""]
    axes = {axis.axisTag for axis in font["fvar"].axes} if "fvar" in font else set()
    style = font["head"].macStyle
    bold = font["OS/2"].usWeightClass >= BOLD if "OS/2" in font else bool(style & 1)

    def has(code: int) -> bool:
        try:
            return code in font.getBestCmap()
        except Exception:
            return False

    for family in families:
        for is_bold in (False, True) if "wght" in axes else (bold,):
            for italic in (False, True) if axes & {"ital", "slnt"} else (bool(style & 2),):
                yield FontFace(family, is_bold, italic, has)


def capitals_width(content: bytes) -> float | None:
    """Returns the mean width of the letters A to Z in ems, if the font has them."""
    try:
        font = TTFont(io.BytesIO(content), fontNumber=0, lazy=True)
        glyphs = font.getBestCmap()
        widths = [font["hmtx"][glyphs[ord(letter)]][0] for letter in ascii_uppercase]
        return float(sum(widths) / len(widths) / font["head"].unitsPerEm)
    except Exception:
        # fontTools raises errors of many types for a damaged file.
        return None
