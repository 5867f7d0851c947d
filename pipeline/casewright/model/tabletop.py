"""How a card game lies on a virtual table when play begins."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Pile:
    name: str
    # The ids of its cards, from the top. They lie face down.
    cards: Sequence[str]
    # Players pick its cards by number, and must not see the faces of the others.
    by_number: bool = False
    row: int = 0


@dataclass(frozen=True)
class Tabletop:
    piles: Sequence[Pile]
    # The names of the PDFs whose pages lie open.
    boards: Sequence[str] = ()
    markers: int = 0
