"""Tabs, saved games and replays."""

import json
from pathlib import Path

import pytest

from tests.support.browser import DESKTOP, Player, showcase
from tests.support.cases import box, deck, mission, model

pytest_plugins = ["tests.support.browser"]

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD_GAMES = json.loads((FIXTURES / "saved-games-1.json").read_text("utf-8"))


@pytest.mark.parametrize("asleep", [False, True])
def test_an_old_tab_catches_up(player, asleep):
    if asleep:
        player.page.add_init_script(
            """for (const name of ["storage", "focus", "visibilitychange"])
                 addEventListener(name, (event) => event.stopImmediatePropagation())"""
        )
    player.open(model(deck()), DESKTOP).skip("begin", "tab-notes")
    second = Player(player.page.context.new_page(), player.file)
    second.page.goto(player.file.as_uri())
    second.skip("card-lead-1-0", "tab-notes")
    second["notes"].fill("Edna")
    if asleep:
        player.page.wait_for_function("() => Object.values(localStorage).join().includes('Edna')")
    else:
        player.page.wait_for_function("() => document.querySelector('textarea').value === 'Edna'")
    second.page.close()
    player["notes"].press("End")
    player.page.keyboard.type(" lies")
    player.page.reload()
    player.skip("tab-notes")
    assert player["clock"].text_content() == "09:15"
    assert player["notes"].input_value() == "Edna lies"


def test_a_saved_file_opens_with_its_notes_and_the_own_game_is_kept(player, tmp_path):
    player.open(model(deck()), DESKTOP).skip("begin", "card-lead-1-0", "tab-notes")
    player["notes"].fill("Фёкла?")
    player.skip("menu", "export")
    with player.page.expect_download() as download:
        player.click("download")
    download.value.save_as(tmp_path / "game.json")
    player.skip("close", "menu", "restart", "confirm", "begin", "tab-notes")
    player["notes"].fill("Mine")
    player.skip("menu", "import")
    player["file"].set_input_files(tmp_path / "game.json")
    player.page.wait_for_selector('[data-key="resume"]:focus')
    player.skip("resume", "tab-notes")
    assert (player["clock"].text_content(), player["notes"].input_value()) == ("09:15", "Фёкла?")
    player.page.reload()
    player.skip("menu", "return", "confirm", "tab-notes")
    assert (player["clock"].text_content(), player["notes"].input_value()) == ("09:00", "Mine")


def test_a_saved_game_opens_after_a_mail_program_has_wrapped_it(player):
    player.open(model(deck())).skip("begin", "card-lead-1-0")
    played, text = player.state, player.export()
    player.paste("\n".join(text[at : at + 60] for at in range(0, len(text), 60)))
    player.skip("replay-end")
    assert player.state == played


def test_another_cases_export_is_refused(player):
    player.open(model(mission())).skip("begin-reporter", "tab-directory", "entry-0", "visit")
    played = player.state
    ours = [player.export(), player.export_route()]
    refusals = {text.replace('"name":"case"', '"name":"other"'): "another case" for text in ours}
    refusals |= {
        "- {level: reporter, steps: [N5, C1, N3]}": "do not fit this case",
        '{"moves": [{"do": "deal"}]}': "no playthrough",
        '{"game": "?"}': "no playthrough",
    }
    player.skip("menu", "import")
    for text, refusal in refusals.items():
        player["route"].fill(text)
        player.skip("replay")
        assert refusal in player.text("dialog .problem")
    player.page.reload()
    assert player.state == played


def test_a_replay_outlasts_a_reload_and_its_next_move_made_by_hand(player):
    player.open(model(deck()), DESKTOP).paste("steps: [3, 4]")
    player.skip("replay-next")
    player.page.reload()
    assert "1 of 3" in player.text(".replay")
    player.skip("list-lead-1-0")
    assert "2 of 3" in player.text(".replay")
    player.skip("finish", "confirm")
    assert player.page.locator(".replay").count() == 0


def test_an_export_gives_nothing_away_and_the_route_warns_first(player):
    player.open(model(box())).skip("deal")
    assert "hands" not in player.export()
    player.open(model(deck())).skip("begin", "menu", "export")
    assert not any(word in player.text("dialog") for word in ("solves", "steps", "expect"))
    player.skip("export-route")
    assert player.text("dialog p").startswith("Spoiler")
    player.skip("confirm")
    assert "solves: false" in player.text("dialog")


@pytest.mark.parametrize("name", OLD_GAMES)
def test_a_game_saved_in_the_first_format_opens_whole(player, name):
    """The fixture is what the first release stored, showed and exported for these cases."""
    old = OLD_GAMES[name]
    player.open(showcase(FIXTURES / f"format-1/cases/{name}.yaml"), DESKTOP)
    for key, text in old["storage"].items():
        key = key.replace(f":{name}:", ":case:")
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    player.page.reload()
    state = player.state
    assert {key: state[key] for key in old["state"]} == old["state"]
    assert player.page.locator(".notice").count() == 0
    if name == "box":
        player.skip("lift")
        assert player["guess-0-2"].is_checked()
    else:
        player.skip("tab-notes")
        assert player["notes"].input_value() == "A note"
    player.paste(old["export"])
    player.skip("replay-end")
    assert player.state == state
