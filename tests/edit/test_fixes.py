"""Fixes on diagnostics, in each format, and `check --fix`."""

import json

import pytest

import casewright
from casewright.edit import plan_edits
from casewright.workflow.compilation import Compilation
from tests.support.cases import deck, mission, write
from tests.support.checking import changed, check

CASE = """\
kind: crime-story
titel: The Mill   # for now
timeline: {start: "09:00", end: "10:00", step: 15}
suspects: people.csv
cards:
  - number: 1
    txet: The key fits room #5 only.
    title: Hall #todo
    comment: Not sure of this.
solution:
  questions: [{ask: Who, answer: Al, evidence: 1}]
  story: So.
"""


@pytest.fixture
def file(project):
    (project / "people.csv").write_bytes(b"name,abuot\r\nAl,Miller\r\n")
    (project / "case.yaml").write_text(CASE)
    return project / "case.yaml"


def test_only_safe_fixes_are_made(file, cli):
    status, output, _ = cli("check", file, "--fix")
    mended = CASE.replace("titel", "title").replace("txet", "text")
    assert file.read_text() == mended.replace(
        "The key fits room #5 only.", '"The key fits room #5 only."'
    )
    assert file.with_name("people.csv").read_bytes() == b"name,about\r\nAl,Miller\r\n"
    assert "Fixed case.yaml:2:1: Change `titel` to `title`." in output
    assert "Made 4 fixes in 2 files." in output
    assert status == 1
    assert "Nothing is safe to fix." in cli("check", file, "--fix")[1]


@pytest.mark.parametrize(
    ("typed", "is_fixed"),
    [
        *((each, True) for each in ("crime story", "Crime_Story", "crimestory", "crime-stroy")),
        *((each, False) for each in ("crime-stories", "chicago", "whodunit", "[crime-story]", "")),
    ],
)
def test_a_kind_is_fixed_if_it_is_only_a_slip(file, cli, typed, is_fixed):
    file.write_text(before := CASE.replace("crime-story", typed))
    cli("check", file, "--fix")
    start = "kind: crime-story\ntitle: The Mill" if is_fixed else before
    assert file.read_text().startswith(start)


def test_a_wrongly_indented_line_does_not_stop_other_fixes(file, cli):
    file.write_text(CASE.replace("    title: Hall", "   title: Hall"))
    cli("check", file, "--fix")
    assert "\ntitle: The Mill" in file.read_text()
    assert "\n   title: Hall" in file.read_text()


def test_a_dry_run_shows_a_diff_and_leaves_json_clean(file, cli):
    _, output, report = cli("check", file, "--fix", "--dry-run", "--format", "json")
    assert "-titel: The Mill   # for now\n+title: The Mill   # for now\n" in report
    assert file.read_text() == CASE
    [fix] = json.loads(output)["diagnostics"][0]["fixes"]
    assert (fix["title"], fix["safe"]) == ("Change `titel` to `title`", True)
    assert cli("check", file, "--dry-run")[0] == 2


def test_fixes_survive_the_cache_and_reach_sarif(file, cli):
    cold, warm = ([it.fixes for it in casewright.check(file).diagnostics] for _ in range(2))
    assert cold == warm
    result = json.loads(cli("check", file, "--format", "sarif")[1])["runs"][0]["results"][0]
    [change] = result["fixes"][0]["artifactChanges"]
    region = {"startLine": 2, "startColumn": 4, "endLine": 2, "endColumn": 6}
    assert change["replacements"] == [{"deletedRegion": region, "insertedContent": {"text": "le"}}]


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (changed(deck(), "cards.0.leads.1.minutes", 90), "unsolvable"),
        (changed(deck(), "cards.0.leads.0.minutes", 60), "unreachable"),
        (changed(deck(), "cards.0.leads.0.minutes", 20), "off-timeline"),
        (changed(mission(), "time_crunch", {"day": "Monday", "division": 3}), "unsolvable"),
        (changed(mission(), "articles.1.text", "[[C8]], [[Hotel Merlin|it]]"), "unknown-reference"),
        (changed(mission(), "articles.1.text", "[[C8]], [[N9]]"), "missing-article"),
        (changed(mission(), "articles.2.map_only", False), "address-not-in-directory"),
    ],
)
def test_each_offered_fix_mends_its_mistake(project, data, rule):
    faults = [each for each in check(project, data) if each.rule == rule and each.fixes]
    assert faults
    for fix in faults[0].fixes:
        assert not fix.safe
        file = write(faults[0].file, data)
        plan_edits(Compilation.of(file).loaded, fix.edits).save()
        assert rule not in [each.rule for each in casewright.check(file).diagnostics]
