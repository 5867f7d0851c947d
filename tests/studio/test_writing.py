"""Writing through the forms, in real Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio.running import running
from tests.support.accessibility import violations
from tests.support.cases import deck, write
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.usefixtures("shared_cache")
pytest_plugins = ["tests.support.browser"]


def opened(context, address, faults):
    expect.set_options(timeout=PATIENCE * 1000)
    page = context.new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.goto(address)
    return page


def field(page, name):
    return page.locator(f'#write [data-name="{name}"]')


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def test_from_an_empty_folder_to_the_print_files(tmp_path, chromium):
    faults = []
    with running(tmp_path) as studio, chromium.new_context() as context:
        page = opened(context, studio.address, faults)
        keys, button = page.keyboard, lambda name: page.get_by_role("button", name=name, exact=True)
        button("Start a case").click()
        page.get_by_label("Title").fill("The Bell")
        keys.press("Enter")
        page.locator("#write .row", has_text="Three keys").click()
        file = tmp_path / "cases/the-bell/case.yaml"

        button("Add lead").click()
        expect(field(page, "leads/0/text")).to_be_focused()
        keys.type("Go <b>down</b>")
        keys.press("Tab")
        keys.type("crypt\n")
        field(page, "leads/0/minutes").fill("20")
        keys.press("Enter")
        fix = page.locator("[data-key=minutes]").get_by_text("Set minutes to 15")
        expect(fix).to_be_visible()
        saved(page)
        assert violations(page) == []
        fix.click()
        expect(field(page, "leads/0/minutes")).to_have_value("15")

        expect(page.locator("#write .fault i")).to_have_text("Id: crypt")
        button("Write this card").click()
        expect(field(page, "id")).to_have_value("crypt")
        field(page, "text").press_sequentially("Dark: see [[woo")
        expect(page.get_by_role("option", name="wool-shop")).to_be_visible()
        expect(page.locator("[role=listbox]:visible [role=option]").first).to_contain_text("wool")
        page.get_by_role("option", name="wool-shop").click()
        expect(field(page, "text")).to_have_value("Dark: see [[wool-shop]]")
        expect(page.locator(".pictures img").first).to_have_attribute("alt", re.compile("Dark"))
        expect(page.locator(".known")).to_contain_text("The market square")

        button("Rename this id everywhere").click()
        keys.type("vault\n")
        expect(field(page, "id")).to_have_value("vault")
        button("Delete").click()
        expect(page.locator("dialog li")).to_contain_text("Three keys")
        keys.press("Escape")

        page.locator("#write .row", has_text="Why?").click()
        button("+ Group").first.click()
        keys.type("vault\nkeys\n")
        saved(page)
        assert "{any: [bell-ringer, morning, [vault, keys]]}" in file.read_text()
        button("Undo").click()
        expect(page.locator(".chip", has_text="keys")).to_have_count(0)

        page.click("[data-tab=problems]")
        expect(page.locator(".route")).to_contain_text("Solvable")
        page.click("[data-tab=pages]")
        with page.expect_download() as download:
            page.get_by_text("Download").first.click()
        assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
        assert "text: Go <b>down</b>\n        card: vault\n" in file.read_text()
        assert faults == []


def test_no_typed_word_is_lost(project, chromium, without_pango):
    case, faults = deck(), []
    file = write(project / "cases/marrow/case.yaml", case)
    with chromium.new_context() as context:
        with running(project, **without_pango) as studio:
            address = f"{studio.address}/write/cards/1"
            page = opened(context, address, faults)
            expect(page.locator(".preview")).to_contain_text("Pango")

            # A reload, while the write never arrives.
            page.route("**/changes", lambda route: route.abort())
            field(page, "title").fill("Kept through a reload")
            page.reload()
            expect(field(page, "title")).to_have_value("Kept through a reload")
            page.unroute("**/changes")
            field(page, "text").fill("Typed in the first tab.")
            saved(page)

            other = opened(context, address, faults)
            expect(field(other, "title")).to_have_value("Kept through a reload")
            other.get_by_role("button", name="Move down").click()
            expect(page).to_have_url(re.compile("cards/2$"))
            other.close()

        # With the studio stopped, the card moves back on disk, and one field is changed there too.
        expect(page.locator("#offline")).to_be_visible()
        field(page, "title").fill("Typed while stopped")
        field(page, "text").fill("Mine.")
        expect(page.locator("#saved")).to_have_text("Not saved")
        case["cards"][1] |= {"title": "Kept through a reload", "text": "Theirs."}
        write(file, case)
        with running(project, f"--port={studio.client.base_url.port}", **without_pango):
            expect(page.get_by_label("In the file")).to_have_value("Theirs.")
            expect(page.get_by_label("Yours")).to_have_value("Mine.")
            assert violations(page) == []
            page.get_by_label("Yours").fill("Theirs and mine.")
            page.get_by_text("Keep mine").click()
            saved(page)
    case["cards"][1] |= {"title": "Typed while stopped", "text": "Theirs and mine."}
    assert file.read_text() == write(project / "expected.yaml", case).read_text()
    assert faults == []
