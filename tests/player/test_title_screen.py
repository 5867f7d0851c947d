"""What the title screen and the menu say of a case as a product."""

from tests.support.cases import deck, details, model

pytest_plugins = ["tests.support.browser"]


def test_the_details_show_as_text_before_play_and_in_the_menu(player):
    shown = player.open(model(deck() | details())).text(".cover")
    for text in ("A <b>small</b> mystery", "Players: 1–6 · 60–90 min", "Tom Reed · Version 1.10"):
        assert text in shown
    assert "Content note: Somebody goes hungry." in shown
    player.click("begin", "menu")
    assert "Version 1.10" in player.text("dialog")
    assert "Somebody goes hungry." in player.text("dialog")
