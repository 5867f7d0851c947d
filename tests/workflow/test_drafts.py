"""What is made of a case that is unfinished or has errors."""

import json

import pytest

import casewright
from tests.support.cases import box, city, deck, mission, write
from tests.support.checking import changed
from tests.support.pdf import has_text

pytestmark = pytest.mark.usefixtures("shared_cache")


def test_an_unreadable_number_prints_as_a_question_mark(project):
    case = write(project / "deck.yaml", changed(deck(), "cards.0.leads.0.minutes", "soon"))
    assert not casewright.build(case, draft=True, only="pdf").ok
    cards = (project / "build/deck/cards.pdf").read_bytes()
    assert has_text(cards, "Search the compost ? min") and not has_text(cards, "999")


def test_an_unreadable_time_is_no_midnight_and_a_large_number_is_no_stand_in(project):
    data = changed(changed(deck(), "timeline.start", "dawn"), "cards.1.number", 999_999)
    casewright.build(write(project / "deck.yaml", data), draft=True)
    bundle = json.loads((project / "build/deck/bundle.json").read_bytes())
    assert {bundle["timeline"]["start"], *bundle["timeline"]["spaces"]} == {"?"}
    assert has_text((project / "build/deck/cards.pdf").read_bytes(), "999999")


def test_an_unreadable_number_of_houses_gives_a_small_map(project):
    case = write(project / "lake.yaml", changed(city(), "districts.0.houses", "many"))
    assert len(casewright.build(case, draft=True, only="json").diagnostics) == 1
    bundle = json.loads((project / "build/lake/bundle.json").read_bytes())
    assert bundle["city"]["districts"][0]["houses"] == 100


def test_past_a_limit_not_even_a_draft_is_built(project):
    case = write(project / "lake.yaml", changed(city(), "districts.0.houses", 300_000))
    result = casewright.build(case, draft=True)
    assert [each.rule for each in result.diagnostics] == ["limit"]
    assert result.cases[0].outputs == ()


@pytest.mark.parametrize(("draft", "ok"), [({"draft": True}, True), ({}, False)])
def test_a_draft_may_have_an_empty_list(project, draft, ok):
    case = write(project / "box.yaml", box() | draft | {"suspects": None})
    assert casewright.check(case).ok == ok


def test_a_city_file_without_a_kind_is_printed_with_its_mission(project):
    write(project / "town.yaml", {key: it for key, it in city().items() if key != "kind"})
    write(project / "parrot.yaml", mission() | {"city": "town.yaml"})
    [case] = casewright.build(project, only="pdf").cases
    assert {"directory.pdf", "map.pdf"} <= {file.name for file in case.outputs}
