"""A case's details, its cover, the rules for customers and the box."""

import re

import pytest

from casewright.games.registry import game_for
from casewright.printing.options import PrintOptions
from tests.support.browser import bundled
from tests.support.cases import box, deck, details, mission, model, write
from tests.support.checking import check
from tests.support.pdf import DictMemo, found, has_text, page_texts, print_case

EXTRAS = {"cover.pdf", "rules.pdf", "box.pdf"}


def extras(data, **options):
    printables = game_for(data["kind"]).printables(model(data), PrintOptions(**options))
    return {each.name for each in printables} & EXTRAS


def test_the_pages_come_with_any_detail_or_when_asked_for():
    assert extras(deck()) == extras(deck() | details(), product=False) == set()
    assert extras(deck() | {"version": "2"}) == extras(box(), product=True) == EXTRAS
    assert extras(mission() | details()) == EXTRAS - {"box.pdf"}


@pytest.mark.parametrize(
    ("typed", "span"),
    [("45", (45, 45)), ("60 – 90 min", (60, 90)), ("1-2 hours", (60, 120)), ("120+", (120, None))],
)
def test_a_playing_time_is_bundled_in_minutes(typed, span):
    bundle = bundled(model(deck() | {"playing_time": typed}))[0]
    assert bundle["playing_time"] == dict(zip(("min", "max"), span, strict=True))
    assert not {"players", "credits", "look"} & set(bundle)


def test_a_bundle_names_its_look():
    bundle = bundled(model(deck() | {"design": {"look": "noir", "colours": {"dark": "#102030"}}}))[
        0
    ]
    assert bundle["look"] == {"name": "noir", "colours": {"dark": "#102030"}}


@pytest.mark.parametrize("typed", ["a few", "6-2", "0", "2 hours", ["1", "2"]])
def test_a_bad_number_of_players_is_one_error(project, typed):
    [error] = check(project, deck() | {"players": typed})
    assert error.severity == "error"
    assert re.search("4, 1-6 or 2|smaller number first", error.hint)


def test_editions_translate_the_words_and_diff_sees_every_detail(project, cli):
    file = write(project / "cases/one/case.yaml", deck() | details())
    assert cli("translate", file, "--to", "de")[0] == 0
    text = next(project.rglob("*.de.po")).read_text()
    assert [key for key in details() if f'msgctxt "{key}' in text] == [
        "subtitle",
        "credits",
        "content_note",
    ]
    heading, *_ = game_for("crime-story").outline(model(deck() | details()))
    assert set(details()) < set(heading.values)


def test_the_cover_shows_every_detail_as_text_and_is_reproducible(tmp_path):
    first = print_case(deck() | details(), tmp_path, "cover.pdf")
    second = print_case(deck() | details(), tmp_path, "cover.pdf", DictMemo())
    assert (first.files, found(first)) == (second.files, [])
    for text in ("A <b>small</b> mystery", "Version 1.10", "Tom Reed", "60–90", "goes hungry"):
        assert has_text(first.files["cover.pdf"], text)


def test_details_that_cannot_be_printed_are_found(tmp_path):
    data = deck() | {"content_note": "Somebody goes hungry. " * 90, "subtitle": "A 猫 case"}
    assert set(found(print_case(data, tmp_path, "box.pdf"))) == {
        ("text-overflow", ("content_note",)),
        ("missing-glyph", ("subtitle",)),
    }


@pytest.mark.parametrize(
    ("make", "back"), [(deck, "Only leads move"), (mission, "You can trust"), (box, None)]
)
def test_the_rules_say_nothing_of_printing(tmp_path, make, back):
    printed = print_case(make(), tmp_path, "rules.pdf", product=True, plain_backs=True)
    pages = page_texts(printed.files["rules.pdf"])
    assert (len(pages), found(printed)) == (2 if back else 1, [])
    assert not back or back in pages[1]
    assert not re.search(r"print|\bcut\b|glue|\.pdf|hint|hollow", "".join(pages), re.IGNORECASE)


def test_the_rules_explain_the_conditions_and_hints_that_a_case_has(tmp_path):
    data = deck()
    data["cards"][0]["arrows"] = [{"card": 3, "requires": [2]}]
    data["solution"]["questions"][0]["hints"] = ["Look again."]
    pdf = print_case(data, tmp_path, "rules.pdf", product=True).files["rules.pdf"]
    assert has_text(pdf, "hollow arrow")
    assert has_text(pdf, "hint cards")


def test_the_box_counts_the_cards_that_a_long_story_runs_over(tmp_path):
    data = deck()
    data["solution"]["story"] = "It went on and on. " * 120
    cards = print_case(data, tmp_path, "cards.pdf", layout="single").pages["cards.pdf"]
    count = len(cards) // 2
    assert count > len({page.holds for page in cards})
    pdf = print_case(data, tmp_path, "box.pdf", product=True, card_thickness=2).files["box.pdf"]
    assert has_text(pdf, f"Cards: {count}, each 2 mm thick. Inside: 65 × 90.4 × {2 * count + 3} mm")


def test_a_thickness_out_of_range_is_refused(project, cli):
    write(project / "cases/one/case.yaml", deck())
    status, _, errors = cli("build", "--card-thickness", "32")
    assert status == 2
    assert "from 0.05 to 2" in errors
