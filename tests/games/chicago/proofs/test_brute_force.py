"""The solver against every playthrough of small random missions."""

from random import Random

import pytest

from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs import MissionSolver, prove_mission, solve_mission
from casewright.model.evidence import Evidence
from casewright.proof.budget import DEFAULT_BUDGET, Budget
from tests.support.random_missions import every_state, random_mission

LEVELS = ("intern", "reporter", "journalist")


def compare(seed, passages=False):
    case = random_mission(seed, passages)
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
            lost = {reading.path for reading in case.readings if reading.ref not in read}
            assert places("unreachable") == lost, seed
    out_of_reach = {("ratings", lowest, "from") for lowest in range(max(scores) + 1, 16)}
    assert places("unreachable-rating") == out_of_reach, seed


@pytest.mark.parametrize("batch", range(3))
def test_proofs_match_brute_force(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        compare(seed)


def test_proofs_with_passages_match_brute_force():
    for seed in range(200):
        compare(seed, passages=True)


def test_routes_that_must_not_read_something_match_brute_force():
    returns = 0
    for seed in range(150):
        solver = MissionSolver(random_mission(seed, passages=True), LEVELS[seed % 3])
        states, random = every_state(solver.play), Random(seed)
        for _ in range(12):
            wanted = sorted(random.choice(states).read)
            goal = Evidence(tuple(random.sample(wanted, min(3, len(wanted)))))
            banned = {random.choice(solver.sources), random.choice(list(solver.play.passages))}
            fits = [each for each in states if goal.met_by(each.read) and not banned & each.read]
            length = min((state.visits for state in fits), default=None)
            found = solver.shortest(Budget(DEFAULT_BUDGET), goal, banned)
            assert (found.length, found.proved) == (length, True), seed
            some = solver.any_route(Budget(DEFAULT_BUDGET), goal, banned)
            assert some.verdict == found.verdict, seed
            returns += len(set(found.route or ())) < (length or 0)
    assert returns > 5
