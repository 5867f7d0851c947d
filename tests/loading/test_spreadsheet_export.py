import csv
import io

import pytest
from openpyxl import load_workbook

from casewright.loading.spreadsheet_export import export_sheets
from tests.support.cases import box, city, deck, mission
from tests.support.reading import load

AWKWARD = [
    "=1+1",
    "- Hello",
    "@home",
    "'=quoted",
    "007",
    "1.10",
    "9:30",
    "null",
    'a, "b"; c\nd\n\ne: #5',
    "Тür\xa0😀",
    "#N/A",
]
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'

each_format = pytest.mark.parametrize("to", ["csv", "xlsx"])


def awkward_deck():
    case = deck() | {"notes": {"texts": AWKWARD}, "x-own": "kept"}
    case["cards"] += [
        {"number": 10 + n, "text": text, "notes": text} for n, text in enumerate(AWKWARD)
    ]
    case["cards"][0] |= {"x-Mood": ["dark", {"very": "yes"}], "ignore": ["unreachable"]}
    case["cards"][0]["leads"][1] |= {"requires": [2, {"any": [3, [4, 5]]}], "x-by": "me"}
    return case


def awkward_mission():
    case = mission()
    case["city"]["directory"][0]["aliases"] = ["Finch, Opal", "[x]", "a; b"]
    case["articles"][0]["passages"] = [
        {"id": "tag", "requires": ["clue 1", "C7"], "text": "A mark.", "otherwise": "No, no."},
        {"id": "2", "requires": [{"any": ["passage tag", "C2"]}], "text": "Out!", "negative": 1},
    ]
    return case


def read_back(tmp_path, files):
    others = dict(files)
    return load(tmp_path / "exported", others.pop("case.yaml"), others)


@each_format
@pytest.mark.parametrize("case", [awkward_deck, awkward_mission, city, box])
def test_a_round_trip_loses_nothing(tmp_path, case, to):
    loaded = load(tmp_path, case())
    files = export_sheets(loaded, to)
    again = read_back(tmp_path, files)
    assert again.diagnostics == []
    assert again.model.model_dump() == loaded.model.model_dump()
    assert {f"cards.{to}", f"directory.{to}"} & files.keys()
    assert export_sheets(again, to) == files


def test_passages_get_numbered_columns(tmp_path):
    header = export_sheets(load(tmp_path, awkward_mission()), "csv")["articles.csv"].splitlines()[0]
    assert b"passage 1 id,passage 1 requires,passage 1 text,passage 1 otherwise" in header


@each_format
def test_own_keys_are_kept(tmp_path, to):
    data = read_back(tmp_path, export_sheets(load(tmp_path, awkward_deck()), to)).data
    first = data["cards"][0]
    assert (data["x-own"], first["leads"][1]["x-by"]) == ("kept", "me")
    assert first["x-Mood"] == ["dark", {"very": "yes"}]


def test_no_text_becomes_a_formula(tmp_path):
    loaded = load(tmp_path, awkward_deck())
    text = export_sheets(loaded, "csv")["cards.csv"].decode("utf-8-sig")
    assert not [
        cell for row in csv.reader(io.StringIO(text)) for cell in row if cell[:1] in tuple("=+-@")
    ]
    sheet = load_workbook(io.BytesIO(export_sheets(loaded, "xlsx")["cards.xlsx"])).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


def test_a_list_that_excel_would_cut_stays_in_yaml(tmp_path):
    case = deck()
    case["cards"][0]["text"] = "x" * 40_000
    files = export_sheets(load(tmp_path, case), "xlsx")
    assert "cards.xlsx" not in files
    assert len(read_back(tmp_path, files).model.cards[0].text) == 40_000


def test_a_shared_city_and_the_art_go_along(tmp_path):
    case = mission() | {
        "city": "../city.yaml",
        "directory": [{"name": "Lew Sarno", "address": "N5"}],
        "design": {"stylesheet": "a.css", "templates": "own"},
    }
    case["articles"][0]["image"] = "../art/door.svg"
    files = {
        "../city.yaml": city(),
        "../art/door.svg": SVG,
        "../art/paper.svg": SVG,
        "a.css": "body { background: url(../art/paper.svg) }",
        "own/card.html": "",
    }
    exported = export_sheets(load(tmp_path, case, files), "csv")
    assert sorted(exported) == [
        "articles.csv",
        "case.yaml",
        "city.yaml",
        "directory.csv",
        "files/art/door.svg",
        "files/art/paper.svg",
        "files/marrow/a.css",
        "files/marrow/own/card.html",
        "supplement.csv",
    ]
    assert read_back(tmp_path, exported).diagnostics == []


def test_a_case_with_unreadable_parts_is_not_exported(tmp_path):
    with pytest.raises(ValueError, match="in full"):
        export_sheets(load(tmp_path, deck() | {"start": "the first"}), "csv")


def test_a_choice_comes_back_as_a_choice(tmp_path):
    case = deck()
    case["cards"][0]["leads"][1]["requires"] = {"any": [2, 3]}
    loaded = load(tmp_path / "first", case)
    assert read_back(tmp_path, export_sheets(loaded, "csv")).model.cards == loaded.model.cards
