"""The sheet that measures a printer's drift between fronts and backs."""

from dataclasses import replace

from casewright.printing.grid import grid_for
from casewright.printing.labels import SHARED, labels
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document, Look, Section


def calibration_document(options: PrintOptions, language: str) -> Document:
    # It lies as the card sheets do, so that its right and down are theirs.
    landscape = grid_for(replace(options, layout="duplex"), options.card_mm).landscape
    sections = [
        Section(side, "calibration.html", {"side": side}, landscape=landscape, fixed=True)
        for side in ("front", "back")
    ]
    title = labels(SHARED, language)["calibration"]
    return Document("calibration.pdf", title, Look(SHARED), sections)
