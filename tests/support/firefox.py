"""Any page in real Firefox, through Marionette. For the fixture, name this in `pytest_plugins`.

PYTEST_DONT_REWRITE, since test modules import it before pytest loads it as a plugin.
"""

import os
import re
import shutil
import socket
import time

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from tests.support.waiting import PATIENCE

_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
_NOT_YET = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.ElementNotInteractableException,
    errors.ElementClickInterceptedException,
)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """Start one headless Firefox with a fresh profile for all tests of a module."""
    path = os.environ.get("CASEWRIGHT_FIREFOX") or next(filter(None, map(shutil.which, _NAMES)), "")
    if not path:
        pytest.fail("Install Firefox, or set CASEWRIGHT_FIREFOX to its path.")
    folder = tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(
        bin=path, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log")
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


class Firefox:
    """One tab. Elements are named by a CSS selector and never handed out, since they go stale."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url, width=1280, height=900):
        self.driver.set_window_rect(width=width, height=height)
        self.driver.navigate(url)
        return self

    def click(self, selector):
        self._act(selector, lambda element: element.click())

    def double_click(self, selector):
        def twice(element):
            mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.click(element).click().perform()

        self._act(selector, twice)

    def type(self, selector, *keys):
        self._act(selector, lambda element: element.send_keys(*keys))

    def expect(self, selector, pattern):
        """Wait until the element's text matches, and return that text."""
        script = "return document.querySelector(arguments[0])?.textContent ?? null"
        deadline = time.monotonic() + PATIENCE
        while True:
            text = self.driver.execute_script(script, [selector])
            if text is not None and re.search(pattern, text := " ".join(text.split())):
                return text
            assert time.monotonic() < deadline, f"{selector} reads {text!r}, not {pattern!r}"
            time.sleep(0.05)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for(self, expression):
        wait = Wait(self.driver, timeout=PATIENCE)
        wait.until(lambda _: self.evaluate(expression), message=expression)

    def _act(self, selector, action):
        """Find the element anew if the page redraws or covers it before the action starts."""

        def attempt(driver):
            action(driver.find_element(By.CSS_SELECTOR, selector))
            return True

        wait = Wait(self.driver, timeout=PATIENCE, interval=0.05, ignored_exceptions=_NOT_YET)
        wait.until(attempt, message=selector)
