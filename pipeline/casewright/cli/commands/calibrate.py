"""Write DIR/calibration.pdf.

Printed on both sides, it shows how far your printer shifts the backs, and which --offset makes up
for it.
"""

import argparse
from pathlib import Path

from casewright.catalogue.files import shipped_languages
from casewright.cli import options
from casewright.errors import CasewrightError
from casewright.printing.options import PrintOptions
from casewright.source.project import project_root
from casewright.workflow.outputs import write_files
from casewright.workflow.settings import print_overrides, read_settings

HELP = "write a sheet that measures your printer's drift"
EXAMPLES = """\
casewright calibrate --paper letter
casewright calibrate --offset 1.5 -2      to see whether this offset is right
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_out(parser)
    help_text = "the language of the sheet (default: en)"
    languages = shipped_languages()
    parser.add_argument(
        "--language", choices=languages, type=str.lower, default="en", help=help_text
    )
    options.add_printing(parser, "paper", "flip", "offset")


def run(arguments: argparse.Namespace) -> int:
    from casewright.printing.render import PdfEngineMissing, calibration_sheet

    defaults = read_settings(project_root(Path.cwd() / "calibration.pdf")).printing
    chosen = PrintOptions(**{**defaults, **print_overrides(**options.printing(arguments))})
    try:
        sheet = calibration_sheet(chosen, arguments.language)
    except PdfEngineMissing as missing:
        raise CasewrightError(str(missing)) from None
    print(*write_files(arguments.out, "", {"calibration.pdf": sheet}))
    return 0
