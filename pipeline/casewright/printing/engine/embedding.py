"""Embeds each font once in a file, however many pieces were set in it.

WeasyPrint keeps a font's own glyph numbers, so the glyphs of all pieces can simply be united.
"""

import copy
import re
from collections.abc import Iterable, Mapping
from typing import Any

import pydyf
from weasyprint.pdf.fonts import Font, build_fonts_dictionary
from weasyprint.text.ffi import ffi, harfbuzz, harfbuzz_subset
from weasyprint.text.fonts import get_hb_object_data

from casewright.printing.engine.fonts import bundled_files
from casewright.printing.rendered import RenderedJob, digest

_COPY_THE_DATA = 0
_NOT_KEPT = {"hb_font", "hb_face", "file_content", "name", "widths", "to_unicode", "missing"}
_REFERENCE = re.compile(rb"\b(\d+) 0 R\b")


def note_font(font: Font, piece: RenderedJob) -> None:
    content = font.file_content
    file = next((name for name, own in bundled_files().items() if own == content), None)
    if file is None:
        file = digest(content)
        piece.font_files[file] = content
    piece.fonts[font.hash] = {
        "file": file,
        "name": font.name.decode(),
        "facts": {key: value for key, value in vars(font).items() if key not in _NOT_KEPT},
        "glyphs": [[id_, font.widths.get(id_, 0), text] for id_, text in font.to_unicode.items()],
        "missing": list(font.missing.values()),
    }


def take_objects(pdf: pydyf.PDF, reference: bytes, piece: RenderedJob) -> str:
    """Moves an object and all that it refers to into the piece, and returns its name."""
    names: dict[int, str] = {}

    def take(number: int) -> str:
        if number not in names:
            head, gap, body = pdf.objects[number].data.partition(b"\nstream\n")
            head = _REFERENCE.sub(lambda match: f"@{take(int(match[1]))}@".encode(), head)
            names[number] = piece.add(head + gap + body)
        return names[number]

    return take(int(reference.split()[0]))


def embedded_fonts(pieces: Iterable[RenderedJob]) -> dict[str, bytes]:
    """The objects `font-NAME` that the pieces refer to, and all that these refer to."""
    fonts: dict[str, _UnitedFont] = {}
    for piece in pieces:
        for name, note in piece.fonts.items():
            if name not in fonts:
                fonts[name] = _UnitedFont(note, {**bundled_files(), **piece.font_files})
            fonts[name].unite(note)
    pdf, made = pydyf.PDF(), RenderedJob()
    options = {"hinting": False, "pdf_version": "1.7"}
    for name, reference in build_fonts_dictionary(pdf, fonts, True, True, options).items():
        made.objects[f"font-{name}"] = made.objects[take_objects(pdf, reference, made)]
    return made.objects


class _UnitedFont(Font):  # type: ignore[misc]
    def __init__(self, note: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
        for name, value in copy.deepcopy(note["facts"]).items():
            setattr(self, name, value)
        self.name = note["name"].encode()
        self.file_content = content = files[note["file"]]
        blob = harfbuzz.hb_blob_create(content, len(content), _COPY_THE_DATA, ffi.NULL, ffi.NULL)
        self.hb_face = ffi.gc(harfbuzz.hb_face_create(blob, self.index), harfbuzz.hb_face_destroy)
        harfbuzz.hb_blob_destroy(blob)
        self.widths: dict[int, int] = {}
        self.to_unicode: dict[int, str] = {}
        self.missing: dict[int, int] = {}

    def _harfbuzz_subset(self, to_unicode: Mapping[int, str], hinting: bool) -> None:
        """WeasyPrint's own has cffi parse several new C types for every font."""
        subset = harfbuzz_subset
        request = ffi.gc(subset.hb_subset_input_create_or_fail(), subset.hb_subset_input_destroy)
        for glyph in to_unicode:
            harfbuzz.hb_set_add(subset.hb_subset_input_glyph_set(request), glyph)
        dropped = subset.hb_subset_input_set(request, subset.HB_SUBSET_SETS_DROP_TABLE_TAG)
        for table in (b"GDEF", b"GPOS", b"GSUB", b"SVG "):
            harfbuzz.hb_set_add(dropped, harfbuzz.hb_tag_from_string(table, -1))
        subset.hb_subset_input_set_flags(
            request,
            subset.HB_SUBSET_FLAGS_RETAIN_GIDS
            | subset.HB_SUBSET_FLAGS_DESUBROUTINIZE
            | subset.HB_SUBSET_FLAGS_NO_HINTING
            | subset.HB_SUBSET_FLAGS_NOTDEF_OUTLINE,
        )
        face = ffi.gc(subset.hb_subset_or_fail(self.hb_face, request), harfbuzz.hb_face_destroy)
        if face:
            self.file_content = get_hb_object_data(face) or self.file_content

    def unite(self, note: Mapping[str, Any]) -> None:
        for glyph, width, text in note["glyphs"]:
            self.widths.setdefault(glyph, width)
            # Where characters share a glyph, as spaces do, the plainest stands for all.
            known = self.to_unicode.get(glyph)
            self.to_unicode[glyph] = min(known, text) if known and text else known or text
        self.missing.update({glyph: glyph for glyph in note["missing"]})
