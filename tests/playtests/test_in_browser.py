"""Hints and nudges in the player, and its saved games on their way into a report."""

import json

from tests.support.browser import DESKTOP, showcase
from tests.support.cases import deck, mission, model, write
from tests.support.playtests import renumbered_deck

pytest_plugins = ["tests.support.browser"]

HINTS = ["Who has a scoop?", "Who bakes?"]


def hinted_deck():
    case = deck()
    case["solution"]["questions"][0]["hints"] = HINTS
    return case


def nudge(player):
    player.skip("hints", "nudge")
    text = player.text(".hint")
    player.skip("close")
    return text


def test_hints_come_one_at_a_time_and_stay(player):
    player.open(model(hinted_deck())).skip("begin", "hints")
    assert "Who did it?" not in player.text("dialog")
    player.click("hint-questions")
    player.pause()
    player["hint-0"].dblclick()
    assert player.page.locator(".hint").all_text_contents() == HINTS[:1]
    player.page.reload()
    player.skip("finish", "confirm")
    assert player.page.locator(".hint").all_text_contents() == HINTS[:1]
    player.skip("hint-0")
    assert player.page.locator(".hint").all_text_contents() == HINTS
    assert player["hint-0"].count() == 0


def test_a_nudge_is_true_to_the_clock(player):
    case = deck()
    case["cards"][0]["leads"].insert(0, {"text": "Have lunch", "card": 6, "minutes": 60})
    case["cards"].append({"number": 6, "text": "Soup."})
    player.open(model(case), DESKTOP).skip("begin")
    # The steward is not in yet, and lunch would outlast him.
    assert "Search the compost" in nudge(player)
    player.skip("card-lead-1-0")
    assert "None of the leads" in nudge(player)
    player.skip("undo", "card-lead-1-1")
    assert "Ask the steward" in nudge(player)
    player.skip("list-lead-1-2")
    assert "all that you need" in nudge(player)


def test_a_nudge_keeps_a_deduction_and_sends_players_back_for_a_passage(player):
    case = mission()
    case["articles"][0]["passages"] = [{"id": "tag", "requires": ["C2"], "text": "He is mine."}]
    case["questions"][0]["evidence"] = ["passage tag"]
    player.open(model(case)).skip("begin-journalist")
    said = []
    for address in ("N3", "C7", "C8", "C2"):
        said.append(nudge(player))
        player["address"].fill(address)
        player.skip("go", "visit")
    assert [
        address in text for address, text in zip(("N3", "C7", "C8", "C2"), said, strict=True)
    ] == [True, True, True, False]
    assert "Clue 1 and Newspaper 1" in said[3]
    assert "N3 is worth another visit" in nudge(player)


def test_nudges_alone_solve_a_full_case(player):
    player.open(showcase("abfischen/case.yaml")).skip("begin")
    why = player.page.evaluate(
        """() => {
          const press = (key) => document.querySelector(`[data-key="${key}"]`).click();
          for (;;) {
            ["hints", "nudge", "close"].forEach(press);
            const log = localStorage.getItem("casewright:crime-story:case:log");
            const { move, why } = JSON.parse(log).events.at(-1);
            if (!move) return why;
            casewright.session.play(move);
          }
        }"""
    )
    assert why == "complete"


def test_a_saved_game_outlasts_renumbering_and_reaches_the_report(player, project, cli):
    player.open(model(hinted_deck()), DESKTOP).skip("begin", "card-lead-1-0")
    player["search"].press_sequentially("poison")
    player.skip("list-lead-1-1", "undo", "finish", "confirm", "hint-0")
    player["answer-0"].fill("The vicar")
    player.skip("reveal", "confirm", "send")
    assert "poison" in player["holds"].text_content()
    player["feedback"].press_sequentially("Fun!")
    text = player["route"].input_value()
    assert "vicar" not in text
    write(project / "logs/one.json", text)

    player.open(model(renumbered_deck(hinted_deck())))
    assert player.state["held"] == [19, 18, 17]
    assert player.state["phase"] == "answers"

    file = write(project / "case/case.yaml", renumbered_deck(hinted_deck()))
    status, out, _ = cli("report", file, "--playtests", "logs", "--format", "json", "--runs", 10)
    figures = json.loads(out)["playtests"]
    [group], [answer] = figures["groups"], figures["questions"][0]["answers"]
    assert (status, group["feedback"], group["undos"], group["breaks_at"]) == (0, "Fun!", 1, None)
    assert (answer["text"], answer["verdict"], answer["hints"]) == ("The vicar", "prose", 1)
    assert answer["held"] == [16, 15]
    assert [each["text"] for each in figures["failed_searches"]] == ["poison"]
