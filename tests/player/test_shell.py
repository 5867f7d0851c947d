"""What play.html does for every game."""

import pytest

from tests.support.browser import DESKTOP
from tests.support.cases import box, deck, mission, model
from tests.support.checking import changed

pytest_plugins = ["tests.support.browser"]

MARKUP = "</script><img src=x onerror=alert(1)><!-- {name} &amp; " + "Donaudampfschiff" * 4
TEXT_KEYS = {"title", "text", "about", "ask", "answer", "story", "author", "intro", "nickname"}
TEXT_KEYS |= {"name", "a", "b", "c", "d"}
TOO_WIDE = """() => [...document.querySelectorAll("html, .pane, dialog")]
  .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className || it.tagName)"""
ENDING = ["finish", "confirm", "reveal", "confirm"]
SHEET = ["lift", *(f"guess-{piece}-0" for piece in range(7)), "accuse-1", "hand-in"]
TOURS = {
    deck: ["begin", "card-lead-1-0", "tab-leads", "tab-suspects", "tab-notes", *ENDING],
    mission: [
        *["begin-reporter", "tab-directory", "experts", "entry-0", "visit", "tab-papers"],
        *["newspaper 1", "tab-map", "zoomOut", "house-C8", "visit", *ENDING],
    ],
    box: ["deal", "next", *["lift", "next"] * 3, *["next"] * 7, *SHEET * 3, *["next"] * 7],
}
TOUR = f"""(keys) => keys.map((key) => {{
  const click = new MouseEvent("click", {{ bubbles: true }});
  document.querySelector(`[data-key="${{key}}"]`).dispatchEvent(click);
  const text = [...document.querySelectorAll("#app, dialog")].map((it) => it.textContent).join();
  return [key, ({TOO_WIDE})(), document.images.length, text];
}})"""


def with_markup(data, key=None):
    if isinstance(data, dict):
        return {key: with_markup(value, key) for key, value in data.items()}
    if isinstance(data, list):
        return [with_markup(value) for value in data]
    return f"{data} {MARKUP}" if key in TEXT_KEYS else data


@pytest.mark.parametrize("language", ["en", "de", "ru"])
@pytest.mark.parametrize("make", TOURS)
def test_every_screen_fits_a_small_phone_and_shows_markup_as_text(player, make, language):
    case = model(with_markup(make()) | {"language": language})
    player.open(case, {"width": 320, "height": 568})
    assert player.page.title() == case.title
    assert player.page.evaluate(TOO_WIDE) == []
    keys = [*TOURS[make], "menu", "help", "close", "menu", "export", "as-text"]
    keys += ["close", "menu", "import"]
    for key, too_wide, images, text in player.page.evaluate(TOUR, keys):
        assert (too_wide, images) == ([], 0), key
        assert MARKUP in text
        assert not any(slip in text for slip in ("undefined", "NaN", "[object", "null")), key


def test_a_picture_is_named_and_can_be_enlarged_and_its_script_is_not_run(player, tmp_path):
    (tmp_path / "tent.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">'
        "<script>console.log('ran')</script></svg>"
    )
    player.open(model(changed(deck(), "cards.0.image", "tent.svg"))).click("begin")
    assert (
        player.page.evaluate(
            "document.images[0].decode().then(() => document.images[0].naturalWidth)"
        )
        == 40
    )
    player.page.get_by_role("button", name="Picture: ").click()
    assert player.page.locator("dialog img").bounding_box()["width"] > 300
    player.click("zoom")
    assert player.page.locator("dialog img").bounding_box()["width"] > 700


def test_the_page_refuses_a_script_that_is_not_its_own(player):
    player.open(model(deck()))
    player.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert player.page.evaluate("typeof ran") == "undefined"
    assert "Content Security Policy" in player.faults.pop()


def test_moves_notes_and_undo_outlast_a_reload(player):
    player.open(model(deck())).click("begin", "card-lead-1-0", "tab-notes")
    player["notes"].fill("Edna?")
    player.page.reload()
    assert player["clock"].text_content() == "09:15"
    player.click("undo")
    player.page.reload()
    player.click("tab-notes")
    assert (player["clock"].text_content(), player["notes"].input_value()) == ("09:00", "Edna?")
    player.click("menu", "restart", "confirm", "begin", "tab-notes")
    assert player["notes"].input_value() == ""


def test_an_edited_case_keeps_the_moves_that_still_work(player):
    player.open(model(deck()), DESKTOP).click("begin", "list-lead-1-0", "list-lead-1-1")
    player.open(model(changed(deck(), "cards.0.leads.0.minutes", 60)))
    assert player["clock"].text_content() == "10:00"
    assert "Moves kept: 2 of 3" in player.text(".notice")
    player.open(model(deck()))
    assert player["clock"].text_content() == "09:45"


@pytest.mark.parametrize("make", TOURS)
def test_a_damaged_save_starts_a_new_game(player, make):
    case = model(make())
    player.open(case)
    for saved in ["{", "7", "[null]", '[{"do": "deal"}]', '[{"do": "visit", "address": {}}]']:
        for part in ("moves", "jottings"):
            key = f"casewright:{case.kind}:case:{part}"
            player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, saved])
        player.page.reload()
        assert player["headline"].text_content() == case.title


def test_it_plays_without_storage_and_says_so(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    assert "cannot save" in player.open(model(deck())).text(".notice")
    player.click("begin", "card-lead-1-0")
    assert player["clock"].text_content() == "09:15"
    assert "cannot save" in player.text(".notice")


@pytest.mark.parametrize("make", [mission, box])
def test_how_to_play_is_on_a_small_phones_first_screen(player, make):
    area = player.open(model(make()), {"width": 320, "height": 568})["how-to-play"].bounding_box()
    assert area["y"] + area["height"] < 568


def test_a_game_by_keyboard_alone(player):
    keyboard = player.open(model(deck())).page.keyboard

    def choose(key, stroke="Tab"):
        for _ in range(20):
            if player.focused == key:
                return keyboard.press("Enter")
            keyboard.press(stroke)
        raise AssertionError(f"{key} is out of reach")

    choose("begin")
    assert player.focused == "headline"
    choose("card-lead-1-0")
    keyboard.press("Control+z")
    assert player["clock"].text_content() == "09:00"
    choose("finish", "Shift+Tab")
    keyboard.press("Escape")
    assert (player.focused, player.state["phase"]) == ("finish", "playing")
    for key in ENDING:
        choose(key)
    choose("missed-4")
    keyboard.press("Escape")
    choose("right-0")
    keyboard.press("Space")
    assert (player.focused, player["score"].text_content()) == ("right-0", "1 / 1")


def test_a_double_click_makes_one_move(player):
    player.open(model(box())).click("deal")
    player.page.evaluate("for (let i = 0; i < 3; i++) casewright.session.play({do: 'next'})")
    player.click("next")
    player["next"].dblclick()
    assert "Evidence 2 of 7" in player.text()


def test_a_spoiler_free_bundle_plays_up_to_the_questions(player):
    player.open(model(mission()), spoilers=False).click("begin-intern", "finish", "confirm")
    assert "comes without the answers" in player.text()
    assert player["reveal"].count() == 0
