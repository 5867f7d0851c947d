"""Check the cases, then export those without errors to DIR/<to>/.

zip: all that players need. itch: the browser game, a cover and the PDFs, for itch.io. images: each
card at 300 dpi with bleed, for print shops. tts: a saved object for Tabletop Simulator. csv, xlsx:
a copy whose long lists are sheets.
"""

import argparse

from casewright.api.exports import export
from casewright.cli import console, options
from casewright.diagnostics.wording import counted
from casewright.errors import CasewrightError
from casewright.exports.result import CaseExport
from casewright.formatters.common import printable, shown_path

HELP = "write a zip for players or itch.io, card images, a virtual table or sheets"
EXAMPLES = """\
casewright export --to zip --paper letter       one zip for each case in cases/
casewright export cases/my-case --to images     for a print shop
casewright export cases/my-case --to images --preset game-crafter
casewright export cases/my-case --to itch       ready to upload
casewright export cases/my-case --to tts --base-url https://example.org/my-case/
casewright export cases/my-case --to xlsx       go on writing in a spreadsheet
"""

_MOST_NAMES = 6


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    add = parser.add_argument
    forms = ("zip", "itch", "images", "tts", "csv", "xlsx")
    add("--to", choices=forms, type=str.lower, required=True, help="what to make")
    shops = ("game-crafter", "makeplayingcards")
    add("--preset", choices=shops, type=str.lower, help="images: in this shop's sizes and folders")
    options.add_out(parser)
    add("--base-url", metavar="URL", help="tts: where you will host the pictures (default: here)")
    options.add_language(parser)
    options.add_budget(parser)
    options.add_speed(parser)
    options.add_printing(parser)


def run(arguments: argparse.Namespace) -> int:
    with console.progress_bar("Exporting") as progress:
        made = export(
            arguments.paths,
            to=arguments.to,
            out=arguments.out,
            preset=arguments.preset,
            base_url=arguments.base_url,
            language=arguments.language,
            budget=arguments.budget,
            cache=not arguments.no_cache,
            jobs=arguments.jobs,
            progress=progress,
            **options.printing(arguments),
        )
    exports = made.cases
    console.show_diagnostics(made.diagnostics)
    for each in exports:
        if not each.refused:
            print(printable(_line(each)))
    if arguments.to in ("csv", "xlsx") and any(each.path for each in exports):
        print("A copy has no # comments. Move those that you want to keep into `notes` first.")
    if arguments.to == "tts" and not arguments.base_url and any(each.path for each in exports):
        print("Only this computer will show the pictures. To play with others, give --base-url.")
    if refusals := [each.refused for each in exports if each.refused]:
        raise CasewrightError("\n".join(refusals))
    if not made.ok:
        return 1
    if not any(each.path for each in exports):
        raise CasewrightError(f"No case here can be exported to {arguments.to}.")
    return 0


def _line(each: CaseExport) -> str:
    if each.skipped:
        return f"{each.name} was skipped: {each.skipped}."
    if each.path is None:
        return f"{each.name} was not exported. Mend its errors first."
    path = shown_path(each.path.resolve())
    if len(each.files) > _MOST_NAMES:
        return f"{path}: {each.files[0]} and {counted(len(each.files) - 1, 'more file')}"
    return f"{path}: {', '.join(each.files)}" if each.files else path
