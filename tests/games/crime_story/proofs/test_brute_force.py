"""The solver against every playthrough of small random decks."""

from random import Random

import pytest

from benchmarks.late import late_deck
from casewright.games.crime_story.play import Play
from casewright.games.crime_story.proofs import DeckSolver, prove_deck, solve_deck, timetable_search
from casewright.games.crime_story.proofs.playout import Playout
from casewright.games.crime_story.proofs.unmet_conditions import needs_its_own_card
from casewright.model.evidence import Evidence
from casewright.proof import search
from casewright.proof.budget import DEFAULT_BUDGET, Budget
from tests.support.cases import model
from tests.support.random_decks import every_state, random_deck


def least(states, is_goal):
    return min((state.elapsed for state in states if is_goal(state)), default=None)


def compare(seed, case=None):
    case = case or random_deck(seed, conditional=seed % 2)
    play = Play(case)
    states, followed = every_state(play)
    length = least(states, lambda state: all(play.answered(state)))
    proof = solve_deck(case, DEFAULT_BUDGET)
    assert (proof.length, proof.optimal) == (length, length is not None), seed
    assert proof.verdict == ("unsolvable" if length is None else "solvable"), seed

    findings = prove_deck(case, DEFAULT_BUDGET)

    def places(rule):
        return {finding.path for finding in findings if finding.rule.name == rule}

    taken = set().union(*(state.held for state in states))
    lost = {("cards", card.number - 1) for card in case.cards if card.number not in taken}
    assert places("unreachable") == lost, seed
    assert places("lead-never-open") == {
        move.path
        for move in play.moves
        if move.path not in followed
        and {move.source, move.card} <= taken
        and (move.requires is None or move.requires.met_by(taken))
    }, seed
    assert places("arrow-never-taken") == {
        (*arrow.path, "requires")
        for arrow in play.conditional_arrows
        if arrow.card in taken and arrow.needs.met_by(taken)
        if needs_its_own_card(arrow) or not any(arrow.needs.met_by(it.held) for it in states)
    }, seed
    assert len(places("unsolvable")) == (length is None), seed
    assert bool(places("solved-at-start")) == (length == 0), seed
    assert not places("undecided") | places("reachability-undecided"), seed

    goal, banned = Random(seed).sample(range(1, len(case.cards) + 1), 2)
    found = DeckSolver(case).shortest(Budget(DEFAULT_BUDGET), Evidence((goal,)), [banned])
    avoiding = least(states, lambda state: goal in state.held and banned not in state.held)
    assert (found.length, found.proved) == (avoiding, True), seed


@pytest.mark.parametrize("batch", range(4))
def test_proofs_match_brute_force(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        compare(seed)


def test_proofs_match_without_the_shortcuts(monkeypatch):
    monkeypatch.setattr(Playout, "rush", lambda *_: None)
    monkeypatch.setattr(DeckSolver, "_guess", lambda *_: None)
    guess = search.PlanSearch._guess
    monkeypatch.setattr(
        search.PlanSearch, "_guess", lambda self, *rest: not self._timed and guess(self, *rest)
    )
    for seed in range(1000, 1150):
        compare(seed)


@pytest.fixture
def timetables_alone(monkeypatch):
    """No timed plan is ever settled, so the timetable search decides, with many fresh starts."""
    monkeypatch.setattr(DeckSolver, "_guess", lambda *_: None)
    monkeypatch.setattr(search.PlanSearch, "_settle", lambda *_: False)
    monkeypatch.setattr(timetable_search, "_FIRST_RUN", 4)


def test_proofs_match_by_timetables_alone(timetables_alone):
    for seed in range(2000, 2120):
        compare(seed)


def test_small_late_decks_match_by_timetables_alone(timetables_alone):
    for seed in range(60):
        compare(seed, model(late_deck(seed, cards=12)))


def test_late_decks_of_full_size_are_decided_with_a_twentieth_of_the_budget():
    proofs = [solve_deck(model(late_deck(seed)), DEFAULT_BUDGET // 20) for seed in range(105, 120)]
    assert {(it.verdict, it.optimal) for it in proofs} == {
        ("solvable", True),
        ("unsolvable", False),
    }


@pytest.mark.parametrize("budget", [1, 60, 300, 1500])
def test_a_small_budget_never_gives_a_wrong_answer(budget):
    verdicts = set()
    for seed in range(40):
        case = random_deck(seed)
        sure, proof = solve_deck(case, DEFAULT_BUDGET), solve_deck(case, budget)
        verdicts.add(proof.verdict)
        assert proof.verdict in (sure.verdict, "undecided"), seed
        if proof.verdict == "solvable":
            assert proof.length == sure.length if proof.optimal else proof.length >= sure.length
        proved = [
            {it.path for it in prove_deck(case, steps) if it.rule.name == "unreachable"}
            for steps in (budget, DEFAULT_BUDGET)
        ]
        assert proved[0] <= proved[1], seed
    assert budget > 60 or "undecided" in verdicts
