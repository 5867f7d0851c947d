"""The cards that `build --cards` names, and the reprint that holds them."""

from collections.abc import Sequence
from dataclasses import replace

from casewright.diagnostics.wording import listed
from casewright.errors import CasewrightError
from casewright.model.resolved import Case
from casewright.model.words import fold
from casewright.printing.printable import Deck, Printable


def by_number(case: Case, chosen: Sequence[str]) -> tuple[str, ...]:
    """Replaces each id with its card's number."""
    numbers = {fold(each.id): str(each.number) for each in case.numbered if each.id}
    return tuple(numbers.get(fold(card), card) for card in chosen)


def reprint(name: str, printables: Sequence[Printable], chosen: Sequence[str]) -> list[Printable]:
    """Picks the decks with chosen cards, under a name that leaves the full deck's PDF in place."""
    decks = [each for each in printables if isinstance(each, Deck)]
    ids = [card.id for deck in decks for card in deck.cards]
    if unknown := [card for card in chosen if card not in ids]:
        named = [card for card in ids if not card.isdigit()]
        others = f" Besides numbers and ids, it has {listed(named)}." if named else ""
        raise CasewrightError(f"{name} has no card {listed(unknown[:5], 'or')}.{others}")
    return [
        replace(deck, name="reprint.pdf")
        for deck in decks
        if any(card.id in chosen for card in deck.cards)
    ]
