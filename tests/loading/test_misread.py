"""Warnings about text that is read or labelled otherwise than its author meant."""

import pytest

from tests.support.reading import DECK, MISSION, changed, checked, load, marked

LINE = "The marrow is hollow."
GERMAN = "Der Kürbis ist hohl, und auf dem Tisch liegt ein Löffel. Niemand hat ihn gesehen. "
RUSSIAN = "Кабачок был пуст, а под столом лежала ложка. Никто этого не видел. "
UKRAINIAN = "Кабачок був порожній, а під столом лежала ложка. Ніхто цього не бачив. "
DUTCH = "De pompoen is hol, en op de tafel ligt een lepel. Niemand heeft hem gezien. "


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        (GERMAN * 9, "de"),
        (RUSSIAN * 9, "ru"),
        (GERMAN, None),
        (UKRAINIAN * 9, None),
        (DUTCH * 9, None),
        (f"The note to the cook is in German. {GERMAN}" * 9, None),
    ],
    ids=["German", "Russian", "too short", "Ukrainian", "Dutch", "quotation"],
)
def test_a_missing_language_is_reported_only_when_it_is_sure(tmp_path, text, tag):
    case = changed(DECK, LINE, text)
    found = [(each.rule, each.hint.split("`")[1]) for each in checked(load(tmp_path, case))]
    assert found == ([("language-missing", f"language: {tag}")] if tag else [])
    assert checked(load(tmp_path, f"{case}language: en")) == []


def test_a_mission_may_take_the_language_of_its_city(tmp_path):
    case = changed(MISSION, "A feather.", f'"{GERMAN * 20}"')
    assert [each.rule for each in checked(load(tmp_path, case))] == ["language-missing"]
    assert checked(load(tmp_path, changed(case, "city:", "city:\n  language: de"))) == []


@pytest.mark.parametrize(
    ("typed", "warns"),
    [
        (r'"Signed: \_\_\_"', True),
        (r'"A \_very odd\_ mark"', True),
        (r'"Dr.\_Finch"', False),
        (r'"Signed: \\_\\_"', False),
        (r"Signed \_\_\_", False),
    ],
)
def test_an_underscore_that_double_quotes_turn_into_a_space(tmp_path, typed, warns):
    found = checked(load(tmp_path, changed(DECK, LINE, typed)))
    assert [(each.rule, marked(each.span)) for each in found] == [("misread-text", r"\_")] * warns


@pytest.mark.parametrize(
    ("cell", "aliases", "rules"),
    [
        ("Finch, Opal", ["Finch", "Opal"], ["misread-text"]),
        ("Finch, Opal;", ["Finch, Opal"], []),
        ("Opal, Miss Finch", ["Opal", "Miss Finch"], []),
    ],
)
def test_a_name_with_its_surname_first_in_a_cell_of_aliases(tmp_path, cell, aliases, rules):
    listed = MISSION[MISSION.index("  directory:") : MISSION.index("time_crunch")]
    sheet = f'name,address,aliases\nOpal Finch,N3,"{cell}"\nHotel Marlin,C7,\n'
    loaded = load(tmp_path, changed(MISSION, listed, "  directory: d.csv\n"), {"d.csv": sheet})
    assert [each.rule for each in checked(loaded)] == rules
    assert list(loaded.model.city.directory[0].aliases) == aliases


def test_a_link_in_what_is_said_about_an_expert(tmp_path):
    expert = "  experts: [{name: Ida, address: C9, about: 'Knows [[Opal]].'}]\ntime_crunch:"
    found = checked(load(tmp_path, changed(MISSION, "time_crunch:", expert) + "dead_ends: C9\n"))
    assert [(each.rule, marked(each.span)) for each in found] == [("misread-text", "[[Opal]]")]
