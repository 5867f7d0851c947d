"""Starts the system's Chromium, for tests, benchmarks and the manual's pictures."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# The shell has no browser window around the page, and so takes half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FEATURES_OFF = (
    # Each new window would load these unseen pages, which costs more than most tests do.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats those that call out or hold up a page.
    "AimEnabled",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
)
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={','.join(_FEATURES_OFF)}",
)


def launch(playwright: Playwright) -> Browser:
    found = filter(None, (os.environ.get("CASEWRIGHT_CHROMIUM"), *map(shutil.which, _NAMES)))
    if (path := next(found, None)) is None:
        raise FileNotFoundError("Install Chromium, or set CASEWRIGHT_CHROMIUM to its path.")
    return playwright.chromium.launch(executable_path=path, args=_QUIET)
