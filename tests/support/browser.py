"""play.html in real Chromium. For the fixtures, name this module in `pytest_plugins`.

PYTEST_DONT_REWRITE, since test modules import it before pytest loads it as a plugin.
"""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from casewright.bundles.base import Bundler
from casewright.games.registry import game_for
from casewright.loading import load_case
from casewright.player.design_style import PlayerDesign
from casewright.player.page import play_page
from casewright.source.project import Project
from tests.support.waiting import PATIENCE
from tools.chromium import launch

PHONE = {"width": 375, "height": 720}
DESKTOP = {"width": 1280, "height": 800}
CASES = Path(__file__).parents[2] / "cases"

_PRESS = """(keys) => keys.forEach((key) => document.querySelector(`[data-key="${key}"]`)
  .dispatchEvent(new MouseEvent("click", { bubbles: true })))"""


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def player(chromium, tmp_path):
    """A fresh profile. Any script error, CSP report or request fails the test."""
    with chromium.new_context(reduced_motion="reduce") as context:
        player = Player(context.new_page(), tmp_path / "play.html")
        yield player
    assert player.faults == [], player.faults


def showcase(path):
    """The model of a case in cases/."""
    return load_case(CASES / path, Project(CASES.parent.resolve())).case


def bundled(case, root=Path(), **options):
    """The bundle as JSON data, and its images."""
    bundler = Bundler("case", Project(root.resolve()), **options)
    bundle = game_for(case.kind).bundle(case, bundler)
    return bundle.model_dump(mode="json", by_alias=True), bundler.images


def page_of(case, root=Path(), **options):
    game = game_for(case.kind)
    design = case.design and PlayerDesign(case.design, game.tokens_folder, Project(root))
    return play_page(game.folder, *bundled(case, root, **options), case.catalogue, design)


class Player:
    """One browser profile with play.html open. Elements are found by their `data-key`."""

    def __init__(self, page, file):
        self.page = page
        self.file = file
        self.faults = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if request.url != self.file.as_uri() and not request.url.startswith("data:"):
            self.faults.append(f"Requested {request.url}")

    def open(self, case, size=PHONE, **options):
        self.file.write_text(page_of(case, self.file.parent, **options), encoding="utf-8")
        self.page.set_viewport_size(size)
        self.page.goto(self.file.as_uri())
        return self

    def __getitem__(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def click(self, *keys):
        """Click like a player who takes their time, without waiting out the double-tap shield."""
        for key in keys:
            self.pause()
            self[key].click()

    def skip(self, *keys):
        """Press controls from a script, which is quicker, to get to the screen under test."""
        self.page.evaluate(_PRESS, keys)

    def pause(self):
        self.page.evaluate("document.querySelector('.shield')?.remove()")

    def text(self, selector="#app"):
        return " ".join(self.page.locator(selector).text_content().split())

    @property
    def state(self):
        return self.page.evaluate("casewright.session.state")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.dataset.key")

    def export(self):
        """Return the text of the saved game."""
        self.click("menu", "export")
        return self._copy()

    def export_route(self):
        """Return the route for `expect: routes:`, from behind its spoiler warning."""
        self.click("menu", "export")
        if not self["export-route"].is_visible():
            self.click("for-authors")
        self.click("export-route", "confirm")
        return self._copy()

    def _copy(self):
        text = self["route"].input_value()
        self.click("close")
        return text

    def paste(self, text):
        self.click("menu", "import")
        self["route"].fill(text)
        self.click("replay")
