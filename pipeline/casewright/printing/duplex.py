"""Which sides a file asks the print dialogue to use."""

from collections.abc import Sequence

from casewright.printing.options import PrintOptions
from casewright.printing.printable import Deck, Printable


def duplex_preset(printables: Sequence[Printable], options: PrintOptions) -> str | None:
    """Return the PDF's `/Duplex` value for a file of these parts, or None for a shop's file."""
    flipped = f"DuplexFlip{options.flip.title()}Edge"
    documents = [each for each in printables if not isinstance(each, Deck)]
    if len(documents) < len(printables):
        return {"duplex": flipped, "single": None}.get(options.layout, "Simplex")
    if any(each.booklet for each in documents):
        # A book that is stapled along its side always turns over its long edge.
        return flipped if options.booklet else "DuplexFlipLongEdge"
    sections = (section for each in documents for section in each.sections)
    return flipped if any(each.starts_right for each in sections) else "Simplex"
