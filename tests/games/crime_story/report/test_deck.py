from random import Random

import pytest

from casewright.games.crime_story.play import Play
from casewright.games.crime_story.report import dead_stops, report_deck
from casewright.games.crime_story.report.players import Players, minutes
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.reports.files import report_files
from casewright.reports.simulation import POLICIES
from tests.support.cases import deck, model
from tests.support.random_decks import every_state, random_deck
from tests.support.sketches import lead, sketch_deck


def figures(case, budget=DEFAULT_BUDGET, seed=0, runs=20):
    return report_deck(case, budget, seed, runs).figures


def page(case, budget=DEFAULT_BUDGET):
    return report_files(report_deck(case, budget, 0, 20))["report.html"].decode()


def replayed(play, steps):
    state = play.start()
    for step in steps:
        wanted = step["source"], step["card"], step["minutes"]
        open_moves = play.open_moves(state)
        move = next(one for one in open_moves if (one.source, one.card, one.minutes) == wanted)
        state = play.follow(state, move)
    return state


def stops(play, states):
    stuck = (state for state in states if not play.open_moves(state))
    return [state.elapsed for state in stuck if state.elapsed < play.length]


def true_choke_points(play, states):
    unasked = play.take(play.start().held, [card for _, card in play.events])
    count = len(play.case.solution.questions)
    holding = [[one.held for one in states if play.answered(one)[at]] for at in range(count)]
    solving = [one.held for one in states if all(play.answered(one))]

    def needed(card, hands):
        return bool(hands) and all(card in hand for hand in hands)

    return {
        card: numbers
        for card in {move.card for move in play.moves} - unasked
        if (numbers := [at + 1 for at in range(count) if needed(card, holding[at])])
        or needed(card, solving)
    }


def test_the_figures_of_a_small_deck():
    told = figures(model(deck()))
    assert (
        told["summary"][0] == "The case can be solved by 09:45, in 2 leads, with 45 min to spare."
    )
    assert (told["length"], told["limit"], told["slack"]) == (45, 90, 45)
    assert told["walkthrough"] == [
        {"source": 1, "card": 3, "minutes": 15, "at": 15, "answers": []},
        {"source": 1, "card": 4, "minutes": 30, "at": 45, "answers": [1]},
    ]
    assert told["red_herrings"] == [3]
    assert told["out_of_leads"]["simulated"] == [{"at": 45, "shares": [1.0, 1.0]}]
    assert told["words"]["parts"] == {"cards": 41, "suspects": 6, "solution": 10}


@pytest.mark.parametrize("batch", range(4))
def test_what_is_called_proved_holds_for_every_playthrough(batch):
    for seed in range(batch * 60, batch * 60 + 60):
        case = random_deck(seed, conditional=seed % 2)
        play, told = Play(case), figures(case, runs=2)
        states, _ = every_state(play)
        for index, question in enumerate(told["questions"]):
            times = [state.elapsed for state in states if play.answered(state)[index]]
            assert question["earliest"] == min(times, default=None), seed
            assert play.answered(replayed(play, question["route"]))[index] == bool(times), seed
        chokes = {point["id"]: point["questions"] for point in told["choke_points"]}
        assert chokes == true_choke_points(play, states), seed
        held = set().union(*(state.held for state in states))
        assert all(card["reachable"] == (card["id"] in held) for card in told["readings"]), seed
        assert told["out_of_leads"]["at"] == min(stops(play, states), default=None), seed
        solved = all(play.answered(replayed(play, told["walkthrough"])))
        assert solved == (told["verdict"] == "solvable"), seed


def test_a_narrowed_search_for_dead_stops_claims_only_what_is_true(monkeypatch):
    monkeypatch.setattr(dead_stops, "_IN_FULL", 0)
    monkeypatch.setattr(dead_stops, "_LIKELIEST", 1)
    for seed in range(400):
        play = Play(random_deck(seed, conditional=seed % 2))
        stop = dead_stops.DeadStops(Players(play)).earliest([])
        first = min(stops(play, every_state(play)[0]), default=play.length)
        assert stop.not_before <= first, seed
        told = play.length if stop.route is None else minutes(stop.route)
        assert told == first or not stop.is_exact, seed
        if stop.route is not None:
            assert stops(play, [play.replay(stop.route)]) == [minutes(stop.route)], seed


@pytest.mark.parametrize("budget", [0, 300, 3_000])
def test_a_small_budget_leaves_gaps_but_no_false_claim(budget):
    for seed in range(60):
        case = random_deck(seed, conditional=seed % 2)
        play, report = Play(case), report_deck(case, budget, 0, 1)
        states, told = every_state(play)[0], report.figures
        length = min((one.elapsed for one in states if all(play.answered(one))), default=None)
        assert told["verdict"] != ("solvable" if length is None else "unsolvable"), seed
        assert not told["optimal"] or told["length"] == length, seed
        truth = true_choke_points(play, states)
        for point in told["choke_points"]:
            assert set(point["questions"]) <= set(truth[point["id"]]), seed
        assert report_files(report)["report.html"]


def test_simulated_games_obey_the_rules_and_go_on_to_the_end():
    for seed in range(100):
        play = Play(random_deck(seed, conditional=seed % 2))
        for policy in POLICIES:
            game = Players(play).game(policy, Random(seed))
            state = play.replay(game.route)
            assert (state.held, play.open_moves(state)) == (game.read, [])


def test_shares_come_close_to_the_exact_chances():
    # Two moves. Card 4 needs lead 2 first (1 in 2), then its own lead (1 in 2, or for certain).
    case = sketch_deck(4, [lead(1, 2), lead(1, 3), lead(2, 4)], [4], spaces=2)
    sample = figures(case, runs=2_000)["simulation"]
    shares = {policy["name"]: policy["questions"][0] for policy in sample["policies"]}
    assert shares == pytest.approx({"random": 0.25, "newest-first": 0.5}, abs=sample["margin"])
    assert figures(case, runs=2_000, seed=1)["simulation"]["policies"] != sample["policies"]


def test_a_lead_back_to_a_held_card_does_not_save_a_red_herring():
    leads = [lead(1, 2), lead(2, 3), lead(3, 2), lead(2, 4), lead(1, 5), lead(1, 6, requires=[5])]
    assert figures(sketch_deck(6, leads, [[4, 6]]))["red_herrings"] == [3]


def test_an_unsolvable_deck_gets_its_reason_and_a_route_to_most_questions():
    case = sketch_deck(4, [lead(1, 2), lead(1, 3), lead(1, 4, spaces=2)], [2, 3, 4], spaces=2)
    told = figures(case)
    assert (told["verdict"], told["slack"]) == ("unsolvable", None)
    assert sorted(step["card"] for step in told["walkthrough"]) == [2, 3]
    assert "not all of them in one game" in told["summary"][0]
    assert "Why it cannot be solved" in page(case)


def test_a_deck_of_one_card_has_a_report():
    assert "solved before anyone follows a lead" in page(sketch_deck(1, [], [1]))
