"""Finds text that is not set as asked: in another family, or without its bold or italic."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from fontTools.ttLib import TTCollection, TTFont

from casewright.diagnostics.wording import nearest
from casewright.printing.engine.fit import Box
from casewright.printing.engine.font_files import GENERIC_FAMILIES, LAST_RESORT, bundled_files
from casewright.printing.rendered import Problem

_BOLD = 600
_FAMILY_NAMES = (16, 1)
# The properties by which a stylesheet can show emphasis.
_EMPHASIS = (
    *("font_weight", "font_style"),
    *("color", "background_color", "font_family", "font_size", "font_variant_caps"),
    *("letter_spacing", "text_decoration_line", "text_transform", "border_bottom_width"),
)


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
    bold = font["OS/2"].usWeightClass >= _BOLD if "OS/2" in font else bool(style & 1)

    def has(code: int) -> bool:
        try:
            return code in font.getBestCmap()
        except Exception:
            return False

    for family in families:
        for is_bold in (False, True) if "wght" in axes else (bold,):
            for italic in (False, True) if axes & {"ital", "slnt"} else (bool(style & 2),):
                yield FontFace(family, is_bold, italic, has)


@cache
def _bundled_faces() -> list[FontFace]:
    return [face for content in bundled_files().values() for face in faces_in(content)]


def _key(family: str) -> str:
    """fontconfig ignores case and spaces in a family's name."""
    return GENERIC_FAMILIES.get(family.lower(), family).casefold().replace(" ", "")


class Typefaces:
    """The families of a case: ours, those under `design: fonts`, and those of `@font-face`."""

    def __init__(self, own: Iterable[FontFace], declared: Iterable[dict[str, Any]]) -> None:
        self._families: dict[str, list[FontFace]] = defaultdict(list)
        for face in (*_bundled_faces(), *own, *map(_declared_face, declared)):
            self._families[_key(face.family)].append(face)

    def problems(self, pages: list[Box]) -> list[Problem]:
        return list(dict.fromkeys(each for page in pages for each in self._visit(page, None, ())))

    def _visit(self, box: Box, mark: int | None, around: tuple[Box, ...]) -> Iterator[Problem]:
        """`around` holds the styles outside and inside each enclosing `em` or `strong`."""
        if text := getattr(box, "text", "").strip():
            yield from self._text_problems(text, box.style, mark, around)
        for child in getattr(box, "children", ()):
            child = getattr(child, "_box", child)
            inner, place = around, "" if child.element is None else child.element.get("data-at", "")
            if child.element_tag in ("em", "strong") and child.element is not box.element:
                inner = (*around, (box.style, child.style))
            yield from self._visit(child, int(place) if place.isdecimal() else mark, inner)

    def _text_problems(
        self, text: str, style: Any, mark: int | None, around: tuple[Box, ...]
    ) -> Iterator[Problem]:
        names = style["font_family"]
        if _key(names[0]) not in self._families:
            known = sorted(faces[0].family for faces in self._families.values())
            used, guess = self._family(names, "")[0].family, nearest(names[0], known) or ""
            yield Problem("unknown-font", None, f"{names[0]}\n{used}\n{guess}")
        for outside, inside in around if mark is not None else ():
            faces = self._family(names, text)
            lacks = {}
            if len({face.bold for face in faces}) < 2:
                lacks["font_weight"] = "bold"
            if len({face.italic for face in faces}) < 2:
                lacks["font_style"] = "italic"
            changed = {name for name in _EMPHASIS if outside[name] != inside[name]}
            if changed and changed <= lacks.keys():
                yield Problem("emphasis", mark, f"{faces[0].family}\n{' or '.join(lacks.values())}")

    def _family(self, names: Iterable[str], text: str) -> list[FontFace]:
        """Returns the faces of the first family that has the first letter of the text."""
        letter = next((ord(each) for each in text if each.isalnum()), None)
        for key in (*map(_key, (*names, LAST_RESORT)), *self._families):
            faces = [
                face for face in self._families.get(key, ()) if letter is None or face.has(letter)
            ]
            if faces:
                return faces
        return self._families[_key(LAST_RESORT)]


def _declared_face(descriptors: dict[str, Any]) -> FontFace:
    weight = descriptors.get("font_weight", "normal")
    bold = weight >= _BOLD if isinstance(weight, int) else weight == "bold"
    italic = descriptors.get("font_style", "normal") != "normal"
    return FontFace(descriptors["font_family"], bold, italic)
