"""The studio's rows: from a key press in Chromium until its problem, or its card, is on show."""

import os
import signal
import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.generators import generated_deck
from benchmarks.measure import Measured, measure
from benchmarks.rows import CASEWRIGHT, Row, cold_build, cold_check, write_case
from tools.chromium import launch

_EDITS = 9
_IDLE = "document.querySelector('.known h2') && !document.querySelector('[aria-busy=true]')"
# It changes the card's text, and gives the seconds until `selector` finds a new element.
_EDIT = """([text, selector]) => new Promise((resolve, reject) => {
  setTimeout(reject, 60000, new Error(`No new ${selector} appeared.`));
  const [field, old] = ["[data-name=text]", selector].map((each) => document.querySelector(each));
  const start = performance.now();
  new MutationObserver(() => {
    const now = document.querySelector(selector);
    if (now && now !== old) resolve((performance.now() - start) / 1000);
  }).observe(document.body, { childList: true, subtree: true });
  field.value = text;
  field.dispatchEvent(new Event("input"));
})"""


@contextmanager
def studio_page(case: Path, fragment: str) -> Iterator[Page]:
    """Serves a case, and opens this part of its address in Chromium."""
    command = [str(CASEWRIGHT), "serve", str(case), "--no-open", "--port=0"]
    environment = os.environ | {"CASEWRIGHT_CACHE_DIR": str(case.parent / ".cache")}
    with (
        sync_playwright() as playwright,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server,
    ):
        assert server.stdout
        try:
            browser = launch(playwright)
            page = browser.new_page(bypass_csp=True)
            page.goto(server.stdout.readline().split()[-1] + fragment)
            wait_until_idle(page)
            yield page
        finally:
            server.send_signal(signal.SIGINT)


def wait_until_idle(page: Page) -> None:
    page.wait_for_timeout(500)
    page.wait_for_function(_IDLE, polling=100, timeout=300_000)


def studio(folder: Path) -> Iterator[Row]:
    file = write_case(folder / "deck.yaml", generated_deck(56))
    check, build = measure(cold_check(file, folder), cold_build(file, folder), repeats=5)
    with studio_page(file, "/write/cards/20") as page:
        text = page.input_value("[data-name=text]")

        def median(words: str, selector: str) -> Measured:
            seconds = []
            for edit in range(_EDITS):
                # A problem that reads like the last one would not be drawn again.
                page.fill("[data-name=text]", text)
                wait_until_idle(page)
                seconds.append(page.evaluate(_EDIT, [f"{words.format(edit)} {text}", selector]))
                wait_until_idle(page)
            return Measured(statistics.median(seconds))

        problem = median("[[nowhere{}]]", "[data-key=text] .fault")
        card = median("{}.", ".pictures img")
    yield Row("Studio: an edit until its problem shows", problem, "cold `check`", check, 0.5)
    yield Row("Studio: an edit until its card is redrawn", card, "cold `build`", build, 0.1)
