"""Pages of a PDF as pictures."""

import io
import re
import threading

from pypdfium2 import PdfDocument, PdfPage

WIDTHS = (600, 1200, 2400)
_PIXELS_A_POINT = 3.6

# PDFium must not be used by two threads at once.
_turn = threading.Lock()


def page_picture(pdf: bytes, index: int, width: int) -> bytes:
    with _turn, PdfDocument(pdf) as document:
        return _jpeg(document[index], width)


def trimmed_pictures(pdf: bytes, most: int, words: str = "") -> list[bytes]:
    """Draws the first pages without their bleed. If some have these words, only those are drawn."""
    with _turn, PdfDocument(pdf) as document:
        pages = list(document)
        if words and len(pages) > 1:
            pages = [page for page in pages if _has_words(page, words)] or pages
        pictures = []
        for page in pages[:most]:
            page.set_cropbox(*page.get_trimbox())
            width = min(round(page.get_width() * _PIXELS_A_POINT), WIDTHS[1])
            pictures.append(_jpeg(page, width))
        return pictures


def _has_words(page: PdfPage, words: str) -> bool:
    """A directory turns a name around, so the words may stand in any order on their line."""
    wanted = set(re.findall(r"\w+", words.casefold()))
    lines = page.get_textpage().get_text_bounded().casefold().splitlines()
    return any(wanted <= set(re.findall(r"\w+", line)) for line in lines)


def _jpeg(page: PdfPage, width: int) -> bytes:
    bitmap = page.render(scale=width / page.get_width())
    picture = bitmap.to_pil().convert("RGB")
    bitmap.close()
    # JPEG takes a tenth of the time of PNG, and at this quality type stays sharp.
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=92, subsampling=0)
    return encoded.getvalue()
