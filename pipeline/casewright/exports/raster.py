"""Printed cards and pages as pixels."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pypdfium2
from PIL import Image

from casewright.exports.job import ExportJob
from casewright.printing.options import BLEED, PrintOptions, Size
from casewright.printing.printable import Deck

MM_AN_INCH = 25.4


@dataclass(frozen=True)
class Page:
    document: pypdfium2.PdfDocument
    index: int

    def size(self) -> Size:
        """The width and height are in millimetres."""
        width, height = self.document.get_page_size(self.index)
        return width / 72 * MM_AN_INCH, height / 72 * MM_AN_INCH

    def image(self, pixels_a_mm: float, cut: float = 0) -> Image.Image:
        """Renders the page less `cut` millimetres at each edge, without PDFium's rounding up."""
        whole = [round(side * pixels_a_mm) for side in self.size()]
        width, height = (round((side - 2 * cut) * pixels_a_mm) for side in self.size())
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        page = self.document[self.index]
        left, top = (width - whole[0]) // 2, (height - whole[1]) // 2
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, left, top, *whole, 0, 0)
        page.close()
        image: Image.Image = bitmap.to_pil().convert("RGB")
        return image


@dataclass(frozen=True)
class CardPages:
    id: str
    # Counted from 1 among the cards that a long text runs over.
    part: int
    front: Page
    back: Page
    # Equal digests mean backs that look the same.
    back_digest: str

    def trimmed_size(self) -> Size:
        width, height = self.front.size()
        return width - 2 * BLEED, height - 2 * BLEED


def card_pages(
    job: ExportJob, options: PrintOptions, extra: Sequence[Deck] = ()
) -> list[CardPages]:
    """Each card of the case's decks and the `extra` ones, with bleed. The layout is single."""
    decks = [each for each in job.printables(options) if isinstance(each, Deck) and each.cards]
    if not decks:
        return []
    printed = job.print([replace(deck, name="cards") for deck in (*decks, *extra)], options)
    pages, listed = pages_of(printed.files["cards"]), printed.pages["cards"]
    seen: Counter[str] = Counter()
    cards = []
    for index in range(0, len(pages), 2):
        seen[card := listed[index].holds[0]] += 1
        front, back = pages[index : index + 2]
        cards.append(CardPages(card, seen[card], front, back, listed[index + 1].digest))
    return cards


def pages_of(pdf: bytes) -> Sequence[Page]:
    document = pypdfium2.PdfDocument(pdf)
    return [Page(document, index) for index in range(len(document))]


def png(image: Image.Image, dpi: int | None = None) -> bytes:
    content = io.BytesIO()
    image.save(content, "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return content.getvalue()
