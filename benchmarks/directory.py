"""`python -m benchmarks.directory`: the studio's Directory tab on a city of 20,000 entries."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.generators import as_yaml, generated_city
from casewright.studio import editing
from casewright.studio.editable import editable
from tools.chromium import launch

ENTRIES = 20_000
RUNS = 3

_FIND = "const at = (selector) => document.querySelector(`.table ${selector}`)"
# Each of these is timed until the layout of the page is done.
_IN_THE_PAGE = {
    "A letter in Search": """const search = at("[type=search]"); search.value = "a".repeat(run % 2);
        search.dispatchEvent(new Event("input"))""",
    "Sorting by name": 'at("[role=columnheader] button").click()',
    "A jump of the scroll bar": """at(".scrolls").scrollTop = 100000 * run;
        at(".scrolls").dispatchEvent(new Event("scroll"))""",
    "A letter in a cell": """const cell = at(".body input"); cell.value += "x";
        cell.dispatchEvent(new Event("input"))""",
}


def _measure_page(page: Page, address: str) -> None:
    session = page.context.new_cdp_session(page)
    page.goto(f"{address}/directory")
    page.wait_for_selector(".table .body input")
    session.send("Performance.enable")

    def clock() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    for name, action in _IN_THE_PAGE.items():
        times = []
        for run in range(1, RUNS + 1):
            start = clock()
            page.evaluate(f"run => {{ {_FIND}; {action}; document.body.offsetHeight; }}", run)
            times.append(clock() - start)
        print(f"| {name} | {max(times) * 1000:.0f} ms |", flush=True)


def _measure_saving(file: Path) -> None:
    start = time.process_time()
    list(editing.read(file, ""))
    print(f"| Reading the city | {time.process_time() - start:.1f} s |", flush=True)
    edit = {"edit": "Fill", "path": ["directory", ENTRIES // 2, "name"], "value": "Ada Quill"}
    start = time.process_time()
    list(editing.change(file, editable(file).version, {"edits": [edit]}))
    print(f"| Saving a cell | {time.process_time() - start:.1f} s |", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "town", "case.yaml")
        file.parent.mkdir()
        file.write_text(as_yaml(generated_city(ENTRIES)), encoding="utf-8")
        print("| Action | CPU time |\n|---|---|")
        _measure_saving(file)
        command = [sys.executable, "-m", "casewright", "serve", str(file), "--no-open", "--port=0"]
        environment = os.environ | {"CASEWRIGHT_CACHE_DIR": str(Path(folder, ".cache"))}
        page = launch(playwright).new_page()
        page.set_default_timeout(240_000)
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as run:
            assert run.stdout
            try:
                _measure_page(page, run.stdout.readline().split()[-1])
            finally:
                run.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
