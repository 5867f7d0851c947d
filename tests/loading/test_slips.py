"""Typical slips in tables, hints, claims and conditions each get one message that mends them."""

import pytest

from benchmarks.generators import as_yaml
from casewright.loading.case_file import load_case
from casewright.source.project import Project
from tests.support.cases import box, deck, mission, model, write
from tests.support.checking import changed, check, found

PLACE = "PLACE: HERE"


def typed_into(data, path, lines):
    """The case as YAML, with these lines among the keys of the entry at a dotted path."""
    text = as_yaml(changed(data, f"{path}.PLACE", "HERE")).replace('"HERE"', "HERE")
    indent = next(line for line in text.split("\n") if PLACE in line).index(PLACE)
    return text.replace(PLACE, lines.replace("\n", "\n" + " " * indent))


@pytest.mark.parametrize(
    ("lines", "hint"),
    [
        ("when: {from: x}", "like 9:30"),
        ("when: {at: 9:30}", "`from` and `until`"),
        ("when: {after: 9:00}", "Did you mean `from`?"),
        ("when: {from: 10:00, until: 9:30}", "swap them"),
        ("image: [a]\nalt: A scoop", "in quotes"),
        ("table: >\n  Tea | 1\n  Cake | 2", "Write `table: |`"),
        ("table:\n  Tea | 1\n  Cake | 2", "Write `table: |`"),
        ("table:\n  - [Tea, 1]", "Write `table: |`"),
        ("table:\n  | Tea | 1 |\n  | Cake | 2 |", "Write `|` after the key"),
        ("after: [1]", "Did you mean `assumes`?"),
        ("requires: [1]", "`arrows` or `leads`"),
        ("before: 10:00", "or an id"),
        ("arrows: [{card: 4, if: 5}]", "Did you mean `requires`?"),
    ],
)
def test_a_slip_on_a_card(project, lines, hint):
    [diagnostic] = check(project, typed_into(deck(), "cards.2", lines))
    assert hint in diagnostic.hint


@pytest.mark.parametrize(
    "lines", ["table: Tea | 1", "table: >\n  Tea | 1", "table: |\n  Tea | 1\n  Cake | 2"]
)
def test_a_table_with_its_rows_apart_passes(project, lines):
    assert found(project, typed_into(deck(), "cards.2", lines)) == []


@pytest.mark.parametrize(
    ("lines", "is_misread"),
    [
        ("hints: [Look at the scoop, then the stall., Ask.]", True),
        ("hints:\n  1. Look.\n  2. Ask.", True),
        ("hints: |\n  - Look.\n  - Ask.", True),
        ("hints: [Look at the scoop, Ask the steward]", False),
        ("hints: [the scoop, the stall]", False),
        ('hints: ["Look at the scoop", "then the stall"]', False),
        ("hints:\n  - Look at the scoop\n  - then the stall", False),
        ("hints: Look, then ask.", False),
    ],
)
def test_hints_that_yaml_splits_or_joins(project, lines, is_misread):
    diagnostics = check(project, typed_into(deck(), "solution.questions.0", lines))
    assert [each.rule for each in diagnostics] == ["misread-text"] * is_misread


def test_a_table_of_one_row_may_take_two_lines(project):
    assert not check(project, typed_into(deck(), "cards.2", "table: Tea and\n  cake | 3"))


def test_a_mention_that_is_not_closed(project):
    assert found(project, changed(deck(), "cards.2.text", "See [[2].")) == [
        ("unknown-mention", "[[")
    ]
    assert found(project, changed(deck(), "cards.2.text", r"See \[\[2].")) == []


@pytest.mark.parametrize(
    ("path", "value", "hint"),
    [
        ("articles.1.assumes", "tag", "clue tag or passage tag"),
        ("story", "It was [[tag]].", 'Did you mean "clue tag"?'),
        ("questions.0.hints", "Go to N99.", "Correct the address."),
        ("city.river", "false", "remove `river`"),
    ],
)
def test_a_slip_in_a_mission(project, path, value, hint):
    [diagnostic] = check(project, changed(changed(mission(), "clues.0.id", "tag"), path, value))
    assert hint in diagnostic.hint


def test_no_lake_is_called_none():
    assert model(changed(mission(), "city.lake", "None")).city.lake is False


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("2 hrs", "120"),
        ("1.5 h", "90"),
        ("1 h 30", "90"),
        ("2+ hours", "120+"),
        ("60-90.", "60–90"),
        ("2 Std.", "120"),
        ("1 to 2 Std.", "60–120"),
        ("30 min - 1 h", "30–60"),
        ("45–60 минут", "45–60"),
    ],
)
def test_a_playing_time_is_read_as_a_leads_minutes_are(typed, minutes):
    assert model(deck() | {"playing_time": typed}).playing_time == minutes


@pytest.mark.parametrize(
    ("players", "is_beyond"), [("1-6", True), ("3-8", True), ("3+", True), ("3-6", False)]
)
def test_a_box_promises_only_the_players_that_its_rules_allow(project, players, is_beyond):
    assert found(project, box() | {"players": players}) == [("player-count", players)] * is_beyond


def deck_with_cell(project, heading, cell):
    """A deck whose cards are in a sheet, with this cell in the row of card 3."""
    rows = f'number,text,{heading}\n3,Seeds,"{cell}"\n4,Scoop,\n5,Cake,\n'
    write(project / "cases/one/cards.csv", rows)
    return write(project / "cases/one/case.yaml", deck() | {"cards": "cards.csv"})


@pytest.mark.parametrize("between", ["; ", ", ", " ", "\n"])
def test_a_cell_parts_plain_and_conditional_arrows_as_any_list(project, between):
    file = deck_with_cell(project, "arrows", f"4{between}{{card: 5, requires: 4}}")
    card = load_case(file, Project(project)).case.cards[0]
    [arrow] = card.conditional_arrows
    assert (card.arrows, arrow.card, arrow.requires.text()) == ((4,), 5, "4")


def test_a_semicolon_parts_the_keys_in_a_cell(project):
    file = deck_with_cell(project, "when", "from: 9:00; until: 9:30")
    when = load_case(file, Project(project)).case.cards[0].when
    assert (when.opens, when.until) == (9 * 60, 9 * 60 + 30)


@pytest.mark.parametrize(
    ("heading", "cell", "hint"),
    [
        ("arrows", "card: 5, requires: 4", "{card: …, requires: …}"),
        ("assumes", "4 or 5", "{any: [4, 5]}"),
    ],
)
def test_a_slip_in_a_cell(project, heading, cell, hint):
    [diagnostic] = load_case(deck_with_cell(project, heading, cell), Project(project)).diagnostics
    assert diagnostic.hint.endswith(hint)


@pytest.mark.parametrize(
    ("make", "path", "value"),
    [
        (deck, "cards.1.text", "…"),
        (deck, "solution.questions.0.hints", ["Look again.", "…"]),
        (mission, "questions.0.answer", "…"),
        (box, "cards.0.evidence", "…"),
    ],
)
def test_a_placeholder_is_reported_unless_the_case_is_a_draft(project, make, path, value):
    case = changed(make(), path, value)
    assert found(project, case) == [("unwritten-text", "…")]
    assert found(project, case | {"draft": True}) == []
