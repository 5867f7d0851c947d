"""The keys for pictures, tables and documents, from a file to a bundle."""

import json
from pathlib import Path

import jsonschema
import pytest

import casewright
from casewright.games.registry import game_for
from casewright.model.prose import ParsedProse, links_in
from casewright.model.table import read_table
from tests.support.browser import bundled
from tests.support.cases import deck, mission, model, write
from tests.support.checking import changed, check, found
from tests.support.editions import entries, translated
from tests.support.illustrated_cases import illustrated_deck, illustrated_mission, write_art

SCHEMAS = Path(__file__).parents[2] / "schemas"


@pytest.fixture
def art(project):
    return write_art(project / "cases/one")


def cells(typed):
    table = read_table(ParsedProse(typed, (), tuple(links_in(typed))))
    return table, [[cell.plain for cell in row.cells] for row in table.rows]


def test_a_table_is_parted_at_bars_but_not_in_links_or_escapes():
    table, rows = cells("| Who | Paid |\n|---|--:|\n| [[N3|Opal]] \\| Gus | $1.20 |\n| | 45¢ |")
    assert rows == [["Who", "Paid"], ["Opal | Gus", "$1.20"], ["", "45¢"]]
    assert (table.has_head, table.figures) == (True, (False, True))
    table, rows = cells("Tea | 1 | hot\n | 2 |\n---\nNo refunds")
    assert rows == [["Tea", "1", "hot"], ["", "2", ""], ["No refunds"]]
    assert (table.has_head, table.figures) == (False, (False, True, False))


@pytest.mark.parametrize("make", [illustrated_deck, illustrated_mission])
def test_the_examples_pass_the_checks_and_the_schema(project, art, make):
    data = make()
    assert found(project, data) == []
    schema = json.loads((SCHEMAS / f"{data['kind']}.schema.json").read_text("utf-8"))
    jsonschema.validate(data, schema)
    (data.get("cards") or data["clues"])[1] = {"number": 2}
    with pytest.raises(jsonschema.ValidationError, match="'text' is a required"):
        jsonschema.validate(data, schema)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "This card has no `text`."),
        ({"text": "A", "caption": "B"}, "`caption` belongs to a picture"),
        ({"image": "wide.svg", "focus": "50 130"}, "is not a point in the picture"),
        ({"image": "wide.svg", "fit": "cover"}, "is not a way to fit a picture"),
        ({"image": "gone.svg", "caption": "B"}, "gone.svg"),
        ({"table": "Tea, 1"}, "This table has no columns."),
        ({"table": "a | " * 20}, "This table has 21 columns"),
    ],
)
def test_a_mistake_gets_one_message(project, art, keys, message):
    [only] = check(project, changed(deck(), "cards.2", {"number": 3, **keys}))
    assert message in only.message


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("newspapers.0.advertisements", [{"text": "Try [[LINK]]."}]),
        ("newspapers.0.pictures", [{"image": "wide.svg", "caption": "At [[LINK]]."}]),
        ("clues.0.table", "Sheets | [[LINK]]"),
        ("clues.0.letterhead", "From [[LINK]]"),
    ],
)
def test_a_link_counts_wherever_it_stands(project, art, path, value):
    def linking(name):
        data = changed(mission(), path, json.loads(json.dumps(value).replace("LINK", name)))
        del data["articles"][3]["deduced_from"]
        return data

    assert found(project, linking("Star Laundry")) == []
    assert "unsolvable" in dict(found(project, linking("?Star Laundry")))
    assert ("unknown-reference", "[[Moon Laundry]]") in found(project, linking("Moon Laundry"))


def test_a_bundle_gives_an_older_reader_all_the_words(art):
    bundle, _ = bundled(model(illustrated_mission()), art)
    picture, letter, _, receipt, *_ = bundle["clues"]
    assert bundle["format"] == 1
    assert (picture["text"], picture["body"]) == ({"text": "A five-pointed mark."}, {"text": ""})
    assert letter["text"]["text"].endswith("sending seed.\n\nO. Vance")
    assert letter["body"]["text"].endswith("sending seed.")
    assert "4 towels | 0.12\nTotal | 1.08" in receipt["text"]["text"]
    [paper] = bundle["newspapers"]
    assert paper["opens"] == ["C2"]
    assert [each["headline"] for each in paper["pictures"]] == [1, 2]
    assert paper["text"]["paragraphs"][-4][-1]["link"]["target"] == "C2"
    cards = bundled(model(illustrated_deck()), art)[0]["cards"]
    assert cards[2]["text"] == {"text": "A *seed* list."}


def test_a_plain_image_adds_no_key_to_a_bundle(art):
    data = changed(deck(), "cards.1.image", "wide.svg")
    card = bundled(model(data), art)[0]["cards"][1]
    assert card.keys() == {"number", "text", "image", "arrows", "leads"}


def test_an_edition_translates_the_new_texts(project, art, cli):
    keys = entries(translated(cli, illustrated_mission())).keys()
    assert {"clues.1.alt", "clues.2.signed", "clues.4.table", "clues.5.caption"} <= keys
    assert "newspapers.1.advertisements.1.title" in keys
    assert not any(key.endswith((".form", ".focus", "clues.1.text")) for key in keys)
    assert cli("build", art, "--language", "de", "--only", "json")[0] == 0
    bundle = json.loads((project / "build/one.de/bundle.json").read_text("utf-8"))
    assert bundle["clues"][3]["table"]["rows"][0]["cells"][0]["text"] == "12 SHEETS"


def test_a_sheet_holds_pictures_and_tables(project, art, cli):
    write(art / "case.yaml", illustrated_deck())
    assert cli("export", art, "--to", "csv", "--out", project / "out")[0] == 0
    [sheet] = (project / "out").rglob("cards.csv")
    assert "Gary | 11:05" in sheet.read_text("utf-8")
    assert not casewright.check(sheet.with_name("case.yaml")).diagnostics


def test_diff_names_a_changed_advertisement():
    case = model(illustrated_mission())
    [paper] = [part for part in game_for(case.kind).outline(case) if part.noun == "newspaper"]
    assert paper.values["advertisement 2, title"] == "Lost"
    assert paper.values["picture 2, focus"] == "50, 100"


@pytest.mark.parametrize(
    "typed",
    [
        "| Who | Paid |\n|--|--|\n| Opal | 2 |",
        "| Who | Paid |\n|:-:|-:|\n| Opal | 2",
        "| Who | Paid\n| - | -\n| Opal | 2",
        "Who | Paid\n-- | --\nOpal | 2",
    ],
)
def test_markdowns_short_rules_and_open_rows_are_read(typed):
    table, rows = cells(typed)
    assert (rows, table.has_head) == ([["Who", "Paid"], ["Opal", "2"]], True)


def test_dashes_that_stand_for_nothing_are_cells():
    assert cells("Who | Paid\n- | -\nOpal | -")[1] == [["Who", "Paid"], ["-", "-"], ["Opal", "-"]]
