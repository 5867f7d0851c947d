"""Both ways through WeasyPrint print the same pages, and neither leaves it changed."""

import logging
import os
import sys

import pytest

from casewright.printing import engine
from tests.support import reference_images as images
from tests.support.cases import write
from tests.support.pdf import DictMemo, colour_at, font_of, fonts, found, has_text, picture_of


@pytest.fixture
def untested_version(monkeypatch):
    """WeasyPrint seems a later release, under which `internals` cannot even be imported."""
    engine.load()
    monkeypatch.setattr("weasyprint.__version__", "70.1")
    monkeypatch.setitem(sys.modules, "casewright.printing.engine.internals", None)


def test_the_public_api_prints_the_reference_pages(untested_version, tmp_path):
    case = "crime-story"
    printed = images.printed_case(case, tmp_path, DictMemo())
    assert found(printed) == []
    assert all(embedded for pdf in printed.files.values() for _, embedded in fonts(pdf))
    names = [name for each, name in images.PAGES if each == case]
    pictures = {name: images.page_picture(printed, case, name) for name in names}
    assert [n for n in names if not images.matches_reference(pictures[n], case, n)] == []


def test_the_public_api_takes_a_design_and_finds_problems(untested_version, one_card, tmp_path):
    write(tmp_path / "own.css", ".number { background: linear-gradient(#0f0, #0f0); opacity: .99 }")
    before = dict(os.environ)
    # DejaVu, which most systems have, would supply the star.
    printed = one_card({"stylesheet": "own.css"}, DictMemo(), title="★", text="Marrow. " * 200)
    assert {rule for rule, _ in found(printed)} == {"missing-glyph", "text-overflow"}
    picture = picture_of(printed.files["cards.pdf"], 0)
    assert colour_at(picture, 8.5, 8.5) == pytest.approx((0, 255, 0), abs=9)
    assert has_text(printed.files["cards.pdf"], "Marrow")
    assert os.environ == before


def test_the_public_api_takes_our_fonts_for_generic_and_unknown_families(
    untested_version, one_card, tmp_path
):
    from weasyprint import HTML

    # A program may have used WeasyPrint before, which leaves the system's font rules in force.
    HTML(string="Earlier").render()
    css = "p { font-family: serif } em { font-family: monospace } strong { font-family: Nonesuch }"
    write(tmp_path / "own.css", css)
    pdf = one_card({"stylesheet": "own.css"}, DictMemo(), text="Marrow *melon* **leek**").files
    used = [font_of(word, pdf["cards.pdf"]) for word in ("Marrow", "melon", "leek")]
    assert used == ["PT-Serif", "PT-Mono", "PT-Sans-Bold"]


def test_printing_leaves_the_libraries_as_they_were(one_card):
    engine.load()
    import pyphen
    from fontTools.varLib import instancer
    from weasyprint.layout import inline, preferred
    from weasyprint.pdf import fonts as pdf_fonts

    logger, tracer = logging.getLogger("weasyprint"), sys.gettrace()
    before = (logger.level, logger.propagate, list(logger.handlers))
    one_card(memo=DictMemo(), text="Unquestionably straightforward characteristics. " * 3)
    assert inline.trailing_whitespace_size is preferred.trailing_whitespace_size
    assert pdf_fonts.instantiateVariableFont is instancer.instantiateVariableFont
    assert all(type(each) is pyphen.HyphDict for each in pyphen.hdcache.values())
    assert (logger.level, logger.propagate, logger.handlers) == before
    assert sys.gettrace() is tracer
