"""Pictures, tables and documents in Chromium."""

import pytest
from PIL import ImageFont

from casewright.looks.fonts import FOLDER
from tests.support.accessibility import violations
from tests.support.cases import deck, model, write
from tests.support.illustrated_cases import illustrated_deck, illustrated_mission, write_art

pytest_plugins = ["tests.support.browser"]

OPEN_ALL = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
FITS = "document.documentElement.scrollWidth <= innerWidth"


def test_clues_and_newspapers_show_each_part_once(player):
    write_art(player.file.parent)
    data = illustrated_mission()
    data["clues"][1]["signed"] = "<b>O. Vance</b>"
    page = player.open(model(data)).page
    player.skip("begin-reporter")
    page.evaluate("casewright.session.play({ do: 'visit', address: 'C8' })")
    player.skip("tab-papers")
    page.evaluate(OPEN_ALL)
    shown = page.locator(".handout")
    assert shown.get_by_alt_text("A five-pointed mark.").count() == 1
    assert "five-pointed" not in "".join(shown.all_text_contents())
    assert shown.locator(".as-letter").text_content().count("<b>O. Vance</b>") == 1
    assert shown.locator(".as-report th").all_text_contents() == ["Train", "Leaves", "Fare"]
    assert shown.locator(".newspaper img").count() == 2
    assert player.text(".handout .newspaper").count("Answers back") == 1
    assert page.evaluate(FITS)
    assert violations(page) == []
    assert shown.locator(".advertisement").get_by_role("link", name="Star Laundry").count() == 1


def test_a_card_shows_its_caption_and_enlarges_whole(player):
    write_art(player.file.parent)
    data = illustrated_deck()
    data["cards"][0]["arrows"] = [2, 3, 4, 5]
    page = player.open(model(data)).page
    player.click("begin")
    page.evaluate(OPEN_ALL)
    assert page.locator("figcaption").first.text_content() == "The tent, as on card 1."
    assert page.locator("td.figures").first.text_content() == "9:30"
    fit = "(each) => getComputedStyle(each).objectFit + getComputedStyle(each).objectPosition"
    assert page.get_by_alt_text("A tent.").first.evaluate(fit) == "contain50% 50%"
    cropped = page.locator(".fit-crop:visible").first
    assert cropped.evaluate(fit) == "cover50% 0%"
    player.pause()
    cropped.click()
    assert page.locator(".enlarged img").evaluate(fit) == "contain50% 50%"


def test_a_missed_document_is_shown_whole(player):
    write_art(player.file.parent)
    data = illustrated_mission()
    data["questions"][0]["evidence"] = ["clue 2"]
    player.open(model(data))
    player.skip("begin-reporter", "finish", "confirm", "reveal", "confirm", "missed-clue 2")
    shown = player.text("dialog")
    assert all(part in shown for part in ("Hotel Marlin", "3 May 1926", "Miss Finch", "O. Vance"))


INK_WIDTH = """async (picture) => {
  await picture.decode();
  const context = new OffscreenCanvas(600, 100).getContext("2d", { willReadFrequently: true });
  context.drawImage(picture, 0, 0, 600, 100);
  const inked = (x) => context.getImageData(x, 0, 1, 100).data.some(Boolean);
  return [...Array(600).keys()].findLast(inked);
}"""


def test_a_drawings_text_has_the_font_that_it_prints_in(player):
    label = '<text y="60" style="font: 50px Arial; font-family: Nowhere, PT Sans Narrow">{}</text>'
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="100">{}</svg>'
    write(player.file.parent / "sign.svg", frame.format(label.format("Milwaukee and beyond")))
    data = deck()
    data["cards"][0] |= {"image": "sign.svg", "alt": "A sign."}
    player.open(model(data)).skip("begin")
    font = ImageFont.truetype(FOLDER / "PTSansNarrow-Regular.ttf", 50)
    width = player.page.get_by_alt_text("A sign.").evaluate(INK_WIDTH)
    assert width == pytest.approx(font.getlength("Milwaukee and beyond"), abs=12)
