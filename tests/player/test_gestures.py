"""Double taps, held keys and the browser's Back."""

import pytest

from tests.support.browser import DESKTOP
from tests.support.cases import box, deck, mission, model

pytest_plugins = ["tests.support.browser"]


@pytest.fixture
def player(player):
    """The page's timers run only when a test says so."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    return player


def tap_twice(player, key, gap=500):
    """Make two taps that the browser does not count as a double click."""
    player.page.clock.run_for(1000)
    player[key].evaluate("(it) => it.scrollIntoView({block: 'nearest', inline: 'nearest'})")
    area = player[key].bounding_box()
    x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
    player.page.mouse.click(x, y)
    player.page.clock.run_for(gap)
    # Whatever the layout has put there, the second tap must not reach it.
    shielded = player.page.evaluate(f"document.elementFromPoint({x + 5}, {y}).matches('.shield')")
    assert shielded == (gap < 800)
    player.page.mouse.click(x + 5, y)


def test_a_second_tap_does_not_show_the_next_players_secrets(player):
    player.open(model(box())).skip("deal", "next", "lift")
    tap_twice(player, "next")
    assert "Pass the phone toDetective 2" in player.text()


def test_a_double_tap_follows_one_lead_undoes_one_move_and_erases_nothing(player):
    player.open(model(deck()), DESKTOP).skip("begin")
    tap_twice(player, "list-lead-1-0")
    assert player["clock"].text_content() == "09:15"
    player.skip("list-lead-1-1")
    tap_twice(player, "undo")
    assert player["clock"].text_content() == "09:15"
    player.skip("menu")
    tap_twice(player, "restart")
    assert (player.focused, player.state["phase"]) == ("cancel", "playing")
    player.skip("cancel")
    tap_twice(player, "undo", gap=1000)
    assert player.state["phase"] == "cover"


def test_a_double_tap_or_a_held_enter_only_asks_about_a_visit(player):
    player.open(model(mission())).skip("begin-reporter")
    for tab, key in [("tab-directory", "entry-0"), ("tab-map", "house-C7")]:
        player.skip(tab)
        tap_twice(player, key)
        assert player["visit"].is_visible()
        player.skip("close")
    player.skip("tab-book")
    player["address"].fill("N3")
    for _ in range(3):
        player.page.keyboard.down("Enter")
    assert (player["visit"].is_visible(), player.state["visits"]) == (True, [])


def test_back_closes_a_dialog_then_returns_to_the_article_and_only_then_leaves(player):
    def back(to):
        player.page.evaluate("history.back()")
        player.page.wait_for_selector(to)

    player.open(model(mission())).skip("begin-reporter")
    player.page.get_by_role("link", name="Opal Finch").click()
    player.skip("entry-0")
    back("body:not(:has(dialog)) .entry")
    back(".intro")
    player.skip("tab-directory", "entry-0", "visit", "log-intro")
    back("[data-address]")
    player.skip("tab-map", "tab-notes", "tab-book")
    player.page.evaluate("history.back()")
    player.page.wait_for_url("about:blank")
