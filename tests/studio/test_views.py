"""The Graph, Symbols and Directory tabs, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.generators import generated_city
from tests.studio.running import running
from tests.support.accessibility import violations
from tests.support.cases import box, deck, mission, write
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.usefixtures("shared_cache")
pytest_plugins = ["tests.support.browser"]

MARKUP = "<img src=x onerror=alert(1)>"
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'
DRAGGED_FILE = """(content) => {
  const dragged = new DataTransfer();
  dragged.items.add(new File([content], "dot.svg"));
  return dragged;
}"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("views")
    draft, symbols, city = deck(), box(), generated_city(300)
    draft["cards"][2] |= {"title": MARKUP, "arrows": ["shed"]}
    symbols["cards"][0]["symbols"] = ["Totenkopf"]
    city["directory"][250] = {"name": "Zoë Quill", "address": "N1"}
    pictures = deck()
    for index in range(3):
        pictures["cards"][index]["image"] = f"{index}.svg"
    unfinished = mission() | {"title": "Unfinished"}
    unfinished["questions"][0]["evidence"] = ["C2", "N12"]
    unfinished["articles"].pop()
    cases = {"deck": draft, "mission": mission(), "box": symbols, "town": city}
    for name, case in (cases | {"pictures": pictures, "unfinished": unfinished}).items():
        write(root / "cases" / name / "case.yaml", case)
    # These tabs print nothing, so the time for printing is saved.
    write(root / "stand-ins/weasyprint.py", "raise OSError('cannot load library')")
    with running(root, PYTHONPATH=str(root / "stand-ins")) as studio:
        yield studio, root


@pytest.fixture
def visit(served, chromium):
    (studio, root), faults = served, []
    expect.set_options(timeout=PATIENCE * 1000)
    with chromium.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))

        def visit(case, tab):
            page.goto(f"{studio.address.partition('#')[0]}#{case}/{tab}")
            return page, root / "cases" / case / "case.yaml"

        yield visit
    assert faults == []


def part(page, name, inner=".face"):
    return page.locator(f'.box[data-name="{name}"] {inner}')


def edge(page, source, target):
    return page.locator(f'#graph .edge[data-from="{source}"][data-to="{target}"]')


def typed(page, *texts):
    """Fills the fields of a dialog by keyboard alone, and sends it."""
    for left, text in enumerate(texts, 1 - len(texts)):
        page.keyboard.insert_text(text)
        page.keyboard.press("Tab" if left else "Enter")


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def test_drawing_in_a_deck_that_has_errors(visit):
    page, file = visit("deck", "graph")
    keys, form = page.keyboard, page.locator("#graph .side")
    expect(part(page, 3)).to_contain_text("<img src=x")
    expect(part(page, 3, ".mark")).to_be_visible()
    page.get_by_label("Zoom in").click()
    part(page, 2).click()
    form.locator('[data-name="title"]').fill("The scoop")
    expect(part(page, 2)).to_contain_text("The scoop")
    place = part(page, 2).bounding_box()

    part(page, 2, ".handle").drag_to(part(page, 3))
    typed(page, "Follow the pulp")
    expect(edge(page, 2, 3)).to_be_attached()
    assert part(page, 2).bounding_box() == pytest.approx(place, abs=1)
    assert violations(page) == []
    page.reload()
    assert part(page, 2).bounding_box() == pytest.approx(place, abs=1)

    part(page, "shed").press("Enter")
    keys.press("Enter")
    expect(form.locator('[data-name="text"]')).to_be_focused()
    keys.type("Locked.")
    keys.press("Escape")
    expect(part(page, "shed")).to_be_focused()
    saved(page)
    before = file.read_text("utf-8")
    keys.press("Tab")
    keys.press("Enter")
    typed(page, "", "The key", "", "Lift the pot")
    expect(part(page, "the-key")).to_have_attribute("aria-current", "true")
    assert "card: the-key" in file.read_text("utf-8")
    page.click("#undo")
    expect(part(page, "the-key")).to_have_count(0)
    expect(form).to_be_hidden()
    assert file.read_text("utf-8") == before
    part(page, 1).press("ArrowRight")
    assert page.locator(".face:focus").bounding_box()["x"] > part(page, 1).bounding_box()["x"]


def test_drawing_a_link_to_a_new_article(visit):
    page, file = visit("mission", "graph")
    part(page, "C2").hover()
    part(page, "C2", ".handle").drag_to(page.locator(".canvas"), target_position={"x": 9, "y": 9})
    page.get_by_label("Where").fill("Nobody")
    page.get_by_label("Sentence").fill("Ask [[…]] too.")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .fault")).to_contain_text("is no name or address")
    assert violations(page) == []
    page.get_by_label("Where").fill("Gus")
    page.get_by_role("option", name="Gus Tanner").click()
    page.get_by_role("button", name="Draw", exact=True).click()
    expect(edge(page, "C2", "N9")).to_be_attached()
    expect(page.locator('#graph [data-name="address"]')).to_have_value("N9")
    assert "Ask [[Gus Tanner]] too." in file.read_text("utf-8")


def test_from_an_empty_deck_to_a_look_of_its_own(visit):
    page, _ = visit("", "")
    expect(page.locator(".case b", has_text="The Lost Parrot")).to_be_visible()
    page.get_by_text("Start a case").click()
    page.get_by_label("Begin with").select_option(label="An empty draft")
    page.get_by_label("Title").fill("Owl")
    page.keyboard.press("Enter")
    rows, form = page.locator("#write .row"), page.locator("#write .form")
    rows.filter(has_text="start").click()
    expect(form.get_by_label("Text")).to_have_value("")
    expect(form.get_by_label("Add to Assumes")).to_be_visible()
    form.get_by_label("Add lead").click()
    form.locator('[data-name="leads/0/text"]').fill("Go")
    form.get_by_label("Card", exact=True).fill("The owl's barn")
    page.get_by_role("option", name="New card").click()
    expect(rows.filter(has_text="The owl's barn")).to_be_visible()
    # The field is never left.
    form.get_by_label("Minutes").fill("20")
    expect(form.get_by_text("Set minutes to 15")).to_be_visible()
    expect(form.get_by_label("Card", exact=True)).to_have_value("the-owls-barn")

    rows.filter(has_text="barn").drag_to(rows.filter(has_text="start"))
    expect(page).to_have_url(re.compile("cards/0$"))
    expect(form.get_by_label("Title")).to_have_value("The owl's barn")
    form.get_by_role("button", name="Delete", exact=True).click()
    page.locator("dialog .primary").click()
    expect(page.locator("#notice")).to_contain_text("Deleted")
    page.click("[data-tab=problems]")
    expect(page.locator("#notice")).to_be_empty()

    _, file = visit("owl", "write/design")
    expect(form.get_by_label("Pick the dark colour")).to_have_value("#14283f")
    form.get_by_label("Pick the accent colour").fill("#cc3366")
    form.get_by_label("Body").click()
    page.get_by_role("option", name="Oswald").click()
    saved(page)
    assert violations(page) == []
    assert 'accent: "#cc3366"\n  typefaces:\n    body: Oswald\n' in file.read_text("utf-8")


def test_a_button_writes_what_a_link_lacks(visit):
    page, _ = visit("mission", "write/intro")
    address, text = (page.locator(f'#write [data-name="{key}"]') for key in ("address", "text"))
    page.get_by_role("textbox", name="Intro").fill("Ask [[Ada Lark]], or try [[N12]].")
    page.get_by_text('Add "Ada Lark" to the directory').click()
    expect(address).to_be_focused()
    page.keyboard.type("N11\n")
    page.go_back()
    expect(page.get_by_text("Write article N11")).to_be_visible()
    page.get_by_text("Write article N12").click()
    expect(address).to_have_value("N12")
    expect(text).to_be_focused()
    expect(page.locator("#write .row", has_text="C7")).to_contain_text("Hotel Marlin")

    # Tab passes the list of addresses, though it is long enough to scroll.
    address.fill("")
    expect(page.get_by_role("option", name="Opal Finch")).to_be_attached()
    page.keyboard.press("Tab")
    expect(page.locator("#write .form :is(input, textarea, button):focus")).to_be_visible()

    address.fill("lark")
    expect(page.get_by_role("option", name="Ada Lark", selected=True)).to_be_visible()
    page.keyboard.press("Enter")
    expect(address).to_have_value("N11")

    # A picture need not hit its field.
    drop = {"dataTransfer": page.evaluate_handle(DRAGGED_FILE, DOT)}
    text.dispatch_event("drop", drop)
    expect(page.locator('#write [data-name="image"]')).to_have_value("images/dot.svg")

    page.set_viewport_size({"width": 400, "height": 700})
    expect(page.locator("[data-tab=play]")).to_be_in_viewport()
    page.locator("#write .row", has_text="City: map").click()
    expect(page.locator("#write .form")).to_contain_text("Left out, one is generated.")


def test_a_button_writes_what_evidence_or_an_expert_lacks(visit):
    page, _ = visit("unfinished", "write/questions/0")
    address = page.locator('#write [data-name="address"]')
    page.locator("#write").get_by_text("Write article N12").click()
    expect(address).to_have_value("N12")
    page.click("[data-tab=problems]")
    page.locator("#problems").get_by_text("Write article C11").click()
    expect(address).to_have_value("C11")
    expect(page.locator('#write [data-name="text"]')).to_be_focused()


def test_a_check_that_ends_meanwhile_takes_no_click_and_closes_nothing(visit):
    page, file = visit("pictures", "write")
    marks, problems = page.locator("#write .row .mark"), page.locator("#problems .problem")
    expect(marks).to_have_count(3)
    page.locator("#write .row", has_text="Only the tea stall").hover()
    page.mouse.down()
    write(file.with_name("2.svg"), DOT)
    expect(marks).to_have_count(2)
    page.mouse.up()
    expect(page).to_have_url(re.compile("cards/3$"))

    page.click("[data-tab=problems]")
    problems.first.get_by_text("Why this matters").click()
    write(file.with_name("1.svg"), DOT)
    expect(problems).to_have_count(1)
    expect(problems.locator("details[open] summary")).to_be_focused()


def test_a_click_toggles_a_symbol_and_the_counts_follow(visit):
    page, file = visit("box", "symbols")
    skull, heart = (page.get_by_label(f"{word} on Card 1:") for word in ("Skull", "Heart"))
    expect(skull).to_be_checked()
    counts = page.locator(".grid .count b")
    before = list(map(int, counts.all_inner_texts()))
    heart.click()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    assert list(map(int, counts.all_inner_texts())) == [before[0] - 1, *before[1:3], before[3] + 1]
    saved(page)
    assert "Totenkopf" not in file.read_text("utf-8")
    page.reload()
    expect(heart).to_be_checked()
    page.locator(".grid .row").first.click()
    expect(page.locator("#symbols .side h2")).to_have_text("Card 1")
    assert violations(page) == []
    page.get_by_role("button", name="Duplicate").dblclick()
    expect(page.locator(".grid .row").nth(1)).to_have_attribute("aria-current", "true")
    saved(page)
    expect(page.locator(".grid .row")).to_have_count(len(box()["cards"]) + 1)
    expect(page.locator("#notice")).to_be_empty()
    expect(page.locator("[data-tab=graph]")).to_be_hidden()


def test_searching_sorting_and_changing_a_directory(visit):
    page, file = visit("town", "directory")
    keys, count = page.keyboard, page.locator(".table .view-bar [role=status]")
    names, focused = page.locator(".table .body [data-key=name]"), page.locator(":focus")
    expect(count).to_have_text("300 entries")
    assert names.count() < 40
    for _ in range(2):
        page.get_by_role("button", name="Name", exact=True).click()
    expect(names.first).to_have_value("Zoë Quill")
    page.get_by_role("searchbox").fill("quill zoe")
    expect(count).to_have_text("1 of 300 entries")

    before = file.read_text("utf-8")
    names.first.fill("Ada Quill")
    keys.press("Enter")
    saved(page)
    assert file.read_text("utf-8") == before.replace("Zoë", "Ada")
    expect(focused).to_have_value("Ada Quill")

    page.get_by_role("button", name="Add an entry").click()
    expect(page.get_by_role("dialog")).to_contain_text("Divide them by semicolons.")
    typed(page, "Ben Quill", "X999")
    expect(focused).to_have_value("Ben Quill")
    expect(page.locator(".table [aria-invalid]")).to_have_value("X999")
    expect(page.locator(".table .faults")).to_contain_text("X999")
    assert violations(page) == []

    # The cursor stays with its entry when another program takes out an earlier one.
    lines = file.read_text("utf-8").splitlines(keepends=True)
    first, second = [at for at, line in enumerate(lines) if "- name:" in line][:2]
    write(file, "".join(lines[:first] + lines[second:]))
    expect(count).to_have_text("300 entries")
    expect(focused).to_have_value("Ben Quill")
    page.locator(".table [role=row]:focus-within button").click()
    expect(count).to_have_text("299 entries")
    assert "Ben Quill" not in file.read_text("utf-8")

    page.locator(".table .body [data-key=address]").nth(-3).fill("X777")
    keys.press("Enter")
    expect(page.locator(".table .faults")).to_contain_text("X777")
