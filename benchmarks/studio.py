"""`python -m benchmarks.studio`: from a save until Chromium shows its error, or its page."""

import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

CASES = Path(__file__).parent.parent / "cases"
MEASURED = ("the-rhubarb-train", "hotel-immortelle", "chicago/the-wrong-man-on-the-pole")
SAVES = 5

_IDLE = "!document.querySelector('[aria-busy=true]') && document.querySelector('.spread img')"
_SHOWN = """old => {
  const image = document.querySelector(".changed img");
  image?.scrollIntoView();
  return image?.complete && image.src.includes(image.parentNode.dataset.key)
    && !old.includes(image.parentNode.dataset.key);
}"""


def _wait(page: Page, condition: str, argument: object = None) -> None:
    page.wait_for_function(condition, arg=argument, polling=20, timeout=120_000)


def _latencies(page: Page, file: Path) -> tuple[float, float]:
    """Each save changes a word in the middle of the case."""
    text = file.read_text(encoding="utf-8")
    starts = list(re.finditer(r"(?:text|evidence): (?:[>|]-?\n +)?(?=\w)", text))
    middle = starts[len(starts) // 2].end()
    errors, pages = [], []
    for save in range(SAVES):
        _wait(page, _IDLE)
        start = time.perf_counter()
        file.write_text(f"{text}\nmistake: {save}\n", encoding="utf-8")
        _wait(page, "!document.getElementById('overlay').hidden")
        errors.append(time.perf_counter() - start)
        _wait(page, _IDLE)
        old = page.evaluate("[...document.querySelectorAll('[data-key]')].map(e => e.dataset.key)")
        start = time.perf_counter()
        file.write_text(f"{text[:middle]}{save} {text[middle:]}", encoding="utf-8")
        _wait(page, _SHOWN, old)
        pages.append(time.perf_counter() - start)
    return statistics.median(errors), statistics.median(pages)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        cases = Path(shutil.copytree(CASES, Path(folder, "cases")))
        Path(folder, "casewright.toml").touch()
        command = [sys.executable, "-m", "casewright", "serve", str(cases), "--no-open", "--port=0"]
        environment = os.environ | {"CASEWRIGHT_CACHE_DIR": str(Path(folder, ".cache"))}
        chromium = os.environ.get("CASEWRIGHT_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(bypass_csp=True)
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as studio:
            assert studio.stdout
            try:
                address = studio.stdout.readline().split()[-1]
                print("| Case | Error shown | Changed page shown |\n|---|---|---|")
                for case in (cases / name for name in MEASURED):
                    page.goto("about:blank")
                    page.goto(f"{address}#{case.name}")
                    error, changed = _latencies(page, case / "case.yaml")
                    print(f"| {case.name} | {error:.2f} s | {changed:.2f} s |", flush=True)
            finally:
                studio.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
