"""Long or crowded content must not spoil the rest of its page."""

import re

import pytest

from casewright.games.chicago.printed.map_drawing import Window
from tests.support.cases import city, deck, mission
from tests.support.checking import changed
from tests.support.pdf import fonts, has_text, page_texts, print_case, words

LONG = "Needle " + "The tide came in over the flats. " * 190


@pytest.mark.parametrize(
    ("make", "path", "file", "heading"),
    [
        (deck, "suspects.0.about", "sheet.pdf", "SUSPECTS"),
        (mission, "questions.0.answer", "answers.pdf", "POINTS"),
        (mission, "questions.0.ask", "book.pdf", "Questions"),
    ],
)
def test_a_long_text_starts_under_its_heading(tmp_path, make, path, file, heading):
    data = make() | ({"suspects": [{"name": "Ada"}]} if make is deck else {})
    text = LONG[:2500] if make is deck else LONG
    pages = page_texts(print_case(changed(data, path, text), tmp_path, file).files[file])
    assert heading in next(page for page in pages if "Needle" in page)


def test_a_long_article_starts_under_its_district(tmp_path):
    data = mission()
    for article in data["articles"]:
        article["text"] += LONG[:4400]
    pages = page_texts(print_case(data, tmp_path, "book.pdf").files["book.pdf"])
    headed = [page for page in pages if re.search(r"\(\s*[CN]\s*\)", page)]
    assert headed and all("tide" in page for page in headed)


def test_a_page_of_empty_districts_is_headed_by_their_letters(tmp_path):
    data = mission()
    letters = "ABDEFGHJKLMPQRSTUV"
    data["city"]["districts"] += [{"letter": x, "name": "Ward", "houses": 1} for x in letters]
    pdf = print_case(data, tmp_path, "book.pdf").files["book.pdf"]
    last = max(
        index for index, page in enumerate(page_texts(pdf)) if "(V)" in page.replace(" ", "")
    )
    first, second = [word.text for word in words(pdf, last) if word.y < 22]
    assert first in letters and second == "V"


def test_crowded_events_leave_the_timelines_title_as_it_is(tmp_path):
    def title(events):
        data = deck()
        data["timeline"] = {"start": "09:00", "end": "18:00"}
        data["timeline"]["events"] = [{"at": "10:00", "card": 100 + n} for n in range(events)]
        printed = print_case(data, tmp_path, "sheet.pdf")
        assert not printed.findings and has_text(printed.files["sheet.pdf"], str(99 + events))
        return [word for word in words(printed.files["sheet.pdf"], 0) if word.y < 26]

    assert title(8) == title(1)


def test_a_blank_back_has_no_draft_mark(tmp_path):
    printed = print_case(mission(), tmp_path, "answers.pdf", draft=True)
    marked = ["DRAFT" in page for page in page_texts(printed.files["answers.pdf"])]
    assert marked == [bool(page.holds) for page in printed.pages["answers.pdf"]]
    assert not all(marked)


def test_an_uneven_city_stays_on_one_page_with_its_letters_set_apart(tmp_path):
    sizes = zip("CNOWES", (20, 180, 20, 70, 20, 20), strict=True)
    districts = [{"letter": letter, "name": "Ward", "houses": houses} for letter, houses in sizes]
    pdf = print_case(city() | {"districts": districts}, tmp_path, "map.pdf").files["map.pdf"]
    [page] = page_texts(pdf)
    assert "N180" in page
    assert any(re.search("Serif.*Bold.*Italic", name) for name, _ in fonts(pdf))


def test_each_sheet_of_an_atlas_has_the_key(tmp_path):
    districts = [{"letter": letter, "name": "Ward", "houses": 280} for letter in "CN"]
    pdf = print_case(city() | {"districts": districts}, tmp_path, "map.pdf").files["map.pdf"]
    _, *sheets = page_texts(pdf)
    assert len(sheets) > 1
    assert all("House with an organisation" in sheet for sheet in sheets)


def test_a_sheets_number_keeps_clear_of_district_names():
    assert Window(0, 0, 320, 320, 1).free_spot([(100, 150, 220, 175)], 10) == (160, 140)
