"""Finds text that is not set as asked: in another family, or without its bold or italic."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from casewright.diagnostics.wording import nearest
from casewright.looks.faces import BOLD, FontFace, faces_in
from casewright.printing.engine.fit import Box
from casewright.printing.engine.font_files import GENERIC_FAMILIES, LAST_RESORT, bundled_files
from casewright.printing.rendered import Problem

# The properties by which a stylesheet can show emphasis.
_EMPHASIS = (
    *("font_weight", "font_style"),
    *("color", "background_color", "font_family", "font_size", "font_variant_caps"),
    *("letter_spacing", "text_decoration_line", "text_transform", "border_bottom_width"),
)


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
    bold = weight >= BOLD if isinstance(weight, int) else weight == "bold"
    italic = descriptors.get("font_style", "normal") != "normal"
    return FontFace(descriptors["font_family"], bold, italic)
