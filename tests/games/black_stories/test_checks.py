import pytest

from tests.support.cases import box
from tests.support.checking import changed, check, found


def test_a_full_box_has_no_diagnostics(project):
    assert found(project, box()) == []


@pytest.mark.parametrize(
    ("path", "value", "rule", "marked"),
    [
        ("cards.59.number", 3, "duplicate", "3"),
        ("cards.0.symbols.2", "skull", "duplicate", "skull"),
        ("cards.0.symbols.2", "heart", "symbol-count", "heart"),
        ("cards.0.symbols", ["skull"], "symbol-count", "explosion"),
        ("cards.0.symbols.0", "skul", "schema", "skul"),
        ("cases.0.symbol", "bone", "schema", "bone"),
        ("suspects.0.letter", "e", "schema", "e"),
        ("suspects.0.letter", "b", "uneven-letters", "suspects"),
        ("suspects.12", {"name": "One More", "age": 30, "letter": "a"}, "box-size", "suspects"),
    ],
)
def test_one_mistake_gives_one_message_at_its_value(project, path, value, rule, marked):
    assert found(project, changed(box(), path, value)) == [(rule, marked)]


@pytest.mark.parametrize(
    ("symbols", "words"),
    [(["skull"], "29 of 30 explosion"), (["skull", "explosion", "heart"], "heart is on 31")],
)
def test_the_symbol_count_names_symbol_and_count(project, symbols, words):
    (diagnostic,) = check(project, changed(box(), "cards.0.symbols", symbols))
    assert words in diagnostic.message


def test_a_symbol_without_a_case_is_reported_once(project):
    case = box()
    del case["cases"][3]
    assert found(project, case) == [("box-size", "cases"), ("unknown-reference", "heart")]


def test_two_cases_cannot_share_a_symbol(project):
    assert ("duplicate", "skull") in found(project, changed(box(), "cases.3.symbol", "skull"))


@pytest.mark.parametrize(("suspects", "enough"), [(5, False), (6, True)])
def test_a_full_table_needs_six_suspects(project, suspects, enough):
    case = box()
    del case["suspects"][suspects:]
    assert (("too-few-suspects", "suspects") not in found(project, case)) == enough


def test_alike_evidence_matters_only_within_one_case(project):
    case = box()
    text = "Fresh blue paint was found on the collar of the victim"
    case["cards"][0]["evidence"] = text
    case["cards"][5]["evidence"] = text
    assert found(project, case) == []
    case["cards"][1]["evidence"] = text.replace("blue", "green")
    assert {rule for rule, _ in found(project, case)} == {"similar-cards"}


def test_a_draft_reports_what_is_missing_as_warnings(project):
    case = box() | {"draft": True}
    del case["cards"][24:], case["suspects"][4:]
    diagnostics = check(project, case)
    assert {each.severity for each in diagnostics} == {"warning"}
    assert "The box has 12 of 30 skull cards." in [each.message for each in diagnostics]
