import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from casewright.games.registry import game_for
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.reports.files import report_files
from tests.support import cases
from tests.support.browser import chromium  # noqa: F401

ROOT = Path(__file__).parents[2]
KINDS = (cases.deck, cases.mission, cases.city, cases.box)
MARKUP = '</title><b id=x>"]; \\N &lt; {{7*7}} `#35;'
PROSE_KEYS = {"title", "text", "ask", "name", "category"}


def with_markup(data, key=None):
    if isinstance(data, dict):
        marked = {name: with_markup(value, name) for name, value in data.items()}
        if "address" in data and "name" in data:
            marked["aliases"] = [data["name"]]
        return marked
    if isinstance(data, list):
        return [with_markup(item) for item in data]
    return f"{MARKUP} {data}" if key in PROSE_KEYS else data


def files_of(data):
    case = cases.model(data)
    return report_files(game_for(case.kind).report(case, DEFAULT_BUDGET, 0, 20))


@pytest.fixture
def show(chromium, tmp_path):  # noqa: F811
    """Opens a report. Any script error, policy report or request fails the test."""
    faults, file = [], tmp_path / "report.html"
    with chromium.new_context(viewport={"width": 390, "height": 800}) as context:
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url == file.as_uri() or faults.append(sent.url))

        def show(data):
            file.write_bytes(files_of(data)["report.html"])
            page.goto(file.as_uri())
            return page

        yield show
    assert faults == []


@pytest.mark.parametrize("make", KINDS)
def test_an_authors_text_stays_text_and_the_page_fits_a_phone(show, make):
    page = show(with_markup(make()))
    assert page.locator("#x").count() == 0
    assert page.locator("h1").text_content().startswith(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_pointing_at_a_card_shows_its_neighbours_and_facts(show):
    page = show(cases.deck())

    def lit():
        return page.locator(".node.near").evaluate_all("all => all.map(one => one.dataset.key)")

    page.locator('.node[data-key="3"]').hover()
    assert lit() == ["1", "3"]
    page.mouse.move(0, 0)
    assert lit() == []
    page.locator('#chokes [data-node="4"]').press("Enter")
    assert lit() == ["1", "2", "4"]
    assert "Ask the steward (30 min, 09:15–09:45)" in page.locator(".facts").inner_text()
    page.keyboard.press("Escape")
    assert lit() == []


def test_a_link_lights_its_own_card_and_the_zoom_outlasts_a_new_report(show):
    page = show(cases.deck())
    link, other = page.locator('#chokes [data-node="4"]'), page.locator('.node[data-key="3"]')
    link.dispatch_event("click", {"clientX": 50, "clientY": 50})
    other.dispatch_event("pointermove", {"clientX": 52, "clientY": 51})
    assert page.locator(".picked").get_attribute("data-key") == "4"
    other.dispatch_event("pointermove", {"clientX": 150, "clientY": 50})
    assert page.locator(".picked").get_attribute("data-key") == "3"
    page.get_by_label("Zoom in").click()
    page.evaluate("document.querySelector('.canvas').scrollLeft = 40")
    before = page.locator(".picture").bounding_box()
    after = show(cases.deck() | {"title": "Saved again"}).locator(".picture").bounding_box()
    assert (after["x"], after["width"]) == pytest.approx((before["x"], before["width"]))


def test_dot_and_mermaid_mark_the_route_and_the_kinds_of_edge():
    files = files_of(cases.deck())
    dot, mermaid = files["graph.dot"].decode(), files["graph.mmd"].decode()
    assert '"1" -> "4" [label="30 min, 09:15–09:45", style=dashed, color=' in dot
    assert r"\nstep 2, Q1" in dot
    assert "Lead: 15 min unless marked" in dot
    assert "n1 ==> n2" in mermaid
    assert "n2 -.-o n4" in mermaid


def test_markup_in_a_title_cannot_leave_its_label():
    data = cases.deck()
    data["cards"][0]["title"] = f"{MARKUP}\n"
    files = files_of(data)
    assert r'"1 </title><b id=x>\"]; \\N &amp;lt; {{7*7}} `#35;"' in files["graph.dot"].decode()
    label = re.search(r'n1\["(.*)"\]', files["graph.mmd"].decode())[1]
    assert re.fullmatch(r"([\w ]|#\d+;)+", label)
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == f"1 {MARKUP}"


def test_a_title_is_no_mermaid_command():
    data = cases.deck()
    data["cards"][0]["title"] = "In the direction TB"
    assert b"direction#32;TB" in files_of(data)["graph.mmd"]


@pytest.mark.parametrize("make", KINDS)
def test_every_key_of_the_json_is_in_the_manual(make):
    def keys(value):
        if isinstance(value, dict):
            yield from value
            value = [inner for key, inner in value.items() if key != "shared"]
        for inner in value if isinstance(value, list) else ():
            yield from keys(inner)

    page = (ROOT / "docs/json.md").read_text("utf-8")
    section = page.split("\n## report.json\n")[1].split("\n## ")[0]
    documented = set(re.findall(r"`(\w+)`", section))
    assert set(keys(json.loads(files_of(make())["report.json"]))) - documented == set()


def test_the_bytes_do_not_depend_on_the_process():
    script = (
        "from benchmarks.generators import generated_deck, generated_mission\n"
        "from tests.reports.test_files import files_of\n"
        "print([files_of(data) for data in (generated_deck(30), generated_mission(30, 40))])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
