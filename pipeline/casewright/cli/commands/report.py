"""Write DIR/<name>/report.html: how the case plays, with its graph and simulated games.

The same figures go to report.json.
"""

import argparse
import sys
import textwrap
from pathlib import Path

from casewright.cli import options
from casewright.formatters import as_json
from casewright.formatters.common import printable, shown_path
from casewright.workflow.discovery import one_case
from casewright.workflow.outputs import write_files
from casewright.workflow.readers import Readers

HELP = "write a page on how a case plays"
EXAMPLES = """\
casewright report cases/my-case
casewright report cases/my-case --format json --runs 10000
casewright report cases/my-case --playtests playtests/my-case
"""
# A player of its own keeps the report's routes in step with it, and leaves a build's player alone.
_PLAYER = "report-play.html"


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    options.add_out(parser)
    add = parser.add_argument
    add("--format", choices=("text", "json"), default="text", help="json also prints the figures")
    add("--runs", type=options.positive, default=1000, metavar="N", help="games to simulate (1000)")
    add("--seed", type=int, default=0, metavar="N", help="the seed of those games (0)")
    add("--playtests", type=Path, metavar="FOLDER", help="add the games that players have saved")
    options.add_budget(parser)


def run(arguments: argparse.Namespace) -> int:
    from casewright.report.files import report_files
    from casewright.workflow.compilation import Compilation
    from casewright.workflow.playtests import received_for, report_with_playtests

    candidate = one_case(arguments.case)
    case = Compilation(candidate, budget=arguments.budget)
    received = received_for(case, arguments.playtests) if arguments.playtests else None
    report = case.report(arguments.seed, arguments.runs)
    if received:
        report = report_with_playtests(case, report, received)
        for name, why in received.skipped.items():
            print(printable(f"Skipped {name}: {why}"), file=sys.stderr)
    readers = Readers(candidate, case.project.used)
    files = report_files(report, _PLAYER)
    if case.game.has_routes and case.player:
        files[_PLAYER] = case.player
    written = write_files(arguments.out, candidate.name, files, readers)
    if arguments.format == "json":
        print(as_json.dumps(report.figures), end="")
    else:
        print(*(textwrap.fill(printable(line), 100) for line in report.summary), "", sep="\n")
        print(*(printable(shown_path(file.resolve())) for file in written), sep="\n")
    return 0
