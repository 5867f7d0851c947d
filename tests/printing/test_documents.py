import io

import pypdf
import pytest

from casewright.cache.memo import NoMemo
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Card, Deck, Document, Face, Section, TemplateSet
from casewright.printing.render import render
from casewright.source.project import Project
from tests.support.cases import deck, model
from tests.support.pdf import fonts, found, page_sizes, page_texts

TEMPLATES = {
    "pages.html": "{% for text in texts %}<h2>{{ text }}</h2>{% endfor %}",
    "contents.html": "Chapter two is on page {{ first_pages.two }}",
    "filler.html": "Left blank",
    "column.html": '<div style="width: 30mm; overflow-wrap: normal">{{ words(text, path) }}</div>',
    "book.css": "h2 { bookmark-level: 2; break-before: page }",
}


@pytest.fixture
def look(tmp_path):
    for name, content in TEMPLATES.items():
        (tmp_path / name).write_text(content)
    return TemplateSet(tmp_path, ("book.css",))


def print_these(look, *printables, **options):
    case, project = model(deck()), Project(look.folder)
    return render(case, printables, PrintOptions(**options), project, NoMemo())


def chapter(name, *texts, **more):
    return Section(name, "pages.html", {"texts": texts}, bookmark=name, **more)


def test_sections_are_joined_with_running_numbers_and_bookmarks(look):
    sections = [
        Section("contents", "contents.html", fixed=True, lists_pages=True, numbered=False),
        chapter("one", "Alpha", "Beta"),
        chapter("two", "Gamma", starts_right=True, landscape=True),
    ]
    book = Document("b.pdf", "B", look, sections, "folio.html", "filler.html", pad_to_even=True)
    printed = print_these(look, book)
    pdf = printed.files["b.pdf"]
    assert [" ".join(text.split()) for text in page_texts(pdf)] == [
        "Chapter two is on page 5",
        "Alpha 2",
        "Beta 3",
        "Left blank",
        "Gamma 5",
        "Left blank",
    ]
    assert page_sizes(pdf)[3:5] == [(210, 297), (297, 210)]
    assert [page.holds for page in printed.pages["b.pdf"]][2:5] == [("one",), (), ("two",)]
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    one, below_one, two, _ = reader.outline
    targets = [one, *below_one, two]
    assert [(each.title, reader.get_destination_page_number(each)) for each in targets] == [
        ("one", 1),
        ("Alpha", 1),
        ("Beta", 2),
        ("two", 4),
    ]
    assert sorted(fonts(pdf)) == [("PT-Sans", True), ("PT-Serif", True), ("PT-Serif-Bold", True)]


@pytest.mark.parametrize(("before", "page"), [(2, 3), (4, 7)])
def test_a_booklet_is_padded_in_front_of_its_last_section(look, before, page):
    sections = [chapter("one", *"ABCD"[:before]), chapter("end", "Z", padded_before=True)]
    book = Document("b.pdf", "B", look, sections, booklet=True)
    pages = print_these(look, book, booklet=True).pages["b.pdf"]
    assert (len(pages), pages[-1].holds) == (page, ("end",))


def test_printables_of_one_name_share_a_file_and_its_orientation(look):
    face = Face("filler.html")
    paper = Document("h.pdf", "H", look, [chapter("news", "News")], pad_to_even=True)
    clues = Deck("h.pdf", "H", look, [Card("clue", face, face)])
    printed = print_these(look, paper, clues, paper="letter")
    assert page_sizes(printed.files["h.pdf"]) == [(215.9, 279.4)] * 4
    assert list(printed.parts["h.pdf"]) == ["news", "clue"]


def test_a_word_wider_than_its_column_is_reported(look):
    column = Section("c", "column.html", {"text": "0123456789" * 3, "path": ("title",)})
    printed = print_these(look, Document("c.pdf", "C", look, [column]))
    assert found(printed) == [("text-overflow", ("title",))]
    assert "too wide" in printed.findings[0].message


def test_a_draft_is_marked_on_every_page(look):
    book = Document("b.pdf", "B", look, [chapter("one", "Alpha", "Beta")])
    texts = page_texts(print_these(look, book, draft=True).files["b.pdf"])
    assert ["DRAFT" in text for text in texts] == [True, True]
