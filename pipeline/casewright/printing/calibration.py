"""The sheet that measures a printer's drift between fronts and backs."""

from dataclasses import replace

from casewright.catalogue.catalogue import Catalogue
from casewright.printing.grid import grid_for
from casewright.printing.options import PrintOptions
from casewright.printing.printable import SHARED, Document, Look, Section


def calibration_document(options: PrintOptions, catalogue: Catalogue) -> Document:
    # It lies as the card sheets do, so that its right and down are theirs.
    landscape = grid_for(replace(options, layout="duplex"), options.card_mm).landscape
    sections = [
        Section(side, "calibration.html", {"side": side}, landscape=landscape, fixed=True)
        for side in ("front", "back")
    ]
    title = catalogue["print.calibration"]
    return Document("calibration.pdf", title, Look(SHARED), sections)
