import csv
import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from tests.support.cases import authored, deck, mission
from tests.support.reading import checked, load, said

HEADER = (
    ["number", "title", "text", "arrows"]
    + [f"lead {slot} {key}" for slot in (1, 2) for key in ("text", "card", "minutes")]
    + ["lead 2 from", "lead 2 until", "lead 2 requires"]
)


def rows():
    first, *others = deck()["cards"]
    leads = ["Search the compost", 3, 15, "Ask the steward", 4, 30, "09:15", "09:45", 2]
    top = [1, first["title"], first["text"], 2, *leads]
    return [list(HEADER), top, *([card["number"], "", card["text"]] for card in others)]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def as_xlsx(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    if change:
        change(sheet)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_cards(tmp_path, name, content):
    return load(tmp_path, deck() | {"cards": name}, {name: content})


def with_directory(tmp_path, content, name="people.csv"):
    case = mission()["city"] | {"directory": name, "experts": []}
    return load(tmp_path, case, {name: content})


def untidy():
    header, *others = rows()
    others[0][0], others[0][6] = "1.0", "15 min"
    header = [f" {cell.upper().replace(' ', '_')} " for cell in header]
    body = [
        ["My deck"],
        ["Saved", "today"],
        [],
        header,
        others[0],
        [],
        header,
        *others[1:],
        ["", ""],
    ]
    return [["", *row] for row in body]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.csv", as_csv(rows())),
        ("cards.csv", as_csv(untidy(), ";").encode("utf-8-sig")),
        ("cards.csv", "sep=|\r\n" + as_csv(rows(), "|")),
        ("cards.tsv", as_csv(rows(), "\t")),
        ("cards.txt", as_csv(untidy(), "\t").encode("utf-16")),
        ("CARDS.XLSX", as_xlsx(Tabelle1=untidy())),
        ("cards.xlsx", as_xlsx(About=[["Read me"]], Deck=rows())),
        ("cards.xlsx", as_xlsx(Old=rows()[:2], Cards=rows())),
    ],
    ids=range(8),
)
def test_every_form_gives_the_same_cards(tmp_path, name, content):
    loaded = with_cards(tmp_path, name, content)
    assert said(loaded) == []
    assert loaded.model.cards == authored(deck()).cards


def test_times_that_excel_turned_into_its_own_types(tmp_path):
    typed = rows()
    typed[1][6] = datetime.timedelta(minutes=15)
    typed[1][9:12] = datetime.time(0, 30), datetime.datetime(2026, 5, 3, 9, 15), 0.40625
    assert with_cards(tmp_path, "c.xlsx", as_xlsx(Deck=typed)).model.cards == authored(deck()).cards


def test_numbers_in_text_cells_stay_as_excel_shows_them(tmp_path):
    def change(sheet):
        sheet["B3"], sheet["B3"].number_format = 1.1, "0.00"
        sheet["B4"], sheet["B4"].number_format = 7, "000"
        sheet["B5"] = 1929

    cards = with_cards(tmp_path, "c.xlsx", as_xlsx(change, Deck=rows())).model.cards
    assert [card.title for card in cards[1:4]] == ["1.10", "007", "1929"]


@pytest.mark.parametrize(
    ("value", "words"),
    [(datetime.date(2026, 5, 3), "date"), ("=A1", "formula"), ("#NAME?", "#NAME?")],
)
def test_a_cell_that_lost_what_was_typed(tmp_path, value, words):
    typed = rows()
    typed[2][1] = value
    (diagnostic,) = checked(with_cards(tmp_path, "c.xlsx", as_xlsx(Deck=typed)))
    assert (diagnostic.span.sheet, diagnostic.line, diagnostic.column) == ("Deck", 3, 2)
    assert words in diagnostic.message


def test_a_merged_cell_counts_for_each_of_its_rows(tmp_path):
    typed = [["name", "address", "category"], ["Marlin", "C1", "Hotels"], ["Ritz", "C2"]]
    content = as_xlsx(lambda sheet: sheet.merge_cells("C2:C3"), People=typed)
    directory = with_directory(tmp_path, content, "people.xlsx").model.directory
    assert [entry.category for entry in directory] == ["Hotels", "Hotels"]


def test_two_sheets_that_fit_are_not_guessed_between(tmp_path):
    (diagnostic,) = checked(with_cards(tmp_path, "c.xlsx", as_xlsx(Old=rows(), New=rows())))
    assert '"Old" or "New"' in diagnostic.message


@pytest.mark.parametrize(
    ("cell", "aliases"),
    [
        ("Opal, Miss Finch", ["Opal", "Miss Finch"]),
        ("Finch, Opal; Opal", ["Finch, Opal", "Opal"]),
        ("Opal\nMiss Finch", ["Opal", "Miss Finch"]),
        ('["A; B", C]', ["A; B", "C"]),
    ],
)
def test_names_in_a_cell(tmp_path, cell, aliases):
    content = as_csv([["Name", "Address", "Aliases"], ["Opal Finch", "n 3", cell]])
    assert with_directory(tmp_path, content).model.directory[0].aliases == aliases


def test_lists_evidence_and_leads_in_a_cell(tmp_path):
    leads = "- text: Go, now\n  card: 4\n  minutes: 15"
    header = [
        "number",
        "text",
        "arrows",
        "leads",
        "lead 3 text",
        "lead 3 card",
        "lead 3 minutes",
        "lead 3 requires",
    ]
    typed = [header, [1, "a", "2 3,5", leads], [2, "b", "3.0", "", "Go", 4, 15, "1; {any: [3, 9]}"]]
    loaded = with_cards(tmp_path, "c.csv", as_csv(typed + [[number, "c"] for number in (3, 4, 5)]))
    first, second, *_ = loaded.model.cards
    assert (first.arrows, first.leads[0].text, second.arrows) == ([2, 3, 5], "Go, now", [3])
    assert second.leads[0].requires.as_data() == [1, {"any": [3, 9]}]
    assert said(loaded) == [("unknown-reference", 3, 8)]


def test_quotes_typed_by_hand(tmp_path):
    content = 'name\taddress\n"Lucky" Finch\tN3\n "Bly, Captain" \tN4\n'
    directory = with_directory(tmp_path, content, "people.tsv").model.directory
    assert [entry.name for entry in directory] == ['"Lucky" Finch', "Bly, Captain"]


@pytest.mark.parametrize(
    ("content", "rule", "row", "column", "words"),
    [
        ("", "schema", 1, 1, "empty"),
        ("Opal,N3\nGus,N9", "schema", 1, 1, "no header"),
        ("name,adress\nOpal,N3\nGus,N9", "schema", 1, 2, "`address`?"),
        ("name,wo\nOpal,N3\nGus,N9", "schema", 1, 2, "no column `address`"),
        ("name\nOpal\nGus", "schema", 1, 1, "no column `address`"),
        ("name,address,phone\nOpal,N3,1\nGus,N9,2", "schema", 1, 3, "x-"),
        ("name,address,Name\nOpal,N3,x", "duplicate", 1, 3, "twice"),
        ("name,address,name\nOpal,N3,\n,N9,Gus\n,N1,Ida", "duplicate", 1, 3, "twice"),
        ("name,,address\nOpal,x,N3\nGus,y,N9", "schema", 2, 2, "no heading"),
        ("name,address\nFinch, Opal,N3\nGus,N9", "schema", 2, 3, "3 cells"),
        ("address,name,category\nN9,Gus,\nN3,Finch, Opal,\nN1,Ida,", "schema", 3, 4, "4 cells"),
        ('name,address\n"Opal,N3\nGus,N9', "syntax", 2, 1, "quotation mark"),
        ("name,address\n#NAME?,N3", "syntax", 2, 1, "#NAME?"),
        ("Gus,N9\nname,address\nOpal,N3", "schema", 1, 1, "above the header"),
        ('name,address\n"Opal\nFinch",N3\n\nGus,', "schema", 4, 2, "no `address`"),
        ("name,address\nOpal,N99", "address-off-map", 2, 2, "no house 99"),
    ],
)
def test_one_message_at_its_cell(tmp_path, content, rule, row, column, words):
    (diagnostic,) = checked(with_directory(tmp_path, content))
    assert (diagnostic.rule, diagnostic.line, diagnostic.column) == (rule, row, column)
    assert (diagnostic.file.name, diagnostic.span.sheet) == ("people.csv", "")
    assert words in f"{diagnostic.message} {diagnostic.hint}"


def test_a_workbook_that_unpacks_too_far(tmp_path, monkeypatch):
    monkeypatch.setattr("casewright.source.xlsx_file.LARGEST_UNPACKED_WORKBOOK", 100_000)
    content = io.BytesIO(as_xlsx(Deck=rows()))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(100_000))
    assert said(with_cards(tmp_path, "c.xlsx", content.getvalue())) == [("limit", 1, 1)]


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_COLUMNS", "MOST_VALUES"])
def test_limits_of_a_sheet(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(f"casewright.source.grid.{limit}", 3)
    assert [each.rule for each in checked(with_cards(tmp_path, "c.csv", as_csv(rows())))] == [
        "limit"
    ]


def test_xml_entities_in_a_workbook_are_refused(tmp_path):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx(Deck=rows()))) as plain,
        zipfile.ZipFile(content, "w") as changed,
    ):
        for name in plain.namelist():
            entity = b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'
            changed.writestr(name, plain.read(name).replace(b"<worksheet", entity))
    assert said(with_cards(tmp_path, "c.xlsx", content.getvalue())) == [("syntax", 1, 1)]


def test_a_long_cell_is_shown_near_its_faulty_link(tmp_path):
    content = as_csv([["address", "text"], ["N3", "On and on. " * 30 + "Ask [[Nobody]]."]])
    loaded = load(tmp_path, mission() | {"articles": "a.csv"}, {"a.csv": content})
    (span,) = [each.span for each in checked(loaded) if "Nobody" in each.message]
    assert (span.line, span.column) == (2, 2)
    assert span.excerpt.index("[[Nobody]]") < 30


def test_a_lead_heading_without_its_key_is_one_mistake(tmp_path):
    sheet = rows()
    sheet[0][HEADER.index("lead 1 text")] = "Lead 1"
    (diagnostic,) = checked(with_cards(tmp_path, "cards.csv", as_csv(sheet)))
    assert diagnostic.hint == "Did you mean `lead 1 text`?"


def test_an_amount_of_money_does_not_lose_its_sign_unnoticed(tmp_path):
    def change(sheet):
        sheet["B3"], sheet["B3"].number_format = 1500, '"$"#,##0'

    (diagnostic,) = checked(with_cards(tmp_path, "c.xlsx", as_xlsx(change, Deck=rows())))
    assert (diagnostic.line, diagnostic.column) == (3, 2) and "amount" in diagnostic.message


def test_prose_that_slipped_into_a_list_is_one_mistake(tmp_path):
    typed = rows()
    typed[1][HEADER.index("arrows")] = "keys were issued."
    assert said(with_cards(tmp_path, "cards.csv", as_csv(typed))) == [("schema", 2, 4)]


@pytest.mark.parametrize(
    ("heading", "cell", "hint"),
    [
        (
            "when from",
            "09:00",
            "Have one column `when`, and write its cells like from: …, until: …",
        ),
        ("Lead text", "", "Did you mean `lead 1 text`?"),
        ("arrows", "2 if 3", "A condition is written like this: {card: 2, requires: [3]}"),
    ],
)
def test_a_hint_says_how_a_sheet_holds_nested_keys(tmp_path, heading, cell, hint):
    sheet = as_csv([["number", "text", heading], [1, "A tent.", cell]])
    assert [each.hint for each in with_cards(tmp_path, "cards.csv", sheet).diagnostics] == [hint]


def test_repeated_headings_without_numbers_are_counted(tmp_path):
    sheet = as_csv([["number", "text", "lead text", "lead text"], [1, "A tent."]])
    hints = [each.hint for each in with_cards(tmp_path, "cards.csv", sheet).diagnostics]
    assert hints == ["Did you mean `lead 1 text`?", "Did you mean `lead 2 text`?"]
