"""The solver against every playthrough of small random missions."""

import pytest

from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs import prove_mission, solve_mission
from casewright.proof.budget import DEFAULT_BUDGET
from tests.support.random_missions import every_state, random_mission

LEVELS = ("intern", "reporter", "journalist")


def compare(seed):
    case = random_mission(seed)
    proof = solve_mission(case, DEFAULT_BUDGET, LEVELS[seed % 3])
    findings = prove_mission(case, DEFAULT_BUDGET)

    def places(rule):
        return {finding.path for finding in findings if finding.rule.name == rule}

    scores = []
    for level in LEVELS:
        play = Play(case, level)
        states = every_state(play)
        length = min((state.visits for state in states if all(play.answered(state))), default=None)
        scores.append(max(play.score(state, play.answered(state)) for state in states))
        told = proof.details["levels"][level]
        assert (told["length"], told["optimal"]) == (length, length is not None), seed
        assert (told["best_score"], told["best_score_optimal"]) == (scores[-1], True), seed
        if level == "journalist":
            assert len(places("unsolvable")) == (length is None), seed
        if level == "reporter":
            read = set().union(*(state.read for state in states))
            assert places("unreachable") == {
                ("articles", index)
                for index, article in enumerate(case.articles)
                if article.address not in read
            } | {
                ("clues", index)
                for index, clue in enumerate(case.clues)
                if f"clue {clue.number}" not in read
            }, seed
    out_of_reach = {("ratings", lowest, "from") for lowest in range(max(scores) + 1, 16)}
    assert places("unreachable-rating") == out_of_reach, seed


@pytest.mark.parametrize("batch", range(3))
def test_proofs_match_brute_force(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        compare(seed)
