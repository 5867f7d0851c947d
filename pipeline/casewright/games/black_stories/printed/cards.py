"""The case, suspect and interrogation cards."""

from pathlib import Path

from casewright.games.black_stories import resolved
from casewright.printing.art_window import BESIDE_PICTURES, art_window, is_restyled, text_height
from casewright.printing.options import PrintOptions, Size
from casewright.printing.printable import Card, Deck, Face, Scramble, TemplateSet, shrinking

TEMPLATES = TemplateSet(Path(__file__).parent / "templates", ("black-stories.css",))

# Smaller letters than this blur into the scramble when seen through film.
SMALLEST_RED_TYPE = 8
_SMALLEST_SCENE = 17
_CAPTION_TYPE = 7.5
_SCRAMBLE_INSET = (13, 5, 5, 5)


def deck_of(case: resolved.Box, options: PrintOptions) -> Deck:
    size = width, height = options.card_mm
    rooms = (height - 30 - _lines_height(card, width) for card in case.cards if card.image)
    exhibit = art_window(case.design, size, rooms, height * 0.22 - 1, height * 0.4)
    rooms = (_case_room(each, size) for each in case.cases if each.image)
    window = art_window(case.design, size, rooms, _SMALLEST_SCENE, width - 12)
    scene = "7rem" if is_restyled(case.design) else f"{window}mm"
    cards = [
        *(_interrogation(card, index, exhibit, options) for index, card in enumerate(case.cards)),
        *(_suspect(each, index, case.title) for index, each in enumerate(case.suspects)),
        *(_case(each, index, case.title, scene) for index, each in enumerate(case.cases)),
    ]
    return Deck("cards.pdf", case.title, TEMPLATES, cards, cut_from="front")


def _lines_height(card: resolved.Card, width: float) -> float:
    """Estimates the millimetres that its four equal rows and its caption need."""
    tallest = max(text_height(line, BESIDE_PICTURES, width - 19) for line in card.lines.values())
    return 4 * max(tallest * 0.9 + 1, 7) + _caption_height(card, width)


def _caption_height(card: resolved.Card, width: float) -> float:
    return text_height(card.caption, _CAPTION_TYPE, width - 12)


def _case_room(case: resolved.Case, size: Size) -> float:
    width = size[0] - 12
    words = text_height(case.wording, BESIDE_PICTURES, width)
    return size[1] - 17 - max(10, text_height(case.title, 13, width - 12, 0.6)) - words


def _interrogation(card: resolved.Card, index: int, window: float, options: PrintOptions) -> Card:
    path = ("cards", index)
    width, height = options.card_mm
    top = 16 + window + _caption_height(card, width) if card.image else 15
    rows = {"top": round(top, 2), "row": round((height - 14 - top) / 4, 2)}
    front = Face(
        "interrogation.html",
        {"card": card, "path": path, "window": window, **rows},
        shrinking(10),
        under=[
            Face("interrogation-ground.html", rows),
            Face("interrogation-symbols.html", {"symbols": list(dict.fromkeys(card.symbols))}),
        ],
        path=path,
    )
    return Card(str(card.number), front, _evidence(card.evidence, index, options))


def _evidence(text: str, index: int, options: PrintOptions) -> Face:
    path = ("cards", index, "evidence")
    context = {"text": text, "path": path}
    ground = Face("evidence-ground.html")
    if options.plain_backs:
        return Face("evidence.html", context, shrinking(11), under=[ground], path=path)
    # The scramble hides best what is set in its own size.
    width, height = options.card_mm
    area_a_letter = (width - 13) * (height - 21) / len(text)
    size = 12 if area_a_letter > 17 else 10 if area_a_letter > 11.5 else 8.5
    under: list[Face | Scramble] = [ground, Scramble(_SCRAMBLE_INSET, size)]
    sizes = shrinking(size, SMALLEST_RED_TYPE)
    return Face("evidence.html", context, sizes, under, multiply=True, path=path)


def _suspect(suspect: resolved.Suspect, index: int, title: str) -> Card:
    path = ("suspects", index)
    ground = Face("suspect-ground.html", {"figure": None if suspect.image else index % 12})
    context = {"suspect": suspect, "path": path}
    front = Face("suspect.html", context, shrinking(10), [ground], path=path)
    return Card(f"suspect-{index + 1}", front, _back(title, None))


def _case(case: resolved.Case, index: int, title: str, window: str) -> Card:
    path = ("cases", index)
    context = {"case": case, "path": path, "window": window}
    front = Face("case.html", context, shrinking(9.5), path=path)
    return Card(case.symbol, front, _back(title, case.symbol))


def _back(title: str, symbol: str | None) -> Face:
    return Face("back.html", {"title": title, "case_symbol": symbol}, shrinking(10))
