"""The backend that lays out and paints through WeasyPrint's public API.

It is slower than `internals`, and its files are larger, since each job embeds its own fonts.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pydyf
from weasyprint import CSS, HTML, Document, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from casewright.looks.fonts import FOLDER
from casewright.printing.engine.font_files import fontconfig_rules
from casewright.printing.engine.font_rules import as_current
from casewright.printing.engine.pdf_objects import POINTS_A_PIXEL, add_page, in_points, take_objects
from casewright.printing.options import BLEED, Size
from casewright.printing.rendered import POINTS_A_MM, RenderedJob

_CONFIG_VARIABLE = "FONTCONFIG_FILE"
# A job changes what the whole process shares.
_ONE_JOB_AT_A_TIME = threading.Lock()


class Fonts(FontConfiguration):  # type: ignore[misc]
    """Holds our fonts and those in a folder, and none of the system's."""

    def __init__(self, folder: Path) -> None:
        # The descriptors of each `@font-face` rule.
        self.declared: list[dict[str, Any]] = []
        file = folder / "fonts.conf"
        rules = fontconfig_rules(dir=[FOLDER, folder], cachedir=[folder / "cache"])
        file.write_text(rules, encoding="utf-8", errors="surrogateescape")
        before = os.environ.get(_CONFIG_VARIABLE)
        os.environ[_CONFIG_VARIABLE] = str(file)
        try:
            super().__init__()
        finally:
            del os.environ[_CONFIG_VARIABLE]
            if before is not None:
                os.environ[_CONFIG_VARIABLE] = before

    def add_font_face(self, descriptors: dict[str, Any], *more: Any, **named: Any) -> None:
        if descriptors not in self.declared:
            self.declared.append(descriptors)
        super().add_font_face(descriptors, *more, **named)


class Backend:
    _document: Document

    def __init__(self, folder: Path) -> None:
        """`folder` is a temporary one that holds the author's fonts."""
        self.fonts = Fonts(folder)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Surrounds each job, and leaves WeasyPrint as it found it."""
        with _ONE_JOB_AT_A_TIME, as_current(self.fonts):
            yield

    def all_pages(
        self, html: HTML, sheets: list[CSS], counters: CounterStyle, images: dict[str, Any]
    ) -> list[Page]:
        self._document = html.render(self.fonts, counters, stylesheets=sheets, cache=images)
        return list(self._document.pages)

    def first_page(
        self,
        html: HTML,
        sheets: list[CSS],
        counters: CounterStyle,
        images: dict[str, Any],
        customised: bool,
    ) -> Page:
        return self.all_pages(html, sheets, counters, images)[0]

    def paint(self, pages: list[Page], size: Size, rendered: RenderedJob) -> None:
        """Adds pages of the latest layout to the job as form XObjects, cut to `size`."""
        (width, height), bleed = in_points(size), BLEED * POINTS_A_MM

        def take_pages(document: Document, pdf: pydyf.PDF) -> None:
            for page, reference in zip(pages, pdf.page_references, strict=True):
                entries = pdf.objects[int(reference.split()[0])]
                form = pdf.objects[int(entries["Contents"].split()[0])]
                foot = round(page.height * POINTS_A_PIXEL - height, 3)
                box = [-bleed, foot - bleed, width + bleed, foot + height + bleed]
                form.extra.update(
                    Type="/XObject",
                    Subtype="/Form",
                    BBox=pydyf.Array(box),
                    Matrix=pydyf.Array([1, 0, 0, 1, 0, -foot]),
                    Resources=entries["Resources"],
                )
                add_page(rendered, take_objects(pdf, form.reference, rendered), page, size)

        self._document.copy(pages).write_pdf(finisher=take_pages)
