"""Each side of each card as a PNG for a print shop."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from casewright.exports.job import ExportJob, NotForThisKind
from casewright.exports.raster import MM_AN_INCH, CardPages, Page, card_pages, png

DPI = 300

Drawn = TypeVar("Drawn")


def card_images(job: ExportJob) -> dict[str, bytes]:
    cards = card_pages(job, job.options(layout="single"))
    if not cards:
        raise NotForThisKind("it has no cards")
    files: dict[str, bytes] = {}
    for name, front, back in drawn_cards(cards, lambda it: png(it.image(DPI / MM_AN_INCH), DPI)):
        files[f"{name}-front.png"], files[f"{name}-back.png"] = front, back
    return files


def drawn_cards(
    cards: Sequence[CardPages], draw: Callable[[Page], Drawn]
) -> Iterator[tuple[str, Drawn, Drawn]]:
    """Yields each card's name for files, its front and its back. Equal backs are drawn once."""
    digits = max([3, *(len(card.id) for card in cards if card.id.isdecimal())])
    backs: dict[str, Drawn] = {}
    for card in cards:
        name = card.id.zfill(digits) if card.id.isdecimal() else card.id
        name += f"-part-{card.part}" if card.part > 1 else ""
        if card.back_digest not in backs:
            backs[card.back_digest] = draw(card.back)
        yield name, draw(card.front), backs[card.back_digest]
