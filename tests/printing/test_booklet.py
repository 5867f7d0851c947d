import io

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from casewright.printing.booklet import impose_booklet, sheet_sides
from casewright.printing.options import PrintOptions
from tests.support.chicago_pages import MM, Pdf


def numbered_pdf(pages, size):
    """Each page has its number near its top left corner."""
    writer = PdfWriter()
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(name) for key, name in names.items()})
    for number in range(1, pages + 1):
        page = writer.add_blank_page(size[0] / MM, size[1] / MM)
        content = StreamObject()
        content.set_data(
            f"BT /F 10 Tf {20 / MM} {(size[1] - 20) / MM} Td (p{number}) Tj ET".encode()
        )
        page.replace_contents(content)
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    writer.add_metadata({"/Title": "A book"})
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


@pytest.mark.parametrize("pages", range(1, 14))
def test_leafing_through_the_folded_sheets_gives_the_pages_in_order(pages):
    sides = sheet_sides(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for outer, inner in sheets for page in (outer[1], inner[0])]
    outwards = [page for outer, inner in sheets[::-1] for page in (inner[1], outer[0])]
    assert inwards + outwards == [*range(pages), *[None] * (-pages % 4)]


@pytest.mark.parametrize(("paper", "flip"), [("a4", "short"), ("a4", "long"), ("letter", "long")])
def test_page_two_is_behind_page_one_and_the_same_way_up(paper, flip):
    options = PrintOptions(paper=paper, flip=flip)
    height, width = options.paper_mm
    booklet = Pdf(impose_booklet(numbered_pdf(7, (width / 2, height)), options))
    front, back = booklet[:2]
    assert len(booklet) == 4
    assert (front.width, front.height) == pytest.approx((width, height), abs=0.1)
    assert front.places("p1")[0] == pytest.approx((width / 2 + 22, 19), abs=1.5)
    x, y = back.places("p2")[0]
    seen_from_the_front = (width - x, y) if flip == "short" else (x, height - y)
    assert seen_from_the_front == pytest.approx((width - 22, 19), abs=1.5)
    assert booklet.document.get_metadata_value("Title") == "A book"


def test_full_size_pages_are_shrunk_to_half_a_sheet():
    [front, _] = Pdf(impose_booklet(numbered_pdf(4, (210, 297)), PrintOptions()))
    assert front.places("p4")[0] == pytest.approx((15.5, 13.5), abs=1.5)
