"""What the Graph tab is told, and the edits that it plans."""

import json

import pytest

from casewright.errors import CasewrightError
from casewright.studio import editing, graph_view
from tests.support.cases import deck, mission, write


def drawn(file):
    return json.loads(next(graph_view.drawn(file)).json)


def edges(file):
    ends = (curve["edge"] for curve in drawn(file)["curves"])
    return {(each["source"], each["target"]): each["style"] for each in ends}


def apply(file, **asked):
    plan = json.loads(next(graph_view.planned(file, asked)).json)
    list(editing.change(file, plan["version"], plan))


def test_a_deck_with_mistakes_is_drawn_as_it_is_typed(project):
    case = deck()
    case["cards"][1]["arrows"] = [{"card": 3, "requires": [5]}, 9]
    case["cards"] += [{"number": 4, "text": "Twice."}, {"number": "x!", "leads": [{"card": "?"}]}]
    file = write(project / "case.yaml", case)
    assert edges(file) == {
        ("1", "2"): "free",
        ("1", "3"): "paid",
        ("1", "4"): "framed",
        ("2", "4"): "needed",
        ("2", "3"): "free",
        ("5", "3"): "needed",
        ("2", "9"): "free",
    }
    assert [box["name"] for box in drawn(file)["boxes"] if not box["path"]] == ["9"]
    with pytest.raises(CasewrightError, match="stands twice"):
        apply(file, line="arrow", source="4", target="1")


def test_a_new_card_takes_no_number_that_is_spoken_for(project):
    case = deck()
    case["cards"][0]["arrows"] = [2, 6]
    file = write(project / "case.yaml", case)
    apply(file, line="arrow", source="5", new="card", answers={"title": ""})
    assert edges(file)["5", "7"] == "free"
    assert [box["name"] for box in drawn(file)["boxes"] if not box["path"]] == ["6"]


@pytest.mark.parametrize(
    ("end", "words", "line"),
    [
        ({"target": "C2"}, "[[Star Laundry]]", "C2"),
        ({"target": "C8"}, "[[C8]]", "C8"),
        ({"new": "clue"}, "[[clue 2]]", "clue 2"),
        ({"new": "article"}, "map_only: true", "N12"),
    ],
)
def test_a_link_is_written_into_the_text(project, end, words, line):
    file = write(project / "case.yaml", mission())
    answers = {"sentence": "See", "title": "", "address": "n 12"}
    before = file.read_text("utf-8").count(words)
    apply(file, line="link", source="intro", answers=answers, **end)
    assert file.read_text("utf-8").count(words) == before + 1
    assert ("intro", line) in edges(file)


def test_whatever_a_link_names_in_vain_can_be_written(project):
    links = "[[Ada Lark]] [[?ada lark]] [[newspaper 2]] [[clue stub]] [[N12]]"
    known = "[[Opal Finch]] [[Captain Bly]] [[newspaper 1]] [[passage x]] [[]]"
    file = write(project / "case.yaml", mission() | {"intro": f"{links} {known}"})
    offered = json.loads(next(graph_view.unwritten(file)).json)
    assert [(each["list"], each["value"]) for each in offered] == [
        (["articles"], {"address": "N12", "map_only": True}),
        (["city", "directory"], {"name": "Ada Lark"}),
        (["clues"], {"id": "stub"}),
        (["newspapers"], {"number": 2}),
    ]


def test_what_evidence_claims_and_experts_lack_is_offered(project):
    case = mission()
    case["questions"][0]["evidence"] = ["C2", "N12", "newspaper 3", "clue 1"]
    case["articles"][1]["assumes"] = ["N3", "N11"]
    case["articles"].pop()
    offered = json.loads(next(graph_view.unwritten(write(project / "case.yaml", case))).json)
    assert sorted(each["name"] for each in offered) == ["C11", "N11", "N12", "newspaper 3"]


@pytest.mark.parametrize("asked", [{}, {"target": "99"}, {"new": "card", "answers": [1]}])
def test_a_request_that_makes_no_sense_is_refused(project, asked):
    with pytest.raises(CasewrightError):
        apply(write(project / "case.yaml", deck()), **asked)
