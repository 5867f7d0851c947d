"""The main flows in Firefox, by real clicks and keys."""

from marionette_driver.keys import Keys

from tests.support.browser import page_of
from tests.support.cases import box, deck, mission, model

pytest_plugins = ["tests.support.firefox"]


def start(firefox, folder, make, **size):
    file = folder / "play.html"
    file.write_text(page_of(model(make())), encoding="utf-8")
    firefox.open(file.as_uri(), **size)


def control(firefox, key):
    firefox.evaluate("document.querySelector('.shield')?.remove()")
    return f'[data-key="{key}"]'


def click(firefox, *keys):
    for key in keys:
        firefox.click(control(firefox, key))


def test_a_crime_story_with_a_double_click_a_reload_and_a_saved_file(firefox, tmp_path):
    start(firefox, tmp_path, deck)
    click(firefox, "begin")
    firefox.double_click(control(firefox, "list-lead-1-0"))
    firefox.driver.refresh()
    firefox.expect("time", "^09:15$")
    click(firefox, "list-lead-1-1", "menu", "export")
    saved = tmp_path / "game.json"
    saved.write_text(firefox.expect("dialog textarea[readonly]", "."))
    click(firefox, "close", "menu", "restart", "confirm", "menu", "import")
    firefox.type(control(firefox, "file"), str(saved))
    firefox.wait_for("document.activeElement.dataset.key === 'resume'")
    click(firefox, "resume", "finish", "confirm", "reveal", "confirm", "right-0")
    firefox.expect("#app", "You had the evidence")
    firefox.expect(".figure", "^1 / 1$")


def test_a_mission_by_name_map_and_keyboard_with_back(firefox, tmp_path):
    start(firefox, tmp_path, mission, width=500)
    click(firefox, "begin-reporter")
    control(firefox, "headline")
    firefox.click(".link")
    firefox.expect(".entry", "^Finch, OpalN3$")
    firefox.evaluate("history.back()")
    firefox.expect(".intro", "The parrot of")
    firefox.type(control(firefox, "address"), "n3", Keys.ENTER)
    click(firefox, "visit", "tab-map")
    firefox.click(f"{control(firefox, 'house-C7')} text")
    click(firefox, "visit")
    firefox.expect(".pane-book", "You are shown out")
    firefox.expect(".status", "3 visits left")


def test_a_whole_game_of_black_stories(firefox, tmp_path):
    start(firefox, tmp_path, box, width=500)
    sheet = ["lift", *(f"guess-{piece}-0" for piece in range(7)), "accuse-1", "hand-in"]
    click(firefox, "deal", "next", *["lift", "next"] * 3, *["next"] * 7, *sheet * 3, *["next"] * 7)
    firefox.expect('[data-key="winners"]', "Best detective")
