"""The choices that a person printing a case can make."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
Layout = Literal["duplex", "fold", "single", "fronts"]
Flip = Literal["long", "short"]
CardSize = Literal["poker", "bridge", "tarot"]
Theme = Literal["colour", "ink-saver"]

# Width and height in millimetres.
Size = tuple[float, float]

PAPERS: dict[Paper, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SIZES: dict[CardSize, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
}
BLEED = 3.175
MM_A_POINT = 25.4 / 72


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    layout: Layout = "duplex"
    flip: Flip = "long"
    # Millimetres to move the backs of a duplex deck: to the right, and down.
    offset: tuple[float, float] = (0.0, 0.0)
    card_size: CardSize = "poker"
    theme: Theme = "colour"
    plain_backs: bool = False
    booklet: bool = False
    # The ids of the cards to print. Empty means all.
    cards: tuple[str, ...] = ()
    draft: bool = False
    # Whether to make a cover, a rules sheet and a box. None leaves that to the case.
    product: bool | None = None
    # In millimetres. It decides the depth of the box.
    card_thickness: float = 0.32

    @property
    def one_sided(self) -> bool:
        """Whether the layout is for a printer that prints one side only."""
        return self.layout in ("fold", "fronts")

    @property
    def paper_mm(self) -> Size:
        return PAPERS[self.paper]

    @property
    def card_mm(self) -> Size:
        return CARD_SIZES[self.card_size]
