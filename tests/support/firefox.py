"""Any page in real Firefox, through Marionette. For the fixture, name this in `pytest_plugins`.

PYTEST_DONT_REWRITE, since test modules import it before pytest loads it as a plugin.
"""

import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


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
        driver.timeout.implicit = 20
        yield Firefox(driver)
    finally:
        driver.cleanup()


class Firefox:
    """One tab. Elements are found by a CSS selector, and waited for."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url, width=1280, height=900):
        self.driver.set_window_rect(width=width, height=height)
        self.driver.navigate(url)
        return self

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector="body"):
        return " ".join(self.find(selector).get_property("textContent").split())

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for(self, expression):
        Wait(self.driver, timeout=20).until(lambda _: self.evaluate(expression), message=expression)
