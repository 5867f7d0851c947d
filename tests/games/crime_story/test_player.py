"""Crime Story in Chromium, held to play.py at every step."""

import json
from random import Random

import pytest

from casewright.games.crime_story.play import Play
from casewright.games.registry import game_for
from casewright.proof.budget import DEFAULT_BUDGET
from tests.support.browser import DESKTOP, showcase
from tests.support.cases import as_yaml, deck, model
from tests.support.checking import changed, found
from tests.support.sketches import lead, random_evidence, sketch_deck

pytest_plugins = ["tests.support.browser"]

SEEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    clock: document.querySelector("time").textContent,
    held: all("[data-card]").map((card) => Number(card.dataset.card)).sort((a, b) => a - b),
    leads: Object.fromEntries(
      all(".pane-leads .lead").map((lead) => [lead.dataset.key, lead.dataset.closed ?? null])
    ),
    solves: casewright.game.routes.write(casewright.session).includes("solves: true"),
  };
}"""
PLAYED = f"""(keys) => {{
  casewright.session.seek(1);
  const press = (key) => document.querySelector(`[data-key="${{key}}"]`).click();
  press("tab-leads");
  return [({SEEN})(), ...keys.map((key) => (press(key), ({SEEN})()))];
}}"""


def key_of(move):
    return f"list-lead-{move.source}-{move.path[-1]}"


def expected(play, state):
    shown = [move for move in play.moves if move.source in state.held]
    return {
        "clock": play.case.timeline.clock(state.elapsed),
        "held": sorted(state.held),
        "leads": {key_of(move): play.why_closed(state, move) for move in shown},
        "solves": all(play.answered(state)),
    }


def tangled_deck(random):
    cards = range(1, 21)
    leads = [
        lead(
            1 if index < 4 else random.choice(cards),
            random.choice(cards),
            spaces=random.randint(1, 3),
            opens=random.choice([None, None, random.randint(0, 6)]),
            until=random.choice([None, None, random.randint(6, 12)]),
            requires=random.choice([None, None, random_evidence(random, cards)]),
        )
        for index in range(70)
    ]
    return sketch_deck(
        len(cards),
        leads,
        [random_evidence(random, cards)],
        spaces=12,
        arrows=[random.sample(cards, 2) for _ in range(6)],
        events=[(random.randint(1, 12), random.choice(cards)) for _ in range(3)],
    )


def test_the_solvers_route_solves_a_real_case_by_mouse(player):
    case = showcase("the-rhubarb-train/case.yaml")
    play = Play(case)
    state = play.start()
    player.open(case, DESKTOP).click("begin")
    for step in game_for(case.kind).solve(case, DEFAULT_BUDGET, None).route:
        move = next(
            move
            for move in play.open_moves(state)
            if (move.source, move.card, move.minutes)
            == (step["source"], step["card"], step["minutes"])
        )
        player.click(key_of(move))
        state = play.follow(state, move)
        assert player.page.evaluate(SEEN) == expected(play, state)
    player.click("finish", "confirm")
    assert player.page.locator(".answer").count() == 0
    player.click("reveal", "confirm", "right-0", "right-1")
    questions = len(case.solution.questions)
    assert player.text().count("You had the evidence") == questions
    assert player["score"].text_content() == f"2 / {questions}"


def test_random_games_agree_with_python(player):
    random, outcomes = Random(1), set()
    cases = [showcase("abfischen/case.yaml"), *(tangled_deck(random) for _ in range(5))]
    for case in cases:
        play = Play(case)
        player.open(case, DESKTOP).click("begin")
        for _ in range(4):
            states, keys = [play.start()], []
            while moves := play.open_moves(states[-1]):
                move = random.choice(moves)
                keys.append(key_of(move))
                states.append(play.follow(states[-1], move))
            steps = [expected(play, state) for state in states]
            assert player.page.evaluate(PLAYED, keys) == steps
            outcomes |= {why for step in steps for why in (*step["leads"].values(), step["solves"])}
        player.page.evaluate("localStorage.clear()")
    closed = {"taken", "too-late", "past-end", "too-early", "requires"}
    assert outcomes == {*closed, None, True, False}


def test_a_closed_lead_says_why_and_an_event_says_when(player):
    player.open(model(deck())).click("begin")
    assert "Too early: opens at 09:15" in player["card-lead-1-1"].text_content()
    player["card-lead-1-1"].press("Enter")
    assert player["clock"].text_content() == "09:00"
    player.click("card-lead-1-0", "tab-leads", "list-lead-1-1")
    assert player.text('[data-card="5"]').startswith("Event at 09:30")
    assert "No lead is open" in player.text()


def test_the_cover_explains_events_only_if_there_are_any(player):
    assert "are events" in player.open(model(deck())).text()
    assert "are events" not in player.open(model(changed(deck(), "timeline.events", []))).text()


def test_the_answers_name_only_the_evidence_that_was_missed(player):
    data = changed(deck(), "solution.questions.0.evidence", [2, 4, {"any": [3, 5]}])
    player.open(model(data)).click("begin", "finish", "confirm", "reveal", "confirm")
    assert "Evidence that you missed: card 4 and (card 3 or card 5)." in player.text()


def test_an_exported_route_is_a_test_that_can_fail(player, project):
    player.open(model(deck()), DESKTOP).click("begin", "list-lead-1-0")
    unfinished = player.export_route()
    player.click("list-lead-1-1")
    routes = f"expect:\n  routes:\n{unfinished}{player.export_route()}"
    assert found(project, as_yaml(deck()) + routes) == []
    slower = as_yaml(changed(deck(), "cards.0.leads.0.minutes", 30)) + routes
    assert {rule for rule, _ in found(project, slower)} == {"expectation-failed"}


def test_a_route_names_cards_by_id_where_they_have_one(player, project):
    case = changed(changed(deck(), "cards.0.id", "Zelt"), "cards.2.id", "null")
    player.open(model(case), DESKTOP).click("begin", "list-lead-1-0", "list-lead-1-1")
    exported = player.export_route()
    assert '{source: Zelt, card: "null", minutes: 15}' in exported
    assert found(project, f"{as_yaml(case)}expect:\n  routes:\n{exported}") == []
    moves = player.page.evaluate("(text) => casewright.game.routes.read(text)", exported.lower())
    assert [(move["source"], move["card"]) for move in moves[1:]] == [(1, 3), (1, 4)]


def test_every_way_of_writing_a_route_replays(player):
    case = model(deck())
    solved = game_for(case.kind).solve(case, DEFAULT_BUDGET, None).route
    player.open(case, DESKTOP).click("begin", "list-lead-1-0", "list-lead-1-1")
    exported = player.export_route()
    for text in [
        exported,
        exported.strip().replace("\n", "\r\n"),
        json.dumps({"verdict": "solvable", "route": list(map(dict, solved))}, indent=2),
        "- {name: Short, steps: [3, {card: 4}]}",
        "- steps:  # by the compost\n  - 3\n  - source: 1\n    card: 4\n- steps: [9]",
    ]:
        moves = player.page.evaluate("(text) => casewright.game.routes.read(text)", text)
        assert [move.get("card") for move in moves] == [None, 3, 4], text
    player.paste(exported)
    player.click("replay-next", "replay-next")
    assert player["clock"].text_content() == "09:15"
    player.click("replay-end")
    assert player["clock"].text_content() == "09:45"


@pytest.mark.parametrize(
    ("text", "message"),
    [("steps: [3, 9]", "Moves that work: 2 of 3"), ("Dear author", "holds no playthrough")],
)
def test_a_route_that_does_not_fit_says_so(player, text, message):
    player.open(model(deck())).paste(text)
    assert message in player.text("body >> [role=alert]")


def test_a_draft_with_a_missing_card_plays(player):
    data = changed(changed(deck(), "cards.0.leads.0.card", 77), "cards.0.arrows", [2, 88])
    player.open(model(data), draft=True).click("begin", "card-lead-1-0")
    assert "has not been written yet" in player.text('[data-card="77"]')
    assert "Draft" in player.text(".bar")


def test_held_cards_can_be_searched_and_missed_ones_read_after_the_end(player):
    data = changed(changed(deck(), "cards.1.text", "A Müller."), "cards.3.text", "Müller lied.")
    player.open(model(data)).skip("begin", "card-lead-1-0")
    player["search"].fill("muller")
    assert player.page.locator(".pile .number").all_text_contents() == ["2"]
    player["search"].fill("lied")
    assert "None of your cards" in player.text(".pile")
    player.skip("finish", "confirm", "reveal")
    assert player.state["phase"] == "questions"
    player.skip("confirm", "missed-4")
    assert "Müller lied." in player.text("dialog")
