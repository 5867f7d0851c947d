"""The case, suspect and interrogation cards."""

from pathlib import Path

from casewright.games.black_stories import resolved
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Card, Deck, Face, Look, Scramble, shrinking

LOOK = Look(Path(__file__).parent / "templates", ("black-stories.css",))

# Smaller letters than this blur into the scramble when seen through film.
SMALLEST_RED_TYPE = 8
_SCRAMBLE_INSET = (13, 5, 5, 5)


def deck_of(case: resolved.Box, options: PrintOptions) -> Deck:
    cards = [
        *(_interrogation(card, index, options) for index, card in enumerate(case.cards)),
        *(_suspect(each, index, case.title) for index, each in enumerate(case.suspects)),
        *(_case(each, index, case.title) for index, each in enumerate(case.cases)),
    ]
    return Deck("cards.pdf", case.title, LOOK, cards, cut_from="front")


def _interrogation(card: resolved.Card, index: int, options: PrintOptions) -> Card:
    path = ("cards", index)
    height = options.card_mm[1]
    top = 15 + (height * 0.22 if card.image else 0)
    rows = {"top": round(top, 2), "row": round((height - 14 - top) / 4, 2)}
    front = Face(
        "interrogation.html",
        {"card": card, "path": path, **rows},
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


def _case(case: resolved.Case, index: int, title: str) -> Card:
    path = ("cases", index)
    front = Face("case.html", {"case": case, "path": path}, shrinking(9.5), path=path)
    return Card(case.symbol, front, _back(title, case.symbol))


def _back(title: str, symbol: str | None) -> Face:
    return Face("back.html", {"title": title, "case_symbol": symbol}, shrinking(10))
