"""What each kind of edit does to the characters of a file, and how plans are saved."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

from casewright.edit import (
    EVERY,
    EditRefused,
    FileChanged,
    Insert,
    Move,
    Remove,
    RenameKey,
    ReplaceText,
    Set,
    plan_edits,
    plan_together,
)
from casewright.loading import load_case
from casewright.source.project import Project

DECK = "kind: crime-story\n"


def load(project, content, name="case.yaml"):
    file = project / name
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_case(file, Project(project))


def edited(project, text, *edits):
    plan_edits(load(project, DECK + text), edits).save()
    return (project / "case.yaml").read_text(encoding="utf-8").removeprefix(DECK)


def edited_sheet(project, content, *edits, name="cards.csv"):
    (project / name).write_bytes(content)
    plan_edits(load(project, f"{DECK}cards: {name}\n"), edits).save()
    return (project / name).read_bytes()


A = ("a",)
LIST = "a:\n  # one\n  - n: 1  # first\n\n  # two\n  - n: 2\n    t: x\n\nb: 0\n"


@pytest.mark.parametrize(
    ("text", "edits", "wanted"),
    [
        ("a: >\n  one two\n  three\n", [Set(A, "one 2 three")], "a: >\n  one 2\n  three\n"),
        ("a: one\n  two\n", [Set(A, "one\n\ntwo")], "a: one\n\n  two\n"),
        ("a: 'it''s so'  # c\n", [Set(A, "it's Al's")], "a: 'it''s Al''s'  # c\n"),
        ("a: It says: run.\n", [Set(A, "It says: walk.")], "a: It says: walk.\n"),
        ("a: It says run.\n", [Set(A, "It says: run.")], 'a: "It says: run."\n'),
        ("a: {t: x, n: 1}\n", [Set((*A, "t"), "x, y")], 'a: {t: "x, y", n: 1}\n'),
        ("a: x  # c\n", [Set(A, "one\ntwo")], "a: |  # c\n  one\n  two\n"),
        ("a: x  # c\n      # d\n", [Set(A, "y\nz")], 'a: "y\\nz"  # c\n      # d\n'),
        ("a: See\n  [[7]] x\n", [ReplaceText(A, 4, 9, "[[9]]")], "a: See\n  [[9]] x\n"),
        ("a: e\u0301 [[7]]\n", [ReplaceText(A, 2, 7, "[[9]]")], "a: e\u0301 [[9]]\n"),
        ("title: [[7]]\n", [ReplaceText(("title",), 2, 3, "9")], 'title: "[[9]]"\n'),
        ("a: 2\n", [Set((*A, 0), 3)], "a: 3\n"),
        ("a: 2  # c\n", [Insert(A, 3)], "a: [2, 3]  # c\n"),
        ("a:\n  n: 1 # c\n  t: x\n", [Insert(A, "y")], "a:\n  - n: 1 # c\n    t: x\n  - y\n"),
        ("b: 0", [Insert(A, {"any": [1, 2]})], "b: 0\na: [{any: [1, 2]}]"),
        ("a: [1, 2, 3]\n", [Remove((*A, 0)), Remove((*A, 2))], "a: [2]\n"),
        ("a:  # c\n  - 1\n", [Remove((*A, 0))], "a: []  # c\n"),
        ("a:\n- i: x\n  t: y\n", [Set((*A, 0, "n"), 4, "i")], "a:\n- i: x\n  n: 4\n  t: y\n"),
        ("a:\n- i: x\n  t: y\n", [Remove((*A, 0, "i"))], "a:\n- t: y\n"),
        ("a: [{i: 1}, {}]\n", [RenameKey((*A, EVERY, "i"), "n")], "a: [{n: 1}, {}]\n"),
        (LIST, [Remove((*A, 0))], "a:\n  # two\n  - n: 2\n    t: x\n\nb: 0\n"),
        (
            LIST,
            [Move((*A, 0)), Set((*A, 0, "n"), 7)],
            "a:\n  # two\n  - n: 2\n    t: x\n\n  # one\n  - n: 7  # first\n\nb: 0\n",
        ),
        (LIST, [Set(A, [{"n": 1}, {"n": 2, "t": "y"}])], LIST.replace("t: x", "t: y")),
        ("a: &n 1\nb: *n\n", [Set(A, 2), Set(("b",), 2)], "a: &n 2\nb: *n\n"),
        ("a: &n 1\nb: *n\n", [Set(("b",), 2)], "a: &n 1\nb: 2\n"),
        ("a: &m {n: 1}\nb: {<<: *m}\n", [Set(("b", "n"), 2)], "a: &m {n: 1}\nb: {<<: *m, n: 2}\n"),
    ],
)
def test_only_what_must_change_does(project, text, edits, wanted):
    assert edited(project, text, *edits) == wanted


@pytest.mark.parametrize(
    ("text", "edits", "reason"),
    [
        ("a: &n 1\nb: *n\n", [Set(A, 2)], "Line 2 is repeated elsewhere as"),
        ("a: &n [1]\nb: *n\n", [Insert(("b",), 2)], "repeated from line 2"),
        ("a: 1\nb: 2\n", [RenameKey(A, "b")], "has a key `b` already"),
        ("a: 1\n", [Set(A, 2), Set(A, 3)], "different values"),
        ("a: [1]\n", [Remove((*A, 1))], "no such item"),
        ("a: [1, # c\n  2]\n", [Remove((*A, 0))], "would be lost"),
    ],
)
def test_a_refusal_says_why(project, text, edits, reason):
    with pytest.raises(EditRefused, match=reason):
        edited(project, text, *edits)


def test_a_code_page_and_mixed_line_ends_stay(project):
    before = "kind: crime-story\r\ntitle: Größe\na: 1\r\nb: 2\n".encode("cp1252")
    loaded = load(project, before)
    with pytest.raises(EditRefused, match="Windows-1252, has no 'ж'"):
        plan_edits(loaded, [Set(A, "ж")])
    plan = plan_edits(loaded, [Set(("title",), "Süße"), Set(("c",), 3, after="a")])
    after = "kind: crime-story\r\ntitle: Süße\na: 1\r\nc: 3\r\nb: 2\n".encode("cp1252")
    assert plan.contents == {loaded.file: after}
    assert plan.diff() == (
        "--- a/case.yaml\n+++ b/case.yaml\n@@ -1,4 +1,5 @@\n kind: crime-story\n"
        "-title: Größe\n+title: Süße\n a: 1\n+c: 3\n b: 2\n"
    )


SHEET = '\ufeffnumber;text;arrows;lead 1 text\r\n1;"a\nb";2, 3;Go\r\n2;c;;\r\n'


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Set(("cards", 0, "arrows", 1), 9), "2, 3", "2, 9"),
        (Set(("cards", 1, "text"), '=x; "y"'), ";c;", ';"\'=x; ""y""";'),
        (Set(("cards", 0, "leads", 0, "text"), "Run"), "Go", "Run"),
        (Remove(("cards", 0, "arrows")), "2, 3", ""),
        (Remove(("cards", 0)), '1;"a\nb";2, 3;Go\r\n', ""),
        (Insert(("cards",), {"number": 3, "arrows": [1]}), "c;;\r\n", "c;;\r\n3;;1;\r\n"),
        (RenameKey(("cards", EVERY, "arrows"), "notes"), "arrows", "notes"),
    ],
)
def test_a_sheet_changes_by_cells_and_rows(project, edit, old, new):
    assert edited_sheet(project, SHEET.encode(), edit) == SHEET.replace(old, new).encode()


def test_a_sheet_gains_and_loses_columns_and_moves_rows(project):
    edits = Set(("cards", 1, "title"), "T"), Remove(("cards", EVERY, "notes")), Move(("cards", 0))
    sheet = b"notes\tnumber\ttext\nx\t1\ta\n\t2\tb"
    after = edited_sheet(project, sheet, *edits, name="cards.tsv")
    assert after == b"number\ttext\ttitle\n2\tb\tT\n1\ta\t"


def workbook(project, *rows):
    book = openpyxl.Workbook()
    for row in (["number", "text"], *rows):
        book.active.append(row)
    book.save(project / "old.xlsx")
    return (project / "old.xlsx").read_bytes()


def test_a_workbook_changes_in_its_cells_alone(project):
    edits = Set(("cards", 0, "text"), "=a <b>"), Set(("cards", 1, "title"), 7)
    edited_sheet(project, workbook(project, [1, "a"], [2, "b"]), *edits, name="cards.xlsx")
    rows = list(openpyxl.load_workbook(project / "cards.xlsx").active.values)
    assert rows == [("number", "text", "title"), (1, "=a <b>", None), (2, "b", 7)]
    with zipfile.ZipFile(project / "old.xlsx") as old, zipfile.ZipFile("cards.xlsx") as new:
        changed = [name for name in old.namelist() if old.read(name) != new.read(name)]
    assert changed == ["xl/worksheets/sheet1.xml"]


@pytest.mark.parametrize(
    ("text", "edit"), [("=A2", Set(("cards", 0, "number"), 5)), ("a", Remove(("cards", 0)))]
)
def test_a_workbook_that_would_lose_something_says_so(project, text, edit):
    with pytest.raises(EditRefused, match="cannot be changed without loss"):
        edited_sheet(project, workbook(project, [1, text]), edit, name="cards.xlsx")


@pytest.fixture
def two_files(project):
    (project / "real.yaml").write_text("cards:\n- {number: 1}\n")
    (project / "real.yaml").chmod(0o640)
    (project / "cards.yaml").symlink_to("real.yaml")
    loaded = load(project, f"{DECK}title: A\ncards: cards.yaml\n")
    return plan_edits(loaded, [Set(("title",), "B"), Insert(("cards",), {"number": 2})])


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def test_saving_keeps_links_and_permissions_and_can_be_undone(project, two_files):
    before = contents(project)
    two_files.save()
    assert (project / "cards.yaml").is_symlink()
    assert (project / "real.yaml").stat().st_mode & 0o777 == 0o640
    assert (project / "real.yaml").read_text() == "cards:\n- {number: 1}\n- {number: 2}\n"
    two_files.reversed().save()
    assert contents(project) == before


def test_nothing_is_saved_over_a_newer_file(project, two_files):
    loaded = load_case(project / "case.yaml", Project(project))
    (project / "real.yaml").write_text("- {number: 5}\n")
    before = contents(project)
    with pytest.raises(FileChanged):
        two_files.save()
    with pytest.raises(FileChanged):
        plan_edits(loaded, [Remove(("cards", 0))])
    assert contents(project) == before


def test_a_failed_save_puts_the_earlier_files_back(project, two_files, monkeypatch):
    before, replace = contents(project), Path.replace

    def locked(self, target):
        if target.name == "real.yaml":
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(EditRefused, match="nothing was saved"):
        two_files.save()
    assert contents(project) == before


def test_cases_that_share_a_file_edit_it_once(project):
    (project / "cards.yaml").write_text("- {number: 1}\n")
    cases = [load(project, f"{DECK}cards: cards.yaml\n", name) for name in ("a.yaml", "b.yaml")]
    plan = plan_together((each, [Insert(("cards",), {"number": 2})]) for each in cases)
    assert list(plan.contents.values()) == [b"- {number: 1}\n- {number: 2}\n"]
