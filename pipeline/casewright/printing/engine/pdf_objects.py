"""Moves what WeasyPrint has painted into a rendered job."""

import re

import pydyf
from weasyprint import Page

from casewright.printing.options import Size
from casewright.printing.rendered import POINTS_A_MM, Bookmark, RenderedJob, RenderedPage

POINTS_A_PIXEL = 0.75

_REFERENCE = re.compile(rb"\b(\d+) 0 R\b")


def in_points(size: Size) -> Size:
    return round(size[0] * POINTS_A_MM, 3), round(size[1] * POINTS_A_MM, 3)


def add_page(rendered: RenderedJob, form: str, page: Page, size: Size) -> None:
    width, height = in_points(size)
    bookmarks = tuple(
        Bookmark(level, label, round(height - y * POINTS_A_PIXEL, 1))
        for level, label, (_, y), _ in page.bookmarks
    )
    rendered.pages.append(RenderedPage(form, width, height, bookmarks))


def take_objects(pdf: pydyf.PDF, reference: bytes, rendered: RenderedJob) -> str:
    """Moves an object and all that it refers to into the job, and returns its name."""
    names: dict[int, str] = {}

    def take(number: int) -> str:
        if number not in names:
            head, gap, body = pdf.objects[number].data.partition(b"\nstream\n")
            head = _REFERENCE.sub(lambda match: f"@{take(int(match[1]))}@".encode(), head)
            names[number] = rendered.add(head + gap + body)
        return names[number]

    return take(int(reference.split()[0]))
