import io
from pathlib import Path

import pypdf
import pytest
from PIL import ImageOps

from casewright.printing.grid import LEAST_MARGIN, grid_for
from casewright.printing.options import CARD_SIZES, PAPERS, PrintOptions
from casewright.printing.render import calibration_sheet
from tests.support.cases import deck
from tests.support.pdf import (
    MM_A_POINT,
    colour_at,
    page_sizes,
    page_texts,
    picture_of,
    print_case,
    words,
)

NUMBERS = range(701, 712)


def printed(**options):
    data = deck()
    data["cards"] = [{"number": number, "text": f"Front{number}"} for number in NUMBERS]
    return print_case(data, Path("/nowhere"), "cards.pdf", **options)


def places(pdf, page):
    """Each word's place. On a fold-over, a number stands for the one on the back."""
    found = {}
    for word in words(pdf, page):
        if word.text not in found or (word.upside_down and not found[word.text].upside_down):
            found[word.text] = word
    return found


def cell_of(grid, x, y):
    top = grid.paper[1] - grid.top
    return (x - grid.left) // grid.card[0], (y - top) // grid.card[1]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("card_size", CARD_SIZES)
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front(paper, card_size, flip):
    options = {"paper": paper, "card_size": card_size, "flip": flip}
    result = printed(**options)
    pdf, pages = result.files["cards.pdf"], result.pages["cards.pdf"]
    grid = grid_for(PrintOptions(**options), CARD_SIZES[card_size])
    width, height = page_sizes(pdf)[0]
    assert sorted((width, height)) == list(PAPERS[paper])
    over_the_side = (height > width) == (flip == "long")
    seen = []
    for page in range(0, len(pages), 2):
        fronts, backs = places(pdf, page), places(pdf, page + 1)
        for card in filter(str.isdigit, pages[page].holds):
            front, back = fronts[f"Front{card}"], backs[card]
            behind = (width - back.x, back.y) if over_the_side else (back.x, height - back.y)
            assert cell_of(grid, *behind) == cell_of(grid, front.x, front.y)
            assert back.upside_down != over_the_side
            seen.append(int(card))
    assert seen == list(NUMBERS)


@pytest.mark.parametrize("card_size", CARD_SIZES)
@pytest.mark.parametrize("paper", PAPERS)
def test_a_fold_brings_each_back_behind_its_front(paper, card_size):
    options = {"paper": paper, "card_size": card_size, "layout": "fold"}
    result = printed(**options)
    pdf = result.files["cards.pdf"]
    grid = grid_for(PrintOptions(**options), CARD_SIZES[card_size])
    fold, seen = page_sizes(pdf)[0][1] / 2, []
    for page, content in enumerate(result.pages["cards.pdf"]):
        found = places(pdf, page)
        for card in filter(str.isdigit, content.holds):
            front, back = found[f"Front{card}"], found[card]
            assert cell_of(grid, front.x, 0)[0] == cell_of(grid, back.x, 0)[0]
            assert front.y < fold < back.y
            assert back.upside_down and not front.upside_down
            seen.append(int(card))
    assert seen == list(NUMBERS)


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize("card_size", CARD_SIZES)
@pytest.mark.parametrize("paper", PAPERS)
def test_cards_keep_clear_of_the_edge_that_printers_cannot_reach(paper, card_size, layout):
    grid = grid_for(PrintOptions(paper=paper, layout=layout), CARD_SIZES[card_size])
    assert grid.columns * grid.rows >= 2
    assert min(grid.left, grid.paper[1] - grid.top) >= LEAST_MARGIN


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_only_the_backs_right_and_down(flip):
    still, moved = (printed(flip=flip, offset=each).files["cards.pdf"] for each in ((0, 0), (2, 3)))
    assert words(still, 0) == words(moved, 0)
    before, after = places(still, 1)["701"], places(moved, 1)["701"]
    assert (after.x - before.x, after.y - before.y) == pytest.approx((2, 3), abs=0.01)


@pytest.mark.parametrize("card_size", CARD_SIZES)
def test_single_cards_have_their_true_size_and_bleed(card_size):
    pdf = printed(layout="single", card_size=card_size).files["cards.pdf"]
    page = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]
    trim = (page.trimbox.width * MM_A_POINT, page.trimbox.height * MM_A_POINT)
    assert trim == pytest.approx(CARD_SIZES[card_size], abs=0.01)
    assert page.trimbox.left == page.mediabox.right - page.trimbox.right == 9
    front, back = page_texts(pdf)[:2]
    assert "Front701" in front and "701" in back and "Front" not in back
    assert max(colour_at(picture_of(pdf, 1), 0.3, 0.3)) < 80


def test_crop_marks_frame_true_cards_and_outlast_the_first_cut():
    backs = picture_of(printed(theme="ink-saver").files["cards.pdf"], 1, dpi=254)

    def inked(x, y):
        return any(
            min(colour_at(backs, x + d, y + d, 254)) < 160 for d in (-0.13, -0.03, 0.07, 0.17)
        )

    left, top = (210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2
    for step in range(4):
        assert inked(left + step * 63.5, top - 4) and inked(left - 2.6, top + step * 88.9)
    assert inked(left + 63.5 + 0.7, top + 88.9)
    assert not inked(left + 63.5 + 3, top + 88.9)


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize("card_size", CARD_SIZES)
@pytest.mark.parametrize("paper", PAPERS)
def test_no_ink_lies_in_the_quarter_inch_that_printers_lose(paper, card_size, layout):
    pdf = printed(paper=paper, card_size=card_size, layout=layout).files["cards.pdf"]
    for index in (0, -1 % len(page_sizes(pdf))):
        page = picture_of(pdf, index)
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 25


def test_fronts_alone_are_printed_where_duplex_has_them():
    fronts, duplex = (printed(layout=each) for each in ("fronts", "duplex"))
    assert [page.holds for page in fronts.pages["cards.pdf"]] == [
        page.holds for page in duplex.pages["cards.pdf"][::2]
    ]
    here, there = (places(each.files["cards.pdf"], 0) for each in (fronts, duplex))
    assert here["Front705"] == there["Front705"]


def test_chosen_cards_alone_are_printed():
    result = printed(cards=("702", "answers"))
    assert [page.holds for page in result.pages["cards.pdf"]][::2] == [("702",), ("answers",)]


def test_the_calibration_sheet_lies_as_the_cards_do_and_shows_the_offset_in_use():
    pdf = calibration_sheet(PrintOptions(paper="letter", offset=(3, -2)), "de")
    assert page_sizes(pdf) == page_sizes(printed(paper="letter").files["cards.pdf"])[:2]
    x, y = 279.4 / 2, 215.9 / 2
    assert min(colour_at(picture_of(pdf, 0, 254), x, y, 254)) < 100
    assert min(colour_at(picture_of(pdf, 1, 254), x + 3 + 2, y - 2, 254)) < 200
    assert "--offset X Y" in " ".join(page_texts(pdf)[1].split())
