"""The mission book.

Each part that follows the intro or the articles opens with a page that gives nothing away and
starts on the right, so that no article ever faces the intro, a passage or the questions.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from markupsafe import Markup

from casewright.games.chicago.mission import DIVISIONS_A_DAY
from casewright.games.chicago.play import LARGEST_TIME_BONUS
from casewright.games.chicago.printed.conditions import Conditions
from casewright.games.chicago.printed.cover import cover
from casewright.games.chicago.printed.house_style import book_pages, book_template_set, wording
from casewright.games.chicago.printed.readings import PrintedReading, printed_reading
from casewright.games.chicago.resolved import Mission
from casewright.printing.markup import prose, words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document, Section

# Articles in one section: few enough to lay out again after an edit, enough to fill pages.
_MOST_ARTICLES = 20
_FEWEST_ARTICLES = 4


@dataclass(frozen=True)
class PrintedArticle:
    address: str
    passage: PrintedReading
    negative: int


@dataclass(frozen=True)
class Stretch:
    """Consecutive articles of one district. Only its first stretch has its name."""

    letter: str
    name: Markup | None
    articles: list[PrintedArticle]


def book(case: Mission, options: PrintOptions) -> Document:
    t = wording(case.catalogue)
    page = partial(book_pages, options)
    case_number = t["case_number"].format(number=case.number)
    crunch = case.time_crunch
    intro = {
        "case_number": case_number,
        "title": words(case.title, ("title",)),
        "intro": printed_reading(case.readings[0]),
        "day": crunch.visits // DIVISIONS_A_DAY,
        "division": crunch.division,
        "visits": crunch.visits,
    }
    questions = [prose(question.ask, question.ask.path) for question in case.questions]
    conditions = Conditions(case)
    chapters = [
        page(f"articles-{place}", "articles.html", {"stretches": stretches})
        for place, stretches in _chapters(case, conditions)
    ]
    sections = [
        cover(case, case_number, options),
        page(
            "intro",
            "intro.html",
            intro,
            bookmark=t["introduction"],
            path=("intro",),
            shows=[("time_crunch",)],
        ),
        page(
            "contents",
            "contents.html",
            {
                "letters": list(dict.fromkeys(case.city.letters)),
                "first_chapter": chapters[0].id,
                "has_passages": bool(case.passages),
                "has_supplement": bool(case.directory),
                "has_letters": bool(conditions.letters),
            },
            fixed=True,
            starts_right=True,
            lists_pages=True,
            bookmark=t["articles"],
        ),
        *chapters,
        *_passages(case, conditions, options),
        page(
            "stop",
            "stop.html",
            fixed=True,
            starts_right=True,
            padded_before=True,
            bookmark=t["the_end"],
        ),
        page(
            "score",
            "score.html",
            {"count": len(questions), "bonus": LARGEST_TIME_BONUS},
            fixed=True,
        ),
        page(
            "questions",
            "questions.html",
            {"questions": questions, "case_number": case_number},
            ends_right=True,
            bookmark=t["questions"],
        ),
    ]
    templates = book_template_set("book.css", options)
    return Document(
        "book.pdf", case.title, templates, sections, "folio.html", "notes.html", booklet=True
    )


def _passages(case: Mission, conditions: Conditions, options: PrintOptions) -> Iterator[Section]:
    """They run by their shuffled numbers, and none says which article it belongs to."""
    if not case.passages:
        return
    yield book_pages(
        options,
        "passages",
        "passages_title.html",
        fixed=True,
        starts_right=True,
        bookmark=wording(case.catalogue)["passages"],
    )
    printed = [
        (conditions.numbers[passage.ref], conditions.printed(passage), passage.negative)
        for passage in sorted(case.passages, key=lambda each: conditions.numbers[each.ref])
    ]
    for part, start in enumerate(range(0, len(printed), _MOST_ARTICLES), 1):
        share = printed[start : start + _MOST_ARTICLES]
        yield book_pages(options, f"passages-{part}", "passages.html", {"passages": share})


def _chapters(case: Mission, conditions: Conditions) -> Iterator[tuple[str, list[Stretch]]]:
    """Cut by the count of articles, so that editing a text moves no cut."""
    waiting: list[Stretch] = []
    place = ""
    for letter, name, articles in _districts(case, conditions):
        parts = max(1, ceil(len(articles) / _MOST_ARTICLES))
        for part in range(parts):
            if articles and sum(len(each.articles) for each in waiting) >= _FEWEST_ARTICLES:
                yield place, waiting
                waiting = []
            place = place if waiting else f"{letter}-{part + 1}"
            share = articles[len(articles) * part // parts : len(articles) * (part + 1) // parts]
            waiting.append(Stretch(letter, None if part else name, share))
    yield place, waiting


def _districts(
    case: Mission, conditions: Conditions
) -> Iterator[tuple[str, Markup, list[PrintedArticle]]]:
    """Every district, so that the bookmarks do not tell which ones matter."""
    names: dict[str, Markup] = {}
    for index, district in enumerate(case.city.districts):
        names.setdefault(
            district.letter, words(district.name, ("city", "districts", index, "name"))
        )
    found: dict[str, list[PrintedArticle]] = {letter: [] for letter in names}
    for article in sorted(case.articles, key=lambda each: each.address.in_order):
        printed = PrintedArticle(article.address, conditions.printed(article), article.negative)
        found.setdefault(article.address.letter, []).append(printed)
    for letter, articles in found.items():
        # A draft may have articles in a district that its city lacks.
        yield letter, names.get(letter, Markup("?")), articles
