import io
import re

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from casewright.printing.printable import SMALLEST_TYPE
from tests.support.cases import write
from tests.support.pdf import DictMemo, colour_at, fonts, found, has_text, picture_of, words

TEXT, IMAGE = ("cards", 0, "text"), ("cards", 0, "image")


def prose(count):
    stock = ["marrow", "steward", "tent", "the", "a", "judge", "rosette", "compost", "was"]
    return " ".join(stock[index * 7 % 9] for index in range(count - 1)) + " finis"


def image_bytes(size, kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, "#00ff00").save(file, kind)
    return file.getvalue()


def star_font():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((400, 700)), pen.lineTo((800, 0)), pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "space", "star"])
    builder.setupCharacterMap({32: "space", ord("★"): "star"})
    builder.setupGlyf(
        {".notdef": (blank := TTGlyphPen(None).glyph()), "space": blank, "star": pen.glyph()}
    )
    builder.setupHorizontalMetrics({".notdef": (500, 0), "space": (250, 0), "star": (800, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Stars", "styleName": "Regular"})
    builder.setupOS2(), builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def type_size(pdf, word):
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    place = text.search(word).get_next()[0]
    return round(pypdfium2.raw.FPDFText_GetFontSize(text, place) * 0.75, 1)


def test_text_shrinks_before_it_overflows(one_card):
    short, long = one_card(text=prose(10)), one_card(text=prose(100))
    assert found(short) == found(long) == []
    sizes = [type_size(each.files["cards.pdf"], "finis") for each in (long, short)]
    assert SMALLEST_TYPE <= sizes[0] < sizes[1] == 10


@pytest.mark.parametrize("count", [150, 400])
def test_an_overflow_says_about_how_many_words_to_cut(one_card, count):
    printed = one_card(text=prose(count))
    assert found(printed) == [("text-overflow", TEXT)]
    to_cut = int(re.search(r"Cut about (\d+) words", printed.findings[0].hint)[1])
    mended = one_card(text=prose(count - to_cut))
    assert found(mended) == []
    assert has_text(mended.files["cards.pdf"], prose(count - to_cut))
    assert found(one_card(text=prose(count - to_cut + 25))) != []


def test_text_longer_than_any_page_is_still_an_overflow(one_card):
    printed = one_card(text="Word\n" * 500)
    assert found(printed) == [("text-overflow", TEXT)]
    assert int(re.search(r"about ([\d,]+)", printed.findings[0].hint)[1].replace(",", "")) > 470


def test_the_longest_text_of_a_full_card_is_blamed(one_card):
    lead = {"text": prose(200), "card": 3, "minutes": 15}
    assert found(one_card(leads=[lead])) == [("text-overflow", ("cards", 0, "leads", 0, "text"))]


def test_too_many_leads_are_not_blamed_on_a_short_text(one_card):
    printed = one_card(text="Choose.", leads=[{"text": "Go", "card": 3, "minutes": 15}] * 15)
    assert found(printed) == [("text-overflow", ("cards", 0))]


def test_a_word_wider_than_the_card_breaks_in_prose_and_is_reported_in_a_title(one_card):
    word = "7" * 70
    printed = one_card(text=word)
    assert found(printed) == []
    assert has_text(printed.files["cards.pdf"], word)
    assert max(each.x for each in words(printed.files["cards.pdf"], 0)) < 63.5
    assert found(one_card(title=word)) == [("text-overflow", ("cards", 0, "title"))]


def test_markup_and_template_syntax_print_as_typed(one_card):
    text = '<b data-at="9">Tom</b> & {{ 7*7 }} <!-- Kolleg*innen'
    pdf = one_card(text=text).files["cards.pdf"]
    assert text in " ".join(each.text for each in words(pdf, 0))


def test_a_missing_glyph_is_pointed_at_though_the_system_has_it(one_card):
    (finding,) = one_card(text="One ★ only").findings
    assert (finding.rule.name, finding.path, finding.within) == ("missing-glyph", TEXT, (4, 5))
    assert "U+2605" in finding.message


def test_an_authors_font_supplies_a_glyph_also_from_the_memo(one_card, tmp_path):
    write(tmp_path / "stars.ttf", star_font())
    memo = DictMemo()
    cold, warm = (one_card({"fonts": ["stars.ttf"]}, memo, text="One ★") for _ in range(2))
    assert found(cold) == []
    assert ("Stars", True) in fonts(cold.files["cards.pdf"])
    assert warm.files == cold.files


def test_a_stylesheet_may_bring_its_own_font(one_card, tmp_path):
    write(tmp_path / "look/stars.ttf", star_font())
    css = "@font-face {font-family: Mine; src: url(stars.ttf)} p {font-family: Mine, serif}"
    write(tmp_path / "look/own.css", css)
    assert found(one_card({"stylesheet": "look/own.css"}, text="One ★")) == []


def test_a_file_that_is_no_font_is_reported(one_card, tmp_path):
    write(tmp_path / "stars.ttf", "not a font")
    assert found(one_card({"fonts": ["stars.ttf"]})) == [("bad-design", ("design", "fonts", 0))]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_an_image_is_printed(one_card, tmp_path, kind):
    write(tmp_path / "my scene #1", image_bytes((600, 300), kind))
    printed = one_card(image="my scene #1")
    assert found(printed) == []
    red, green, _ = colour_at(picture_of(printed.files["cards.pdf"], 0), 35, 27)
    assert red < 20 and green > 235


def test_a_coarse_image_is_a_warning(one_card, tmp_path):
    write(tmp_path / "scene.png", image_bytes((60, 30)))
    assert found(one_card(image="scene.png")) == [("low-resolution", IMAGE)]


@pytest.mark.parametrize(
    "content",
    [None, b"text", image_bytes((600, 300))[:200], image_bytes((9, 9), "EPS"), b"<svg><g></svg>"],
    ids=["missing", "text", "cut-short", "postscript", "ill-formed"],
)
def test_an_unusable_image_is_an_error(one_card, tmp_path, content):
    if content:
        write(tmp_path / "scene.png", content)
    assert found(one_card(image="scene.png")) == [("bad-image", IMAGE)]
