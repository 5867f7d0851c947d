"""Check the cases, then write each one's PDFs, bundle.json and play.html to DIR/<name>/."""

import argparse

from casewright.api.runs import build
from casewright.cli import console, options
from casewright.formatters.common import printable, shown_path, tally
from casewright.workflow.result import Result
from casewright.workflow.run import PartlyBuilt

HELP = "write PDFs, a JSON bundle and a browser player"
EXAMPLES = """\
casewright build                                    everything in cases/
casewright build cases/my-case --paper letter --layout fold
casewright build cases/my-case --cards 7,12-14      reprint.pdf, with just these cards
casewright build cases/my-case --draft              what exists so far, errors or not
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    options.add_out(parser)
    add = parser.add_argument
    add("--only", choices=("pdf", "json"), help="just the PDFs, or just bundle and player")
    add("--draft", action="store_true", help="build despite errors, and mark the pages")
    add("--spoiler-free", action="store_true", help="add a bundle without answers and evidence")
    add("--force", action="store_true", help="replace your own files too, unless a case reads them")
    add("--cards", default=(), metavar="LIST", help="reprint these, as in 7,12-14,cabin")
    options.add_language(parser)
    options.add_budget(parser)
    options.add_speed(parser)
    options.add_printing(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        result = _build(arguments)
    except PartlyBuilt as error:
        _show(error.result, arguments)
        raise
    _show(result, arguments)
    print(tally(result))
    return 0 if result.ok else 1


def _build(arguments: argparse.Namespace) -> Result:
    with console.progress_bar("Building") as progress:
        return build(
            arguments.paths,
            out=arguments.out,
            only=arguments.only,
            draft=arguments.draft,
            spoiler_free=arguments.spoiler_free,
            force=arguments.force,
            cards=arguments.cards,
            language=arguments.language,
            budget=arguments.budget,
            cache=not arguments.no_cache,
            jobs=arguments.jobs,
            progress=progress,
            **options.printing(arguments),
        )


def _show(result: Result, arguments: argparse.Namespace) -> None:
    console.show_diagnostics(result.diagnostics)
    for case in result.cases:
        if case.outputs:
            folder = min(file.parent for file in case.outputs)
            names = ", ".join(file.name for file in case.outputs if file.parent == folder)
            print(printable(f"{shown_path(folder)}: {names}"))
        elif any(each.severity == "error" for each in case.diagnostics):
            advice = "" if arguments.draft else " Mend its errors, or add --draft."
            print(printable(f"{case.name} was not built.{advice}"))
    if arguments.only != "json":
        needed = {file: None for case in result.cases if case.outputs for file in case.companions}
        for file in (each for each in needed if all(each != case.file for case in result.cases)):
            edition = f" --language {arguments.language}" if arguments.language else ""
            command = f"casewright build {shown_path(file)}{edition}"
            print(printable(f"Players also need the PDFs of: {command}"))
