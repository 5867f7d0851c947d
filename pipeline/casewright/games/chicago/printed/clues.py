"""Clues as plain cards and as documents. Every size folds to fit the same envelope."""

from dataclasses import dataclass

from casewright.games.chicago.papers import ClueSize, Form
from casewright.games.chicago.printed.house_style import template_set
from casewright.games.chicago.printed.readings import printed_reading
from casewright.games.chicago.resolved import Clue, Mission
from casewright.printing.art_window import art_window, extras_height, text_height
from casewright.printing.grid import grid_for
from casewright.printing.markup import words
from casewright.printing.options import MM_A_POINT, PrintOptions, Size
from casewright.printing.printable import Card, Deck, Face, shrinking

CLUE_SIZE = (80.0, 108.0)
# Points of type, by the characters that a card holds at that size.
_CLUE_TYPE = ((350, 12), (560, 10.5), (720, 9.5), (880, 9))
_SMALLEST_CLUE_TYPE = 8.5
# What the margins in clue.css leave of a plain card.
_INSIDE = (67.0, 87.0)
# The mean width of a letter in em, the spacing of lines against the usual, and the lines that
# a form's own ornaments take.
_METRICS: dict[Form | None, tuple[float, float, float]] = {
    None: (0.5, 1, 1),
    "letter": (0.47, 1.15, 3),
    "telegram": (0.66, 1.35, 4),
    "report": (0.64, 1.1, 4),
    "receipt": (0.64, 1.05, 4),
    "photograph": (0.5, 1.05, 1.3),
}


@dataclass(frozen=True)
class Sheet:
    size: Size
    # Into how many panels it is folded, across and down.
    panels: tuple[int, int]
    # At the sides, the top and the foot, as in the `@page` rule of document.css that `page` names.
    margins: tuple[float, float, float]
    page: str
    largest_type: float

    @property
    def inside(self) -> Size:
        side, top, foot = self.margins
        return self.size[0] - 2 * side, self.size[1] - top - foot


_SHEETS: dict[ClueSize, Sheet] = {
    "card": Sheet(CLUE_SIZE, (1, 1), (7, 8, 12), "small", 11),
    "strip": Sheet((80, 216), (1, 2), (7, 8, 12), "small", 11),
    "half": Sheet((120, 190), (2, 2), (12, 11, 15), "medium", 12.5),
    "page": Sheet((190, 240), (2, 3), (20, 18, 20), "large", 14),
}
_HALF_ACROSS = Sheet((190, 120), (2, 2), (12, 11, 15), "medium", 16)


def sheet_of(clue: Clue) -> Sheet:
    lies_across = clue.size == "half" and clue.form in ("telegram", "photograph")
    return _HALF_ACROSS if lies_across else _SHEETS[clue.size or "card"]


def prints_face_up(clue: Clue, options: PrintOptions) -> bool:
    """Whether it is too tall for the `fold` layout, and so gets no back."""
    return options.layout == "fold" and not grid_for(options, sheet_of(clue).size).rows


def clue_decks(
    case: Mission, options: PrintOptions, name: str, title: str, shared: dict[str, object]
) -> list[Deck]:
    """Returns a deck for each size, the smallest first."""
    beside_text = (each for each in case.clues if each.image and _is_plain(each) and each.text)
    rooms = (_room(each) - text_height(each.text, 9.5, _INSIDE[0]) for each in beside_text)
    window = art_window(case.design, CLUE_SIZE, rooms, _INSIDE[0], _INSIDE[1])
    cards: dict[Size, list[Card]] = {}
    for clue in sorted(case.clues, key=lambda each: each.number):
        named = shared | {"number": clue.number}
        front = _plain(clue, named, window) if _is_plain(clue) else _document(clue, named)
        sheet = sheet_of(clue)
        back = Face("clue_back.html", named)
        if sheet.panels != (1, 1):
            back = Face("folded_back.html", named | {"panels": sheet.panels})
        cards.setdefault(sheet.size, []).append(Card(str(clue.number), front, back))
    templates = template_set("clue.css", "document.css")
    return [
        Deck(name, title, templates, cards[size], size=size, upright=size != CLUE_SIZE)
        for size in sorted(cards, key=lambda size: (size[0] * size[1], size))
    ]


def _is_plain(clue: Clue) -> bool:
    particulars = (clue.form, clue.letterhead, clue.date, clue.to, clue.signed, clue.stamp)
    return clue.size in (None, "card") and not any(particulars)


def _takes_height(clue: Clue) -> float:
    return 7 * ((len(clue.handouts) + 1) // 2)


def _room(clue: Clue) -> float:
    """The height that a plain card has for its picture and its running text."""
    title = text_height(clue.title, 15, _INSIDE[0], 0.6)
    return _INSIDE[1] - 3 - title - extras_height(clue, 10.5, _INSIDE[0]) - _takes_height(clue)


def _plain(clue: Clue, named: dict[str, object], window: float) -> Face:
    context = named | {
        "title": clue.title and words(clue.title, (*clue.path, "title")),
        "clue": printed_reading(clue),
        "entry": clue,
    }
    if clue.fitting == "full":
        return Face("clue_art.html", context, shrinking(10.5), path=clue.path)
    room = max(_room(clue), 30)
    height = room if not clue.text or clue.fitting == "wide" else min(room, window)
    if clue.fitting == "crop" and clue.text:
        height = min(height, window * 0.75)
    # Long clues are set smaller before they run on to another card.
    weight = len(clue.text) + 35 * clue.text.count("\n\n") + 600 * bool(clue.image)
    weight += round(9 * extras_height(clue, 10.5, _INSIDE[0]))
    size = next((size for most, size in _CLUE_TYPE if weight < most), _SMALLEST_CLUE_TYPE)
    return Face(
        "clue.html",
        context | {"window": round(height, 1)},
        sizes=shrinking(size) if clue.table else (size,),
        under=[Face("clue_frame.html", named)],
        flows=True,
        path=clue.path,
    )


def _document(clue: Clue, named: dict[str, object]) -> Face:
    sheet = sheet_of(clue)
    width, height = sheet.inside
    letter, spacing, ornaments = _METRICS[clue.form]

    def spare(points: float) -> float:
        texts = [clue.text, clue.date, clue.to, clue.title if clue.form == "report" else None]
        large = (clue.letterhead, clue.signed, clue.stamp)
        return (
            height
            - spacing * sum(text_height(each, points, width, letter) for each in texts)
            - sum(1.15 * text_height(each, 1.4 * points, width, letter) for each in large)
            - extras_height(clue, points, width * 0.5 / letter)
            - ornaments * 1.28 * points * MM_A_POINT
            - _takes_height(clue)
        )

    least = height * (0.62 if clue.form == "photograph" else 0.35) * bool(clue.image)
    largest = min(sheet.largest_type, 12) if clue.form == "photograph" else sheet.largest_type
    sizes = shrinking(largest, 8 if sheet.page == "small" else 9)
    size = next((each for each in sizes if spare(each) >= least), sizes[-1])
    window = height - 8 if clue.fitting == "wide" else max(spare(size) - 3, least)
    kind = {"form": clue.form or "plain", "sheet": sheet}
    # A report has its title as its subject.
    label = None if clue.form == "report" else clue.title
    label = label and words(label, (*clue.path, "title"))
    return Face(
        "document.html",
        named | kind | {"entry": clue, "clue": printed_reading(clue), "window": round(window, 1)},
        shrinking(size),
        under=[Face("document_ground.html", named | kind | {"title": label}, (7,))],
        flows=True,
        path=clue.path,
    )
