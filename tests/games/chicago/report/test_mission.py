import json
from random import Random

from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs import prove_mission
from casewright.games.chicago.report import report_mission
from casewright.games.chicago.report.players import Players
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.reports.files import report_files
from casewright.reports.simulation import POLICIES
from tests.support.cases import mission, model
from tests.support.random_missions import every_state, random_mission
from tests.support.sketches import sketch_mission


def report(case, budget=DEFAULT_BUDGET, runs=2):
    return report_mission(case, budget, 0, runs)


def addresses(steps):
    return [step["address"] for step in steps]


def test_the_figures_of_a_small_mission():
    made = report(model(mission()))
    told = made.figures
    assert addresses(told["walkthrough"]) == ["N3", "C7", "C8", "C2"]
    assert (told["length"], told["limit"], told["slack"]) == (4, 5, 1)
    assert [level["best_score"] for level in told["levels"]] == [5, 5, 5]
    assert told["out_of_leads"]["at"] == 4
    assert "worked out from clue 1 and newspaper 1" in report_files(made)["report.html"].decode()


def test_a_choke_point_is_evidence_only_for_the_questions_that_cite_it():
    data = mission()
    data["questions"] = [data["questions"][0] | {"evidence": [at]} for at in ("N3", "C2")]
    chokes = next(each for each in report(model(data)).sections if each.anchor == "chokes")
    roles = {row[0].node: row[2].text for row in chokes.blocks[1].rows}
    assert roles["N3"] == "evidence for question 1, else a step on the way"
    assert (roles["C7"], roles["C2"]) == ("a step on the way", "evidence")


def test_a_clue_is_named_by_its_id_too():
    data = json.loads(json.dumps(mission()).replace("clue 1", "clue stub"))
    data["clues"] = [{"id": "stub", "text": "A stub."}, {"id": "key", "text": "A key."}]
    case = model(data)
    stub, key = (clue.number for clue in case.clues)
    page = report_files(report(case))["report.html"].decode()
    assert f"worked out from clue {stub} (stub) and" in page
    assert f"Nobody can reach clue {key} (key) in time." in page
    (lost,) = prove_mission(case, DEFAULT_BUDGET)
    assert lost.message == f"No playthrough gets to clue {key} (key): no text gives it."
    assert lost.hint == "Write [[clue key]] where players are to take it."


def test_what_is_called_proved_holds_for_every_playthrough():
    for seed in range(120):
        case = random_mission(seed)
        play, made = Play(case), report(case)
        states, told = every_state(play), made.figures
        chokes = {point["id"]: point["questions"] for point in told["choke_points"]}
        for index, question in enumerate(told["questions"]):
            answering = [state for state in states if play.answered(state)[index]]
            assert question["earliest"] == min((one.visits for one in answering), default=None)
            for address in play.articles:
                needed = bool(answering) and all(address in state.read for state in answering)
                assert needed == (index + 1 in chokes.get(address, [])), seed
        longest = max(state.visits for state in states)
        assert told["out_of_leads"]["at"] == (longest if longest < told["limit"] else None), seed
        read = set().union(*(state.read for state in every_state(Play(case, "reporter"))))
        assert all(one["reachable"] == (one["id"] in read) for one in told["readings"]), seed
        for level in told["levels"]:
            rules = Play(case, level["level"])
            end = rules.replay(addresses(level["best_route"]))
            assert rules.score(end, rules.answered(end)) == level["best_score"], seed
        assert report_files(made)["graph.dot"]


def test_simulated_players_never_guess_and_miss_no_address():
    for seed in range(150):
        play = Play(random_mission(seed))
        for policy in POLICIES:
            game = Players(play).game(policy, Random(seed))
            state = play.replay(game.route)
            assert len(set(game.route)) == len(game.route)
            assert state.visits == play.visits_allowed or play.known(state) == set(game.route)


def test_red_herrings_take_in_dead_ends_but_not_experts():
    texts = {"intro": ["N1", "N9"], "N1": ["N2", "N3"], "N2": ["N1"], "N3": [], "N4": []}
    made = report(sketch_mission(texts, ["N3"], experts=["N4"], dead_ends=["N9"]))
    assert made.figures["red_herrings"] == ["N2", "N9"]
    assert [node.tag for node in made.graph.nodes if node.key == "N9"] == ["no article"]


def test_the_summary_names_an_easier_level_that_can_solve_it():
    texts = {"intro": ["N1"], "N1": ["N2"], "N2": ["N3"], "N3": [], "N4": ["N3"]}
    with_expert = report(sketch_mission(texts, ["N3"], visits=2, experts=["N4"]))
    assert "a Reporter can do it in 2 visits" in with_expert.summary[0]
    assert "can do it in 3 visits" in report(sketch_mission(texts, ["N3"], visits=2)).summary[0]


def test_no_budget_gives_no_false_verdict():
    for seed in range(40):
        case = random_mission(seed)
        play, made = Play(case), report(case, budget=0)
        solvable = any(all(play.answered(state)) for state in every_state(play))
        assert made.figures["verdict"] != ("unsolvable" if solvable else "solvable"), seed
        assert report_files(made)["report.html"]
