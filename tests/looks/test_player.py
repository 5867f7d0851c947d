"""A design reaches play.html, which stays small and offline."""

import pytest
from PIL import Image

from casewright.looks.colours import READABLE, contrast
from casewright.looks.tokens import colours_of
from tests.support.browser import page_of
from tests.support.cases import box, deck, model

pytest_plugins = ["tests.support.browser"]

STYLE = "([selector, part, name]) => getComputedStyle(document.querySelector(selector), part)[name]"
LOADED = "async () => [...await document.fonts.ready].map((each) => each.status)"


def test_the_player_shows_the_fonts_colours_and_pictures(player, tmp_path):
    Image.new("RGB", (300, 300), "lime").save(tmp_path / "a.png")
    design = {"look": "noir", "colours": {"dark": "#200040"}, "symbols": {"skull": "a.png"}}
    case = model(box() | {"design": design | {"logo": "a.png", "cover": "a.png"}})
    page = player.open(case).page
    statuses = page.evaluate(LOADED)
    assert "loaded" in statuses
    assert "error" not in statuses
    assert page.evaluate(STYLE, ["body", None, "backgroundColor"]) == "rgb(32, 0, 64)"
    for place in ((".symbol.skull", None), (".cover", "::after"), (".cover > h2", "::before")):
        assert page.evaluate(STYLE, [*place, "backgroundImage"]).startswith('url("data:image/png')


def test_fonts_add_little_and_only_where_a_design_chooses_them():
    plain, recoloured, police = (
        page_of(model(deck() | {"design": design}))
        for design in (None, {"colours": {"dark": "navy"}}, {"look": "police"})
    )
    assert "@font-face" not in plain + recoloured
    assert 20_000 < len(police) - len(plain) < 120_000


@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#808080", "#ffff00", "#0000ff"])
def test_no_colours_make_the_player_unreadable(tmp_path, colour):
    own = dict.fromkeys(("dark", "accent", "signal", "tint", "text"), colour)
    shades = colours_of(model(deck() | {"design": {"colours": own}}).design, tmp_path)
    pairs = [(name, name.rpartition("-on-")[2]) for name in shades if "-on-" in name]
    pairs += [("night-soft", "night-raised"), ("night-deep", "accent-on-night")]
    assert len(pairs) > 6
    assert [pair for pair in pairs if contrast(*map(shades.get, pair)) < READABLE] == []
