"""Each kind of screen under axe-core."""

import pytest

from tests.support.accessibility import violations
from tests.support.browser import DESKTOP, PHONE
from tests.support.cases import box, deck, mission, model

pytest_plugins = ["tests.support.browser"]

SHEET = "lift " + " ".join(f"guess-{piece}-0" for piece in range(7)) + " accuse-1"
# Each item is the controls to press, after which the screen is checked.
TOURS = {
    (deck, "desktop"): [
        *["", "begin card-lead-1-0", "tab-suspects", "finish confirm", "reveal confirm"],
        *["menu export as-text", "close menu import"],
    ],
    (deck, "phone"): ["begin tab-leads", "tab-suspects", "hints nudge"],
    (mission, "phone"): [
        *["", "begin-reporter", "tab-directory", "entry-0", "close tab-map"],
        *["house-C7 visit", "tab-papers newspaper_1", "finish confirm reveal confirm"],
    ],
    (box, "phone"): [
        *["", "deal", "next", "lift", "next " + "lift next " * 2, "next " * 7 + SHEET],
        *["hand-in " + f"{SHEET} hand-in " * 2, "next " * 7],
    ],
}


@pytest.mark.parametrize(("make", "size"), TOURS)
def test_axe_finds_nothing(player, make, size):
    player.open(model(make()), {"phone": PHONE, "desktop": DESKTOP}[size])
    found = set()
    for keys in TOURS[make, size]:
        player.skip(*(key.replace("_", " ") for key in keys.split()))
        found.update(violations(player.page))
    assert found == set()
    player.page.evaluate("(document.querySelector('dialog') ?? app).append(new Image(9, 9))")
    assert any(each.startswith("image-alt") for each in violations(player.page))
