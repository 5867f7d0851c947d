"""Newspapers, strips of letters, pieces, clues and their envelopes.

The clues lie between harmless sheets, so that neither end of the printed pile shows one.
"""

from markupsafe import Markup

from casewright.games.chicago.newspaper import items_of, placed_pictures
from casewright.games.chicago.passage_labels import letter_rows
from casewright.games.chicago.printed.clues import CLUE_SIZE, clue_decks, prints_face_up
from casewright.games.chicago.printed.conditions import alphabet
from casewright.games.chicago.printed.envelopes import envelope_for
from casewright.games.chicago.printed.house_style import has_backs, template_set, wording
from casewright.games.chicago.printed.readings import printed_reading
from casewright.games.chicago.printed.track import MARKER_SIZE
from casewright.games.chicago.resolved import Mission, Newspaper, PressPicture
from casewright.printing.markup import paragraph, words
from casewright.printing.options import PrintOptions
from casewright.printing.pictures_and_tables import artwork, caption_of
from casewright.printing.printable import Document, Printable, Section

NAME = "handouts.pdf"
TOKENS_A_ROW = 8
_TOKEN_ROWS = range(2, 9)
# Rows of letters and captions that a sheet of strips holds.
_STRIP_LINES = 12


def handouts(case: Mission, options: PrintOptions) -> list[Printable]:
    t, templates, backs = wording(case.catalogue), template_set("handouts.css"), has_backs(options)
    title = f"{case.title}: {t['handouts']}"
    shared: dict[str, object] = {"case_number": t["case_number"].format(number=case.number)}

    def sheet(name: str, template: str, bookmark: str | None, **context: object) -> Section:
        return Section(
            name, template, shared | context, fixed=True, bookmark=bookmark, starts_right=backs
        )

    in_order = sorted(enumerate(case.newspapers), key=lambda pair: pair[1].number)
    papers = [
        Section(
            f"newspaper-{place}",
            "newspaper.html",
            shared | _newspaper(index, paper),
            bookmark=t["newspaper_number"].format(number=paper.number),
            starts_right=backs,
            path=("newspapers", index),
        )
        for place, (index, paper) in enumerate(in_order, 1)
    ]
    pieces = sheet(
        "pieces",
        "pieces.html",
        t["pieces"],
        marker=MARKER_SIZE,
        rows=_token_rows(case),
        columns=TOKENS_A_ROW,
        clues_follow=bool(case.clues),
        face_up=any(prints_face_up(clue, options) for clue in case.clues),
    )
    strips = []
    if rows := letter_rows(case, alphabet(case)):
        copies = max(1, _STRIP_LINES // (len(rows) + 1))
        strips.append(sheet("letters", "letters.html", t["strip"], rows=rows, copies=copies))
    opening = Document(NAME, title, templates, [*papers, *strips, pieces], pad_to_even=backs)
    if not case.clues:
        return [opening]

    numbers = sorted(clue.number for clue in case.clues)
    envelopes = [
        sheet(
            f"envelopes-{start // 2 + 1}",
            "envelopes.html",
            None if start else t["envelopes"],
            net=envelope_for(CLUE_SIZE),
            numbers=numbers[start : start + 2],
        )
        for start in range(0, len(numbers), 2)
    ]
    return [
        opening,
        *clue_decks(case, options, NAME, title, shared),
        Document(NAME, title, templates, envelopes, pad_to_even=backs),
    ]


def _newspaper(index: int, paper: Newspaper) -> dict[str, object]:
    path = ("newspapers", index)
    items = _items(paper)
    length = len(paper.text) + 300 * len(paper.further_pictures)
    return {
        "number": paper.number,
        "title": words(paper.title, (*path, "title")),
        "title_length": len(paper.title),
        "date": paper.date and words(paper.date, (*path, "date")),
        "banner": items.pop(0)[1] if items and items[0][0] else None,
        "paragraphs": items,
        "read": printed_reading(paper),
        "advertisements": paper.advertisements,
        # A few lines make a cutting, and more of them a page.
        "columns": 1 if length < 450 else 2 if length < 1400 else 3,
    }


def _items(paper: Newspaper) -> list[tuple[bool, Markup]]:
    """Lists its paragraphs and pictures, each with whether it is a headline."""
    pictures, headline = placed_pictures(paper), 0
    items = [(False, _figure(each)) for under, each in pictures if under == 0]
    for is_headline, runs in items_of(paper):
        html = paragraph(runs, paper.text.path)
        headline += is_headline
        own = [each for under, each in pictures if is_headline and under == headline]
        if items and own and _runs_across(own[0]):
            # The headline spans the columns with its picture, or it would end one alone.
            heading = Markup('<div class="headline">{}</div>').format(html)
            items.append((False, _figure(own.pop(0), heading)))
        else:
            items.append((is_headline, html))
        items += [(False, _figure(each)) for each in own]
    return items


def _runs_across(picture: PressPicture) -> bool:
    return picture.fitting in ("wide", "full")


def _figure(picture: PressPicture, heading: str = "") -> Markup:
    return Markup('<div class="cut-in{}">{}{}{}</div>').format(
        " across" * _runs_across(picture), heading, artwork(picture), caption_of(picture)
    )


def _token_rows(case: Mission) -> int:
    """Enough for the worst game: each visit earns its article's tokens, or one for a miss."""
    visits = case.time_crunch.visits
    earned = [
        article.negative + sum(passage.negative for passage in article.passages)
        for article in case.articles
    ] + [1] * visits
    worst = sum(sorted(earned, reverse=True)[:visits])
    return next((rows for rows in _TOKEN_ROWS if rows * TOKENS_A_ROW >= worst), _TOKEN_ROWS[-1])
