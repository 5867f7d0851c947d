"""Paints laid-out pages into a piece."""

from typing import Any

import pydyf
from weasyprint import Page
from weasyprint.pdf import D50, D65, _use_references
from weasyprint.pdf.stream import Stream

from casewright.printing.engine.embedding import note_font, take_objects
from casewright.printing.options import BLEED, Size
from casewright.printing.rendered import POINTS_A_MM, Bookmark, RenderedJob, RenderedPage

POINTS_A_PIXEL = 0.75


def paint(pages: list[Page], size: Size, piece: RenderedJob) -> str:
    """Returns the characters that no font has."""
    width, height = (round(side * POINTS_A_MM, 3) for side in size)
    bleed = BLEED * POINTS_A_MM
    area = (0, 0, width / POINTS_A_PIXEL, height / POINTS_A_PIXEL)
    fonts: dict[Any, Any] = {}
    images: dict[str, Any] = {}
    pdf, lab_spaces = pydyf.PDF(), _lab_spaces()
    pdf.add_object(lab_spaces)
    forms = []
    for page in pages:
        kinds = ("ExtGState", "XObject", "Pattern", "Shading")
        resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in kinds})
        resources["ColorSpace"] = lab_spaces.reference
        box = pydyf.Array([-bleed, -bleed, width + bleed, height + bleed])
        extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}
        form = Stream(fonts, area, resources, images, None, {}, None, extra=extra, compress=True)
        form.transform(d=-1, f=height)
        page.paint(form, POINTS_A_PIXEL)
        forms.append(form)

    for page, form in zip(pages, forms, strict=True):
        resources = form.extra["Resources"]
        resources["Font"] = pydyf.Dictionary(
            {font.hash: f"@font-{font.hash}@" for font in fonts.values()}
        )
        _use_references(pdf, resources, images, {})
        form.extra["Resources"] = pydyf.Dictionary(
            {kind: entries for kind, entries in resources.items() if entries}
        )
        pdf.add_object(form)
        bookmarks = tuple(
            Bookmark(level, label, round(height - y * POINTS_A_PIXEL, 1))
            for level, label, (_, y), _ in page.bookmarks
        )
        piece.leaves.append(
            RenderedPage(take_objects(pdf, form.reference, piece), width, height, bookmarks)
        )
    for font in fonts.values():
        note_font(font, piece)
    return "".join(sorted({chr(code) for font in fonts.values() for code in font.missing}))


def _lab_spaces() -> pydyf.Dictionary:
    limits = pydyf.Array((-125, 125, -125, 125))
    return pydyf.Dictionary(
        {
            name: pydyf.Array(
                ("/Lab", pydyf.Dictionary({"WhitePoint": pydyf.Array(white), "Range": limits}))
            )
            for name, white in (("lab-d50", D50), ("lab-d65", D65))
        }
    )
