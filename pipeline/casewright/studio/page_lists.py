"""The pages of a PDF as the Pages tab lists them."""

import hashlib
from collections.abc import Collection, Iterator, Sequence

from pypdfium2 import PdfDocument, PdfPage

from casewright.printing.printed import PrintedPage
from casewright.studio.events import Page


def page_list(
    content: bytes, known: Sequence[PrintedPage], addresses: Collection[str]
) -> Iterator[Page]:
    """A booklet's sides are not the pages that are `known`, so they change with the whole file."""
    whole = hashlib.sha256(content).hexdigest()
    with PdfDocument(content) as document:
        bookmarks = _bookmarks(document)
        for index in range(len(document)):
            page = known[index] if known else PrintedPage((), f"{whole}-{index}")
            width, height = document.get_page_size(index)
            headings = _addresses_on(document[index], addresses) if addresses else ()
            headings = headings or tuple(bookmarks.get(index, ()))
            yield Page(page.digest, page.holds, width, height, headings)


def _addresses_on(page: PdfPage, addresses: Collection[str]) -> tuple[str, ...]:
    """The addresses that start a line, as the one that heads an article does."""
    lines = page.get_textpage().get_text_bounded().splitlines()
    words = (word for line in lines for word in line.split()[:1])
    return tuple(dict.fromkeys(word for word in words if word in addresses))


def _bookmarks(document: PdfDocument) -> dict[int, list[str]]:
    """The innermost bookmarks that lead to each page."""
    titles: dict[int, list[str]] = {}
    for bookmark in document.get_toc():
        if not bookmark.get_count() and (target := bookmark.get_dest()):
            titles.setdefault(target.get_index(), []).append(bookmark.get_title())
    return titles
