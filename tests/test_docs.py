import re

import pytest

from tools.write_docs import PAGES, ROOT, refreshed

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each link's file and anchor."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@each_page
def test_examples_and_tables_are_current(page):
    assert page.read_text(encoding="utf-8") == refreshed(page), "Run `make docs`."


@each_page
def test_links_lead_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {file for file, _ in links(ROOT / "README.md")}
    assert [page.name for page in PAGES[1:] if page.resolve() not in listed] == []


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page)}
    pictures = (ROOT / "docs/images").iterdir()
    assert [file.name for file in pictures if file.resolve() not in shown] == []


def test_pages_that_the_code_names_exist():
    sources = [
        file
        for folder in ("pipeline", "tools", "benchmarks")
        for ending in ("py", "js", "toml", "yaml", "html")
        for file in (ROOT / folder).rglob(f"*.{ending}")
    ]
    named = {
        path
        for file in sources
        for path in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))
    }
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
