"""Newspapers, strips of letters, pieces, clues and their envelopes.

The clues lie between harmless sheets, so that neither end of the printed pile shows one.
"""

from dataclasses import replace

from casewright.games.chicago.passage_labels import letter_rows
from casewright.games.chicago.printed.conditions import alphabet
from casewright.games.chicago.printed.envelopes import envelope_for
from casewright.games.chicago.printed.house_style import has_backs, look, wording
from casewright.games.chicago.printed.readings import printed_reading
from casewright.games.chicago.printed.track import MARKER_SIZE
from casewright.games.chicago.resolved import Clue, Mission, Newspaper
from casewright.model.prose import Paragraph
from casewright.printing.markup import paragraph, words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Card, Deck, Document, Face, Printable, Section

NAME = "handouts.pdf"
CLUE_SIZE = (80.0, 108.0)
TOKENS_A_ROW = 8
# Points of type, by the characters that a card holds at that size.
_CLUE_TYPE = ((350, 12), (560, 10.5), (720, 9.5), (880, 9))
_SMALLEST_CLUE_TYPE = 8.5
_TOKEN_ROWS = range(2, 9)
# Rows of letters and captions that a sheet of strips holds.
_STRIP_LINES = 12


def handouts(case: Mission, options: PrintOptions) -> list[Printable]:
    t, style, backs = wording(case.catalogue), look("handouts.css"), has_backs(options)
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
    )
    strips = []
    if rows := letter_rows(case, alphabet(case)):
        copies = max(1, _STRIP_LINES // (len(rows) + 1))
        strips.append(sheet("letters", "letters.html", t["strip"], rows=rows, copies=copies))
    opening = Document(NAME, title, style, [*papers, *strips, pieces], pad_to_even=backs)
    if not case.clues:
        return [opening]

    clues = sorted(enumerate(case.clues), key=lambda pair: pair[1].number)
    numbers = [clue.number for _, clue in clues]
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
    cards = [_clue_card(index, clue, shared) for index, clue in clues]
    return [
        opening,
        Deck(NAME, title, look("clue.css"), cards, size=CLUE_SIZE),
        Document(NAME, title, style, envelopes, pad_to_even=backs),
    ]


def _clue_card(index: int, clue: Clue, shared: dict[str, object]) -> Card:
    path = ("clues", index)
    named = shared | {"number": clue.number}
    front = {
        "title": clue.title and words(clue.title, (*path, "title")),
        "clue": printed_reading(clue),
    }
    # Long clues are set smaller before they run on to another card.
    weight = len(clue.text) + 35 * clue.text.count("\n\n") + 450 * bool(clue.image)
    size = next((size for most, size in _CLUE_TYPE if weight < most), _SMALLEST_CLUE_TYPE)
    return Card(
        str(clue.number),
        Face(
            "clue.html",
            named | front,
            sizes=(size,),
            under=[Face("clue_frame.html", named)],
            flows=True,
            path=path,
        ),
        Face("clue_back.html", named),
    )


def _newspaper(index: int, paper: Newspaper) -> dict[str, object]:
    path = ("newspapers", index)
    items = [
        (_is_bold(runs), paragraph(runs, paper.text.path))
        for whole in paper.text.paragraphs
        for runs in _headline_apart(whole)
    ]
    length = len(paper.text)
    return {
        "number": paper.number,
        "title": words(paper.title, (*path, "title")),
        "title_length": len(paper.title),
        "date": paper.date and words(paper.date, (*path, "date")),
        "banner": items.pop(0)[1] if items and items[0][0] else None,
        "paragraphs": items,
        "read": printed_reading(paper),
        # A few lines make a cutting, and more of them a page.
        "columns": 1 if length < 450 else 2 if length < 1400 else 3,
    }


def _is_bold(runs: Paragraph) -> bool:
    return all(run.bold or not run.text.strip() for run in runs)


def _headline_apart(runs: Paragraph) -> list[Paragraph]:
    """A bold first line is a headline, even without a blank line below it."""
    at = next((index for index, run in enumerate(runs) if not run.bold), 0)
    rest = runs[at].text.lstrip(" ")
    if not at or not rest.startswith("\n") or any("\n" in run.text for run in runs[:at]):
        return [runs]
    return [runs[:at], (replace(runs[at], text=rest[1:]), *runs[at + 1 :])]


def _token_rows(case: Mission) -> int:
    """Enough for the worst game: each visit earns its article's tokens, or one for a miss."""
    visits = case.time_crunch.visits
    earned = [
        article.negative + sum(passage.negative for passage in article.passages)
        for article in case.articles
    ] + [1] * visits
    worst = sum(sorted(earned, reverse=True)[:visits])
    return next((rows for rows in _TOKEN_ROWS if rows * TOKENS_A_ROW >= worst), _TOKEN_ROWS[-1])
