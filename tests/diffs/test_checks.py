"""`diff` shows a change that weakens the checks, and is not misled by Git LFS."""

import hashlib
import json

import pytest

import casewright
from tests.support.cases import deck, write
from tests.support.checking import changed
from tests.support.repository import commit_all

ONE = "cases/one.yaml"


def review(cli, form="json"):
    status, out, _ = cli("diff", "HEAD", "--format", form)
    assert status == 0
    return json.loads(out) if form == "json" else " ".join(out.split())


def test_ignored_warnings_and_tests_are_compared(project, cli):
    write(project / ONE, deck() | {"expect": {"shortest": {"min": 45}}, "ignore": "cut-text"})
    commit_all(project)
    after = changed(deck(), "cards.2.ignore", ["Unreachable"])
    write(project / ONE, after | {"expect": {"shortest": {"min": 15}, "notes": "Private."}})
    parts = review(cli)["cases"][0]["parts"]
    assert [(each["type"], each["id"], each["change"]) for each in parts] == [
        ("ignored warning", "unreachable on card 3", "added"),
        ("ignored warning", "cut-text in the whole case", "removed"),
        ("tests under expect", None, "changed"),
    ]
    assert parts[2]["values"] == [{"key": "shortest min", "before": "45", "after": "15"}]
    assert "Added: ignored warning unreachable on card 3" in review(cli, "text")


def test_a_case_that_the_settings_hide_is_named(project, cli):
    write(project / ONE, deck())
    write(project / "cases/two.yaml", deck())
    write(project / "casewright.toml", 'exclude = ["cases/two.yaml"]')
    commit_all(project)
    write(project / "casewright.toml", f'exclude = ["{ONE}"]\n[severity]\nunreachable = "off"')
    [settings] = review(cli)["settings"]
    assert (settings["newly_excluded"], settings["included_again"]) == ([ONE], ["cases/two.yaml"])
    assert [each["key"] for each in settings["values"]] == ["exclude", "severity of unreachable"]
    assert f"Newly excluded: {ONE}" in review(cli, "text")
    assert "**Newly excluded:** cases/one" in review(cli, "markdown")


def pointer_to(content):
    digest = hashlib.sha256(content).hexdigest()
    text = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n"
    return text, f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}"


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.csv", "cards.yaml"])
def test_a_pointer_is_not_called_damaged(project, name):
    write(project / "cases" / name, pointer_to(b"")[0])
    [found] = casewright.check(write(project / ONE, deck() | {"cards": name})).diagnostics
    assert "Git LFS pointer" in found.message and "git lfs pull" in found.hint


def test_an_earlier_workbook_comes_from_the_lfs_store_or_is_not_compared(project, cli):
    cli("export", write(project / "one.yaml", deck()), "--to", "xlsx", "--out", "../out")
    exported = project.parent / "out/xlsx/one"
    for file in exported.iterdir():
        write(project / "cases" / file.name, file.read_bytes())
    workbook = (exported / "cards.xlsx").read_bytes()
    pointer, stored = pointer_to(workbook)
    write(project / "cases/cards.xlsx", pointer)
    commit_all(project)
    write(project / "cases/cards.xlsx", workbook)
    text = review(cli, "text")
    assert "Not compared: cases/cards.xlsx" in text
    assert "has errors" not in text and "Mended" not in text
    write(project / stored, workbook)
    [case] = review(cli)["cases"]
    assert (case["lfs_pointers"], case["parts"], case["before"]["verdict"]) == ([], [], "solvable")
