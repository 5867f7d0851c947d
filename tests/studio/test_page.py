"""A writer's session, in real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio.running import running
from tests.support.cases import deck, write
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.usefixtures("shared_cache")
pytest_plugins = ["tests.support.browser"]

MARKUP = "<img src=x onerror=alert(1)> & co"


def test_writing_with_the_studio_open(project, chromium):
    case = deck() | {"title": MARKUP, "design": {"stylesheet": "look.css"}}
    file = write(project / "cases/möhre 1/case.yaml", case)
    stylesheet = write(file.with_name("look.css"), "")
    expect.set_options(timeout=PATIENCE * 1000)
    with running(project, "--read-only") as studio, chromium.new_context() as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        pages, overlay = page.locator(".spread figure"), page.locator("#overlay")

        def keys():
            return pages.evaluate_all("all => all.map(each => each.dataset.key)")

        def scrolled():
            return page.locator("#sheets").evaluate("sheets => sheets.scrollTop")

        page.goto(studio.address)
        expect(page.locator("#title")).to_have_text(MARKUP)
        expect(pages.first.locator("img")).to_have_js_property("naturalWidth", 1200)
        with page.expect_download() as download:
            page.get_by_text("Download").first.click()
        assert download.value.suggested_filename == "möhre 1-cards.pdf"
        assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
        page.locator("#sheets").evaluate("sheets => sheets.scrollTo(0, 300)")
        before = keys()

        case["cards"][2]["text"] = "One seed, after all."
        write(file, case)
        expect(page.locator("#changed")).to_have_text("Show 1 changed page")
        good = keys()
        assert good[0] != before[0]
        assert good[1:] == before[1:]
        expect(page.locator(f"img[src*='{good[0]}']")).to_have_js_property("complete", True)

        write(file, case | {"start": MARKUP})
        expect(overlay).to_contain_text("last good save")
        expect(overlay.locator("mark")).to_have_text(MARKUP)
        expect(page.locator("#status")).to_have_text("1 error")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert (keys(), scrolled()) == (good, 300)

        write(file, case)
        expect(overlay).to_be_hidden()
        write(stylesheet, '@import url("absent.css");')
        page.click("[data-tab=problems]")
        expect(page.locator("#problems .rule").first).to_contain_text("bad-design")
        write(stylesheet, "")
        expect(page.locator("#problems .clean")).to_have_text("No problems found.")
        expect(page.locator(".route")).to_contain_text("Search the compost")

        page.click("[data-tab=report]")
        expect(page.frame_locator("#report iframe").locator("svg").first).to_be_attached()
        page.click("[data-tab=play]")
        player = page.frame_locator("#play iframe").locator("#app")
        expect(player).to_contain_text(MARKUP)
        write(file, case | {"title": "Second Thoughts"})
        expect(player).to_contain_text("Second Thoughts")
        page.click("[data-tab=pages]")
        assert scrolled() == 300

        assert studio.interrupt() == (0, "")
        expect(page.locator("#offline")).to_be_visible()
        assert faults == []


def test_a_broken_claim_opens_its_route_in_the_player(project, chromium):
    case = deck()
    case["cards"][2]["assumes"] = [4]
    write(project / "cases/möhre 1/case.yaml", case)
    with running(project) as studio, chromium.new_context() as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.goto(studio.address)
        page.locator("[data-tab=problems]").click()
        with context.expect_page() as opened:
            page.locator("#problems").get_by_text("Play this route").click()
        opened.value.wait_for_selector(".replay")
        assert sorted(opened.value.evaluate("casewright.session.state.held")) == [1, 2, 3]
