"""The sheet that measures a printer's drift between fronts and backs."""

from dataclasses import replace
from functools import partial

from casewright.catalogue.catalogue import Catalogue
from casewright.printing.grid import grid_for
from casewright.printing.options import PrintOptions
from casewright.printing.printable import SHARED, Document, Section, TemplateSet


def calibration_document(options: PrintOptions, catalogue: Catalogue) -> Document:
    # It lies as the card sheets do, so that its right and down are theirs.
    landscape = grid_for(replace(options, layout="duplex"), options.card_mm).landscape
    page = partial(Section, template="calibration.html", landscape=landscape, fixed=True)
    sections = [
        page("front", context={"side": "front"}, starts_right=True),
        page("back", context={"side": "back"}),
    ]
    title = catalogue["print.calibration"]
    return Document("calibration.pdf", title, TemplateSet(SHARED), sections)
