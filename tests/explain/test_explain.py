from dataclasses import replace

import pytest

import casewright
from casewright.explain import explanation, explanations
from casewright.games.registry import all_rules
from tests.explain.surroundings import set_up

pytestmark = pytest.mark.usefixtures("shared_cache")


def diagnostics_of(project, page, example):
    printing = set_up(project, page, example)
    return casewright.check(project / "cases", printing=printing).diagnostics


def test_every_rule_has_a_page():
    assert list(explanations()) == list(all_rules())


@pytest.mark.parametrize("rule", all_rules())
def test_the_failing_example_gives_its_rule(project, rule):
    page = explanation(rule)
    assert rule in [each.rule for each in diagnostics_of(project, page, page.failing)]


@pytest.mark.parametrize("rule", all_rules())
def test_the_mended_example_has_no_problem_at_all(project, rule):
    page = explanation(rule)
    page = replace(page, file=page.renamed_to or page.file)
    assert [(each.rule, each.message) for each in diagnostics_of(project, page, page.mended)] == []


def test_markdown_without_a_rule_gives_every_rule_in_full(cli):
    status, out, _ = cli("explain", "--format", "markdown")
    assert status == 0
    for rule in all_rules():
        assert f"### {rule}\n\n{explanation(rule).as_markdown()}" in out


def test_explain_prints_the_reason_and_both_examples(cli):
    status, out, _ = cli("explain", "cut-text")
    assert status == 0
    assert out.startswith("cut-text (warning)\n")
    assert "half a sentence" in " ".join(out.split())
    assert out.index("about: Lives in") < out.index("Mended:") < out.index('about: "Lives in')


def test_explain_alone_lists_every_rule(cli):
    status, out, _ = cli("explain")
    assert status == 0
    assert [line.split()[0] for line in out.splitlines() if line[:1] == " "] == list(all_rules())


@pytest.mark.parametrize("typed", ["Off-Timeline", "off_timeline", "error[off-timeline]:"])
def test_a_name_is_read_as_people_type_and_copy_it(typed):
    assert explanation(typed).rule.name == "off-timeline"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("unreachible", "Did you mean unreachable?"),
        ("glyph", "Did you mean missing-glyph?"),
        ("", "lists them all"),
        ("zebra", "lists them all"),
    ],
)
def test_an_unknown_rule_gets_advice(cli, typed, advice):
    status, out, err = cli("explain", typed)
    assert (status, out) == (2, "")
    assert advice in err
