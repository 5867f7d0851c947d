import pytest

import casewright
from tests.support.cases import city, mission, write
from tests.support.checking import changed, check, found

ADVICE = "articles.4.text"


def test_a_sound_mission_has_no_diagnostics(project):
    assert found(project, mission()) == []


@pytest.mark.parametrize(
    ("path", "value", "rule", "marked"),
    [
        ("articles.5", {"address": "C7", "text": "Again."}, "duplicate", "C7"),
        ("clues.1", {"number": 1, "text": "Again."}, "duplicate", "1"),
        ("newspapers.1", {"number": 1, "title": "Late", "text": "Again."}, "duplicate", "1"),
        ("ratings.2", {"from": 5, "text": "Again."}, "duplicate", "5"),
        ("city.districts.2", {"letter": "N", "name": "New", "houses": 12}, "duplicate", "N"),
        ("articles.5", {"address": "N1", "text": "Empty."}, "address-not-in-directory", "N1"),
        ("articles.2.map_only", False, "address-not-in-directory", "C8"),
        ("articles.0.who", "Gus Tanner", "address-mismatch", "Gus Tanner"),
        ("articles.0.address", "N4", "address-mismatch", "Opal Finch"),
        ("city.directory.0.address", "N4", "address-mismatch", "Opal Finch"),
        ("articles.0.who", "Opal Flinch", "unknown-reference", "Opal Flinch"),
        ("city.directory.1.address", "N13", "address-off-map", "N13"),
        ("city.directory.0.address", "N0", "address-off-map", "N0"),
        ("city.directory.1.address", "X1", "address-off-map", "X1"),
        ("dead_ends", ["N99"], "address-off-map", "N99"),
        (ADVICE, "Try [[N99]].", "address-off-map", "[[N99]]"),
        (ADVICE, "Ask [[Gus Tenner|him]].", "unknown-reference", "[[Gus Tenner|him]]"),
        (ADVICE, "Forget [[?Nobody]].", "unknown-reference", "[[?Nobody]]"),
        (ADVICE, "Take [[clue 2]].", "unknown-reference", "[[clue 2]]"),
        (ADVICE, "Take [[newspaper 2]].", "unknown-reference", "[[newspaper 2]]"),
        ("questions.0.answer", "With [[Nobody]]", "unknown-reference", "[[Nobody]]"),
        ("questions.0.evidence", ["C2", "N9"], "unknown-reference", "N9"),
        ("articles.3.deduced_from", "clue 9", "unknown-reference", "clue 9"),
        (ADVICE, "Ask [[Gus Tanner] again.", "schema", "[["),
        ("time_crunch", {"day": "Monday", "division": 1}, "schema", "time_crunch"),
        (
            "city.directory.4",
            {"name": "opal  finch", "address": "N5"},
            "ambiguous-reference",
            "[[Opal Finch]]",
        ),
        ("false_leads.1", "GUS TANNER", "false-lead-listed", "GUS TANNER"),
        (ADVICE, "Ask [[Gus Tanner]].", "missing-article", "[[Gus Tanner]]"),
        ("city.experts.1", {"name": "Abe Lutz", "address": "N12"}, "missing-article", "N12"),
        (ADVICE, "Ask Gus Tanner’s wife.", "unlinked-name", "Gus Tanner"),
        ("intro", "See [[Opal]] and [[?newspaper 1]].", "unused-newspaper", "1"),
        ("city.directory.1.address", "C11", "expert-shares-address", "C11"),
        ("city.districts.1.houses", 60_000, "limit", "districts"),
    ],
)
def test_one_mistake_gives_one_message_at_its_value(project, path, value, rule, marked):
    expected = [(rule, marked)]
    assert found(project, changed(mission(), path, value)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Forget [[?Gus Tanner]]. Gus Tanner knows nothing.",
        "Ida Rusk looks up from her desk.",
        "Poor Gus. Tanner and dyer were his trades.",
        "See [[opal  FINCH]] or [[с 7|the hotel]].",
    ],
)
def test_prose_that_is_fine(project, text):
    assert found(project, changed(mission(), ADVICE, text)) == []


def test_a_dead_end_needs_no_article(project):
    case = changed(mission(), ADVICE, "Ask [[Gus Tanner]].") | {"dead_ends": ["N9"]}
    assert found(project, case) == []


def test_a_misspelt_name_gets_the_nearest_one(project):
    (diagnostic,) = check(project, changed(mission(), ADVICE, "Ask [[Gus Tenner]]."))
    assert diagnostic.hint == 'Did you mean "Gus Tanner"?'


@pytest.mark.parametrize(
    ("day", "division", "solvable"), [("Tuesday", 1, True), ("Monday", 4, False)]
)
def test_the_visit_that_lands_on_the_time_crunch_is_the_last(project, day, division, solvable):
    case = mission() | {"time_crunch": {"day": day, "division": division}}
    assert ("unsolvable" not in [each.rule for each in check(project, case)]) == solvable


def test_an_own_map_must_place_the_addresses_in_use(project):
    write(
        project / "cases/one/map.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
    )
    placed = enumerate(("N3", "N9", "C7", "C11"))
    houses = [{"address": address, "x": 10 * index, "y": 10} for index, address in placed]
    (diagnostic,) = check(project, city() | {"map": {"image": "map.svg", "houses": houses}})
    assert diagnostic.rule == "unplaced-house"
    assert "find C2 on" in diagnostic.message


def test_a_fault_in_a_shared_city_is_reported_once_in_its_own_file(project):
    file = write(project / "cases/city.yaml", changed(city(), "directory.1.address", "N99"))
    for name in ("one", "two"):
        write(project / f"cases/{name}/case.yaml", mission() | {"city": "../city.yaml"})
    assert [(each.rule, each.file) for each in casewright.check().diagnostics] == [
        ("address-off-map", file)
    ]


def test_an_expert_without_an_article_is_the_missions_fault(project):
    write(
        project / "cases/city.yaml", changed(city(), "experts.1", {"name": "Abe", "address": "N1"})
    )
    assert found(project, mission() | {"city": "../city.yaml"}) == [("missing-article", "articles")]


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ({"false_leads": "Captain Bly, Red Sam"}, "in brackets: [Captain Bly, Red Sam]"),
        ({"false_leads": ["Old Captain Bly"]}, "write [[Old Captain Bly|Captain Bly]]."),
        ({"kind": "chicago"}, "Did you mean chicago-mission or chicago-city?"),
        ({"kind": "chicago-city"}, "Write `kind: chicago-mission`."),
    ],
)
def test_a_hint_leads_straight_to_the_mend(project, change, hint):
    (diagnostic,) = casewright.check(write(project / "case.yaml", mission() | change)).diagnostics
    assert diagnostic.hint.endswith(hint)


@pytest.mark.parametrize(("x", "y", "covers"), [(50, 50, True), (47.5, 51, True), (54, 50, False)])
def test_house_numbers_that_cover_each_other_on_an_own_map(project, x, y, covers):
    write(project / "cases/one/map.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    houses = [{"address": "C1", "x": 50, "y": 50}, {"address": "C2", "x": x, "y": y}]
    case = city() | {"ignore": ["empty-directory"], "directory": [], "experts": []}
    case |= {"map": {"image": "map.svg", "houses": houses}}
    assert [each.rule for each in check(project, case)] == ["unplaced-house"] * covers
