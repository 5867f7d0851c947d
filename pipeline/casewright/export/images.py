"""Each side of each card as a PNG for a print shop."""

from casewright.export.raster import MM_AN_INCH, card_pages, png
from casewright.export.source import NotForThisKind, Source

DPI = 300


def card_images(source: Source) -> dict[str, bytes]:
    cards = card_pages(source, source.options(layout="single"))
    if not cards:
        raise NotForThisKind("it has no cards")
    digits = max([3, *(len(card.id) for card in cards if card.id.isdecimal())])
    files: dict[str, bytes] = {}
    backs: dict[str, bytes] = {}
    for card in cards:
        name = card.id.zfill(digits) if card.id.isdecimal() else card.id
        name += f"-part-{card.part}" if card.part > 1 else ""
        if card.back_digest not in backs:
            backs[card.back_digest] = png(card.back.image(DPI / MM_AN_INCH), DPI)
        files[f"{name}-front.png"] = png(card.front.image(DPI / MM_AN_INCH), DPI)
        files[f"{name}-back.png"] = backs[card.back_digest]
    return files
