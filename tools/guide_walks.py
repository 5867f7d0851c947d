"""The steps of the writer's guide, done in a real studio.

Each label that is clicked and each text that is typed must stand in the page, and each message
that the page quotes must show in the studio. A test holds the guide to that. Run by `make docs`,
this module also takes the guide's screenshots on the way.
"""

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tools.chromium import launch

GUIDE = Path(__file__).parent.parent / "docs/guide"
_PATIENCE_MS = 90_000


@contextmanager
def studio(browser: Browser, project: Path) -> Iterator[Page]:
    """The first page of `casewright serve` in this folder."""
    command = [sys.executable, "-m", "casewright", "serve", "--no-open", "--port=0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with browser.new_page(viewport={"width": 1280, "height": 760}) as page:
                page.set_default_timeout(_PATIENCE_MS)
                page.goto(server.stdout.readline().split()[-1])
                yield page
        finally:
            server.terminate()


class Reader:
    """Follows one page of the guide."""

    def __init__(self, page: Page, name: str, takes_pictures: bool = False) -> None:
        text = (GUIDE / f"{name}.md").read_text(encoding="utf-8")
        self.page = page
        self.form = page.get_by_role("region", name="Form")
        self.quotes = [
            " ".join(each.replace("> ", " ").split())
            for each in re.findall(r"(?m)(?:^> .*\n)+", text)
        ]
        self._text = " ".join(text.split())
        self._takes_pictures = takes_pictures

    def _told(self, words: str, mark: str = "**") -> str:
        assert f"{mark}{words}{mark}" in self._text, f"The guide does not say {words!r}."
        return words

    def start(self, title: str, game: str) -> None:
        self.page.get_by_role("link", name="Casewright", exact=True).click()
        self.click("Start a case")
        self.type("Title", title, self.page.get_by_role("dialog"))
        self.page.get_by_role("radio", name=self._told(game)).check()
        self.click("Start")

    def click(self, label: str) -> None:
        found = self.page.get_by_text(self._told(label), exact=True)
        found.and_(self.page.locator("button:visible, #tabs a")).click()

    def open(self, entry: str) -> None:
        row = self.page.locator(".entries a", has_text=self._told(entry))
        row.click()
        expect(row).to_have_attribute("aria-current", "true", timeout=_PATIENCE_MS)

    def add(self, section: str) -> None:
        heading = self.form.get_by_role("heading").first
        before = heading.inner_text()
        self.page.get_by_role("button", name=f"Add to {self._told(section)}").click()
        expect(heading).not_to_have_text(before, timeout=_PATIENCE_MS)

    def field(self, label: str, within: Locator | None = None) -> Locator:
        return (within or self.form).get_by_label(self._told(label), exact=True).first

    def type(self, label: str, text: str, within: Locator | None = None) -> None:
        field = self.field(label, within)
        field.fill(self._told(text, "`"))
        field.press("Tab")

    def append(self, label: str, text: str) -> None:
        field = self.field(label)
        field.fill(f"{field.input_value().rstrip()} {self._told(text, '`')}")

    def choose(self, label: str, option: str) -> None:
        self.field(label).select_option(label=self._told(option))

    def more(self, within: Locator) -> None:
        within.locator("summary:visible", has_text=self._told("More")).last.click()

    def add_to(self, label: str, name: str, within: Locator | None = None) -> None:
        field = (within or self.form).get_by_label(f"Add to {self._told(label)}")
        field.fill(self._told(name, "`"))
        field.press("Enter")

    def sees_quote(self) -> Locator:
        """Waits for the next message that the page quotes."""
        message = self.page.get_by_text(self.quotes.pop(0)).filter(visible=True).first
        message.wait_for()
        return message

    def sees_status(self, status: str) -> None:
        expect(self.page.locator("#saved")).to_have_text("Saved", timeout=_PATIENCE_MS)
        expect(self.page.locator("#status")).to_have_text(status, timeout=_PATIENCE_MS)

    def picture(self, name: str, centre: Locator | None = None) -> None:
        self._told(f"../images/{name}.png", "")
        if not self._takes_pictures:
            return
        # The printed card and the proof below it come a little after the messages.
        self.page.wait_for_timeout(8000)
        if centre:
            centre.evaluate("element => element.scrollIntoView({block: 'center'})")
        shot = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        shot.quantize(128, Image.Quantize.FASTOCTREE).save(
            GUIDE.parent / f"images/{name}.png", optimize=True
        )


def first_case(reader: Reader) -> None:
    reader.start("Clock", "Crime Story")
    reader.open("The bakery")
    reader.sees_status("No problems")
    reader.picture("studio-case")

    reader.add("Cards")
    reader.type("Id", "slipper")
    reader.type("Title", "By the fountain")
    reader.type("Text", "A lost slipper. The same green wool clings to it.")
    reader.sees_quote()

    reader.open("The bakery")
    reader.click("+ Lead")
    lead = reader.form.get_by_role("group", name="Lead 2")
    reader.type("Text", "Follow the footprints", lead)
    reader.type("Card", "slipper", lead)
    reader.type("Minutes", "20", lead)
    reader.picture("studio-error", reader.sees_quote())
    reader.sees_status("1 error")
    reader.click("Set minutes to 15")
    reader.sees_status("No problems")

    reader.open("By the fountain")
    reader.add_to("Assumes", "clockwork")
    reader.picture("studio-claim", reader.sees_quote())
    reader.open("The bakery")
    reader.more(lead)
    reader.add_to("Requires", "clockwork", lead)
    reader.sees_status("No problems")

    reader.open("Who stopped the clock?")
    reader.add_to("Evidence", "slipper")
    reader.click("Problems")
    reader.sees_quote()
    reader.click("Play")
    reader.page.frame_locator("#play iframe").get_by_role("heading", name="Clock").first.wait_for()


def first_mission(reader: Reader) -> None:
    reader.start("Pigeon", "Chicago Mission")
    reader.open("Intro")
    reader.append("Intro", "The bird was last seen above the [[Majestic Theatre]].")
    reader.sees_quote()

    reader.click("Write article C10")
    doorman = "The doorman has swept up feathers."
    reader.type("Text", f"{doorman} “Ask [[Felix Brandt]], he knows every bird in town.”")
    reader.picture("studio-mission")
    reader.click("Problems")
    reader.sees_quote()

    reader.click("Write")
    reader.open("C10")
    reader.type("Text", f"{doorman} “Since [[?Felix Brandt]] fed them, the birds never leave.”")
    reader.sees_status("No problems")
    reader.click("Problems")
    reader.sees_quote()


def first_box(reader: Reader) -> None:
    reader.start("Pumpkin", "Black Stories")
    reader.open("keeps bees")
    reader.type("Evidence", "The shed smells of peppermint.")
    reader.type("A", "brews herbal tea")
    reader.type("B", "always has a cough sweet")
    reader.type("C", "brushes after every meal")
    reader.type("D", "chews gum all day")
    reader.sees_status("No problems")
    reader.picture("studio-box")

    reader.add("Cases")
    reader.type("Title", "The Greenhouse")
    reader.type("Text", "The treasurer has gone up with the boiler.")
    reader.choose("Symbol", "Explosion")
    reader.sees_quote()
    reader.sees_status("1 error")
    reader.open("Case details")
    reader.choose("Draft", "Yes")
    reader.sees_status("1 warning")


WALKS = {"first-case": first_case, "first-mission": first_mission, "first-box": first_box}


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        studio(launch(playwright), Path(folder)) as first_page,
    ):
        for page_name, walk in WALKS.items():
            walk(Reader(first_page, page_name, takes_pictures=True))
