"""What an author is told about a mission."""

import pytest

from casewright.games.chicago.proofs import prove_mission, solve_mission
from casewright.proof.budget import DEFAULT_BUDGET
from tests.support.cases import mission, model
from tests.support.sketches import sketch_mission

CHAIN = {"intro": ["N1"], "N1": ["N2"], "N2": ["N3"], "N3": []}


def findings(case, budget=DEFAULT_BUDGET):
    return prove_mission(case, budget)


def test_each_level_has_its_route_and_best_score():
    proof = solve_mission(model(mission()), DEFAULT_BUDGET, "journalist")
    assert [step["address"] for step in proof.route] == ["N3", "C7", "C8", "C2"]
    assert proof.walkthrough[2] == ("Monday 3", "C7", "Hotel Marlin", "1 Negative token", "")
    assert {name: it["best_score"] for name, it in proof.details["levels"].items()} == {
        "intern": 5,
        "reporter": 5,
        "journalist": 5,
    }
    assert findings(model(mission())) == []


def test_the_best_score_goes_round_a_token():
    texts = {"intro": ["N1", "N2"], "N1": ["N4"], "N2": ["N3"], "N3": ["N4"], "N4": []}
    case = sketch_mission(texts, ["N4"], extras={"N1": {"negative": 3}})
    proof = solve_mission(case, DEFAULT_BUDGET, "reporter")
    assert (proof.length, proof.details["best_score"]) == (2, 7)


def test_too_few_visits_names_the_day_that_would_do():
    unsolvable, unreachable = findings(sketch_mission(CHAIN, ["N3"], visits=2))
    assert unsolvable.path == ("questions", 0)
    assert "needs 1 more visit: 3 in all" in unsolvable.message
    assert unsolvable.hint.startswith("Move the Time Crunch to Monday, division 4")
    assert "it takes 3 visits, and the Time Crunch allows 2" in unreachable.message


def test_evidence_behind_an_expert_fails_only_the_journalist():
    case = sketch_mission(CHAIN, ["N3"], experts=["N2"])
    (finding,) = findings(case)
    assert "an expert's address (N2)" in finding.message
    assert finding.related[0].path == ("city", "experts", 0)
    assert solve_mission(case, DEFAULT_BUDGET, "reporter").length == 2


def test_a_clue_that_is_only_mentioned_is_the_cause_of_all_behind_it():
    texts = {"intro": ["N1"], "N1": ["?clue 1"], "N2": [], "clue 1": ["N2"]}
    unsolvable, article, clue = findings(sketch_mission(texts, ["N2"]))
    assert "nobody gets to clue 1: it is only mentioned" in unsolvable.message
    assert article.hint == "Mend clue 1 first."
    assert clue.related[0].path == ("articles", 0, "text")


def test_a_mission_that_the_intro_solves():
    (finding,) = findings(sketch_mission(CHAIN, ["intro"]))
    assert finding.rule.name == "solved-at-start"


def test_no_budget_gives_no_verdict():
    case = sketch_mission(CHAIN, ["N3"])
    assert solve_mission(case, 1, "journalist").verdict == "undecided"
    assert {it.rule.name for it in findings(case, 1)} == {"undecided", "reachability-undecided"}


def test_an_intern_walks_a_chain_longer_than_the_recursion_limit():
    texts = {f"N{number}": [f"N{number + 1}"] for number in range(1, 1100)}
    case = sketch_mission({"intro": ["N1"], **texts, "N1100": []}, ["N1100"])
    assert solve_mission(case, DEFAULT_BUDGET, "intern").length == 1100


@pytest.mark.parametrize(
    ("expect", "says"),
    [
        ({"shortest": {"min": 3, "max": 3}}, None),
        ({"shortest": {"max": 2}}, "takes 3 visits, but you expect at most 2"),
        ({"routes": [{"steps": ["N1", "N2", "N3"]}]}, None),
        ({"routes": [{"steps": ["N3"], "guesses": ["N3"]}]}, None),
        ({"routes": [{"steps": ["N9"], "level": "reporter", "solves": False}]}, None),
        ({"routes": [{"steps": ["N3"]}]}, "nothing read so far leads to N3"),
        ({"routes": [{"steps": ["N9"]}]}, "an expert's address"),
        ({"routes": [{"steps": ["N1"] * 6}]}, "step 6: the Time Crunch allows only 5 visits"),
        ({"routes": [{"name": "Lazy", "steps": ["N1"]}]}, 'Route "Lazy" ends without'),
    ],
)
def test_expectations(expect, says):
    case = sketch_mission(CHAIN, ["N3"], experts=["N9"], expect=expect)
    assert [says in finding.message for finding in findings(case)] == ([True] if says else [])
