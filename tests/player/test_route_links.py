"""Links that play a route, in real Chromium."""

from casewright.diagnostics import Playthrough
from tests.support.cases import deck, mission, model

pytest_plugins = ["tests.support.browser"]


def follow(player, fragment):
    player.page.goto(player.file.as_uri() + fragment)
    player.page.wait_for_function("() => location.hash === ''")


def test_a_link_plays_its_route_and_keeps_the_players_own_game(player):
    player.open(model(deck())).skip("begin")
    own = player.state
    steps = ({"source": 1, "card": 3, "minutes": 15}, {"source": 1, "card": 4, "minutes": 30})
    follow(player, Playthrough(steps).fragment)
    assert sorted(player.state["held"]) == [1, 2, 3, 4, 5]
    player.click("undo")
    player.page.reload()
    assert sorted(player.state["held"]) == [1, 2, 3]

    follow(player, "#route=3,9")
    assert player.page.locator(".notice").count() == 1
    follow(player, Playthrough(()).fragment)
    assert sorted(player.state["held"]) == [1, 2]
    player.click("own-game")
    assert (player.state, player["own-game"].count()) == (own, 0)


def test_a_link_plays_a_mission_at_its_level(player):
    player.open(model(mission()))
    player.page.goto("about:blank")
    follow(player, Playthrough(({"address": "C11"}, {"address": "N3"}), "reporter").fragment)
    assert player.state["level"] == "reporter"
    assert player.state["read"][-2:] == ["C11", "N3"]
