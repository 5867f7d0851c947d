"""Emphasis does not change the order of words, whichever way they run."""

import io

import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from casewright.printing.engine.font_files import bundled_files
from tests.support.cases import write

LINES = [
    "אא **בב** גג",
    "x אא *בב* גג z",
    "אא w **x** z גג",
    "**אא בב** גג x",
]
# The letters of each line as they stand on the page, from left to right.
PRINTED = ["גגבבאא", "xגגבבאאz", "גגwxzאא", "xגגבבאא"]


def hebrew_font():
    """PT Mono, with three of its glyphs standing in for Hebrew letters."""
    font = TTFont(io.BytesIO(bundled_files()["PTMono-Regular.ttf"]))
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap |= {ord(a): table.cmap[ord(b)] for a, b in zip("אבג", "ЖФЮ", strict=True)}
    for record in font["name"].names:
        record.string = "Stand-in"
    font.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(("text", "expected"), list(zip(LINES, PRINTED, strict=True)))
def test_words_keep_their_order(one_card, tmp_path, text, expected):
    write(tmp_path / "hebrew.ttf", hebrew_font())
    printed = one_card({"fonts": ["hebrew.ttf"]}, text=text, title=None, leads=[], arrows=[])
    page = pypdfium2.PdfDocument(printed.files["cards.pdf"])[0].get_textpage()
    letters = sorted(
        (page.get_charbox(index)[0], chr(pypdfium2.raw.FPDFText_GetUnicode(page, index)))
        for index in range(page.count_chars())
    )
    assert "".join(letter for _, letter in letters if letter in expected) == expected
