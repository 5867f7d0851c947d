"""The jobs behind the forms, without a server."""

import difflib
import json

import pytest

from casewright.errors import CasewrightError
from casewright.studio import editing, events, jobs, preview
from casewright.studio.history import History
from tests.support.cases import box, city, deck, mission, write

DECK = """\
kind: crime-story
title: Marrow   # for now
timeline: {start: "09:00", end: "10:00"}
cards:
  - id: tent
    text: "[[bin]]"
    arrows: bin
    when: {from: "09:00"}
    leads:
      - {text: Dig, card: bin, minutes: 30}
  - id: bin
    txet: Seeds.
solution:
  questions: {ask: Who?, answer: Edna, evidence: bin}
"""


def answered(job, *arguments):
    return json.loads(list(job(*arguments))[-1].json)


def source(file):
    return answered(editing.read, file, "")


def changed_lines(file, **edit):
    before = file.read_text().splitlines()
    answered(editing.change, file, source(file)["version"], {"edits": [edit]})
    lines = difflib.ndiff(before, file.read_text().splitlines())
    return [line[0] + line[1:].strip() for line in lines if line[0] in "+-"]


def test_values_come_as_typed_in_the_form_of_their_shape(project):
    text = DECK.replace("minutes: 30", "minutes: soon")
    values = source(write(project / "case.yaml", text))["values"]
    assert values["cards"][0]["arrows"] == [{"card": "bin"}]
    assert values["cards"][0]["leads"][0]["minutes"] == "soon"
    assert values["cards"][1] == {"id": "bin", "text": "Seeds."}
    assert values["solution"]["questions"][0]["ask"] == "Who?"


@pytest.mark.parametrize(
    ("path", "value", "lines"),
    [
        (["title"], "Squash", ["-title: Marrow   # for now", "+title: Squash   # for now"]),
        (["cards", 0, "title"], "The tent", ["+title: The tent"]),
        (["cards", 0, "when", "from"], "", ['-when: {from: "09:00"}']),
        (["cards", 0, "arrows", 0, "card"], "tent", ["-arrows: bin", "+arrows: tent"]),
        (["cards", 0, "text"], "", ['-text: "[[bin]]"', '+text: ""']),
        (["cards", 0, "notes"], "", []),
    ],
)
def test_filling_a_field_changes_its_line_alone(project, path, value, lines):
    file = write(project / "case.yaml", DECK)
    assert changed_lines(file, edit="Fill", path=path, value=value) == lines


def test_a_bare_arrow_grows_a_condition(project):
    file = write(project / "case.yaml", DECK)
    changed_lines(file, edit="Fill", path=["cards", 0, "arrows", 0, "requires"], value=["tent"])
    assert source(file)["values"]["cards"][0]["arrows"] == [{"card": "bin", "requires": ["tent"]}]


def test_a_new_entry_follows_the_habits_of_the_others(project):
    file = write(project / "case.yaml", DECK)
    changed_lines(file, edit="Add", path=["cards"])
    changed_lines(file, edit="Add", path=["cards", 2, "leads"])
    lead = {"text": None, "card": None, "minutes": "30"}
    assert source(file)["values"]["cards"][2] == {"id": "card-3", "text": None, "leads": [lead]}
    numbered = write(project / "other.yaml", deck())
    changed_lines(numbered, edit="Add", path=["cards"])
    assert source(numbered)["values"]["cards"][-1]["number"] == str(len(deck()["cards"]) + 1)


def test_a_new_entry_takes_the_choice_that_is_rarest(project):
    case = box()
    case["cases"] = [case["cases"][0] | {"symbol": "skull"}]
    case["suspects"] = [{"name": each, "age": 40, "letter": each} for each in "aBdad"]
    file = write(project / "case.yaml", case)
    for key in ("cases", "suspects"):
        changed_lines(file, edit="Add", path=[key])
    values = source(file)["values"]
    assert (values["cases"][-1]["symbol"], values["suspects"][-1]["letter"]) == ("explosion", "c")


def test_entries_without_an_address_are_not_taken_for_neighbours(project):
    case = mission()
    case["city"]["directory"].append({"name": "Ada Lark", "address": ""})
    case["articles"].append({"address": "", "text": "Soon."})
    file, path = write(project / "case.yaml", case), ["articles", len(case["articles"]) - 1]
    [symbol] = [each for each in source(file)["symbols"] if each["path"] == path]
    assert symbol["resident"] is None
    assert answered(editing.uses, file, tuple(path)) == []
    assert answered(editing.choices, file, ["listed-address"], "lark") == []


def test_a_missions_form_reaches_the_sheet_of_its_city(project):
    sheet = write(project / "people.csv", "name,address\nOpal Finch,N3\n")
    write(project / "city.yaml", city() | {"directory": "people.csv"})
    file = write(project / "case.yaml", mission() | {"city": "city.yaml"})
    changed_lines(file, edit="Add", path=["city", "directory"], value={"name": "Ada Lark"})
    free = [each["value"] for each in answered(editing.choices, file, ["free-address"], "n")]
    assert free
    assert "N3" not in free
    changed_lines(file, edit="Fill", path=["city", "directory", 1, "address"], value=free[0])
    assert sheet.read_text() == f"name,address\nOpal Finch,N3\nAda Lark,{free[0]}\n"


def test_an_article_is_found_by_whom_the_directory_lists_there(project):
    file = write(project / "case.yaml", mission())
    offered = answered(editing.choices, file, ["address"], "marlin")
    assert "C7" in [each["value"] for each in offered]


@pytest.mark.parametrize(
    "edit",
    [
        {"edit": "Burn", "path": ["title"]},
        {"edit": "Set", "path": [], "value": "x"},
        {"edit": "Fill", "path": ["cards", 9, "text"], "value": "x"},
        {"edit": "Fill", "path": [["title"]], "value": "x"},
        {"edit": "Add", "path": ["title"]},
        "Fill",
    ],
)
def test_a_senseless_edit_changes_nothing(project, edit):
    file = write(project / "case.yaml", DECK)
    with pytest.raises(CasewrightError):
        answered(editing.change, file, source(file)["version"], {"edits": [edit]})
    assert file.read_text() == DECK


def test_a_books_pages_name_their_articles(project):
    case = mission() | {"city": city()}
    book = list(jobs.pages(jobs.Revision(write(project / "case.yaml", case)), False))[-1].pdfs
    headings = {heading for page in book["book.pdf"].pages for heading in page.headings}
    assert headings >= {article["address"] for article in case["articles"]}


def test_typing_in_one_field_is_one_step_of_undo(tmp_path):
    history = History()
    for path, before, after in (("a", b"0", b"1"), ("a", b"1", b"2"), ("b", b"2", b"3")):
        history.record("Typing", path, {tmp_path: (before, after)}, is_typing=True)
    steps = [step.contents[tmp_path] for step in history.steps["undo"]]
    assert steps == [(b"2", b"0"), (b"3", b"2")]


def test_a_draft_with_a_lead_to_an_unwritten_card_goes_on(project):
    case = deck()
    case["cards"][0]["leads"].append({"text": "Try the shed", "card": "shed", "minutes": 15})
    revision = jobs.Revision(write(project / "case.yaml", case))
    _, checked, *_ = jobs.check(revision)
    assert (checked.playable, checked.is_draft, checked.has_unwritten_cards) == (False, True, True)
    [played] = jobs.player(revision)
    assert b"Search the compost" in played.content
    assert b"Try the shed" not in played.content
    assert answered(preview.cold_read, revision, ("cards", 2))["name"]["id"] == 3


@pytest.mark.parametrize(
    ("kind", "path", "file"),
    [
        ("crime-story", ("suspects", 0), "sheet.pdf"),
        ("black-stories", ("cards", 3), "cards.pdf"),
        ("chicago-mission", ("articles", 1), "book.pdf"),
        ("chicago-city", ("directory", 0), "directory.pdf"),
        ("chicago-mission", ("city", "map"), "map.pdf"),
        ("chicago-city", ("districts", 1), "map.pdf"),
    ],
)
def test_every_kind_starts_and_shows_an_entry_as_it_prints(project, kind, path, file):
    [started] = editing.start(project / "cases", kind, "../A: Title", "en", None, False)
    assert started == events.Started(project / "cases/a-title" / started.file.name)
    assert source(started.file)["values"]["title"] == "../A: Title"
    pictures = answered(preview.pictures, jobs.Revision(started.file), path)["pictures"]
    assert [each["file"] for each in pictures] == [file] * (1 + (kind == "black-stories"))


def test_the_time_crunch_is_shown_on_the_page_that_states_it(project):
    revision = jobs.Revision(write(project / "case.yaml", mission()))
    crunch, intro = (
        answered(preview.pictures, revision, (key,))["pictures"] for key in ("time_crunch", "intro")
    )
    assert crunch == intro != []


def test_an_empty_missions_city_keeps_a_title_of_its_own(project):
    [started] = editing.start(project / "cases", "chicago-mission", "Pigeon", "en", None, True)
    values = source(started.file)["values"]
    assert (values["title"], values["city"]["title"]) == ("Pigeon", "Chicago")
