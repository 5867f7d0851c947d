"""Faults of a Black Stories box."""

from collections import Counter
from collections.abc import Iterator

from casewright.diagnostics import Finding, Fix, Missing
from casewright.diagnostics.edits import Set
from casewright.diagnostics.lints import UNKNOWN_REFERENCE
from casewright.diagnostics.wording import counted, listed
from casewright.games.black_stories.likeness import similar_cards
from casewright.games.black_stories.lints import (
    BOX_SIZE,
    PLAYER_COUNT,
    SYMBOL_COUNT,
    TOO_FEW_SUSPECTS,
    UNEVEN_LETTERS,
)
from casewright.games.black_stories.model import CARDS_A_CASE, HAND_SIZES, LETTERS
from casewright.games.black_stories.resolved import Box
from casewright.model.details import span_ends
from casewright.model.duplicates import duplicates

_FULL_BOX = {"cases": 4, "suspects": 12, "cards": 60}
_CARD_SYMBOLS = ("cards", "*", "symbols")
_CASE_SYMBOLS = ("cases", "*", "symbol")


def check_box(box: Box) -> Iterator[Finding]:
    yield from _duplicates(box)
    yield from _symbols_without_case(box)
    yield from _symbol_counts(box)
    yield from _size(box)
    yield from _player_count(box)
    yield from _letters(box)
    yield from similar_cards(box)


def _duplicates(box: Box) -> Iterator[Finding]:
    symbols = [(("cases", index, "symbol"), case.symbol) for index, case in enumerate(box.cases)]
    yield from duplicates("The case symbol {}", symbols, "Give each case a symbol of its own.")
    numbers = [(("cards", index, "number"), card.number) for index, card in enumerate(box.cards)]
    yield from duplicates("Card number {}", numbers, "Give one of the two a free number.")
    for index, card in enumerate(box.cards):
        borne = [(("cards", index, "symbols", at), each) for at, each in enumerate(card.symbols)]
        yield from duplicates("On this card, the symbol {}", borne, "Remove or change one.")


def _symbols_without_case(box: Box) -> Iterator[Finding]:
    counts = Counter(symbol for card in box.cards for symbol in set(card.symbols))
    settled = {case.symbol for case in box.cases}
    for index, card in enumerate(box.cards):
        for place, symbol in enumerate(card.symbols):
            if symbol not in settled:
                settled.add(symbol)
                yield Finding(
                    UNKNOWN_REFERENCE,
                    ("cards", index, "symbols", place),
                    f"The {symbol} is on {counted(counts[symbol], 'card')}, but no case has it.",
                    f"Add a case with `symbol: {symbol}`, or take the symbol off the cards.",
                    missing=Missing(symbol, (_CASE_SYMBOLS,)),
                )


def _symbol_counts(box: Box) -> Iterator[Finding]:
    for index, case in enumerate(box.cases):
        count = sum(case.symbol in card.symbols for card in box.cards)
        if count == CARDS_A_CASE:
            continue
        gap = abs(count - CARDS_A_CASE)
        if count < CARDS_A_CASE:
            message = f"The box has {count} of {CARDS_A_CASE} {case.symbol} cards."
            hint = f"Put the {case.symbol} on {counted(gap, 'more card')}."
        else:
            message = f"The {case.symbol} is on {count} cards, but a case needs {CARDS_A_CASE}."
            hint = f"Take the {case.symbol} off {counted(gap, 'card')}."
        path = ("cases", index, "symbol")
        yield Finding(SYMBOL_COUNT, path, message, hint, relies_on=(_CARD_SYMBOLS,))


def _size(box: Box) -> Iterator[Finding]:
    sizes = {"cases": len(box.cases), "suspects": len(box.suspects), "cards": len(box.cards)}
    if odd := [key for key, size in sizes.items() if size != _FULL_BOX[key]]:
        has = listed(counted(sizes[key], key.removesuffix("s")) for key in odd)
        full = listed(f"{_FULL_BOX[key]} {key}" for key in odd)
        message = f"This box has {has}; a full one has {full}."
        hint = "If that is on purpose, add `ignore: [box-size]` at the top of the file."
        yield Finding(BOX_SIZE, (odd[0],), message, hint, on_key=True)
    if (missing := max(HAND_SIZES) - len(box.suspects)) > 0:
        yield Finding(
            TOO_FEW_SUSPECTS,
            ("suspects",),
            f"With {counted(len(box.suspects), 'suspect')}, {max(HAND_SIZES)} players cannot play.",
            f"Add at least {counted(missing, 'more suspect')}.",
            on_key=True,
        )


def _player_count(box: Box) -> Iterator[Finding]:
    if box.players is None:
        return
    fewest, most = min(HAND_SIZES), max(HAND_SIZES)
    if not all(count in HAND_SIZES for count in span_ends(box.players)):
        allowed = f"{fewest}-{most}"
        yield Finding(
            PLAYER_COUNT,
            ("players",),
            f"The cover will say {box.players} players, but the rules need {fewest} to {most}.",
            f"Write `players: {allowed}`, or a range within that.",
            fixes=(Fix(f"Set `players` to {allowed}", (Set(("players",), allowed),)),),
        )


def _letters(box: Box) -> Iterator[Finding]:
    counts = {letter: sum(each.letter == letter for each in box.suspects) for letter in LETTERS}
    most, least = max(counts, key=counts.__getitem__), min(counts, key=counts.__getitem__)
    if counts[most] - counts[least] > 1:
        spread = listed(f"{letter} {count}" for letter, count in counts.items())
        yield Finding(
            UNEVEN_LETTERS,
            ("suspects",),
            f"The suspects' letters are uneven ({spread}), so line {least} is read less often.",
            f"Change a suspect's letter from {most} to {least}.",
            on_key=True,
            relies_on=(("suspects", "*", "letter"),),
        )
