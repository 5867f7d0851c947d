"""Write DIR/<name>/report.html: how the case plays, with its graph and simulated games.

The same figures go to report.json.
"""

import argparse
import sys
import textwrap
from pathlib import Path

from casewright.api.reports import report
from casewright.cli import options
from casewright.formatters import as_json
from casewright.formatters.common import printable, shown_path

HELP = "write a page on how a case plays"
EXAMPLES = """\
casewright report cases/my-case
casewright report cases/my-case --format json --runs 10000
casewright report cases/my-case --playtests playtests/my-case
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    options.add_out(parser)
    add = parser.add_argument
    add("--format", choices=("text", "json"), default="text", help="json also prints the figures")
    add(
        "--runs",
        type=options.positive,
        default=1000,
        metavar="N",
        help="games to simulate (default: 1000)",
    )
    add("--seed", type=int, default=0, metavar="N", help="the seed of those games (default: 0)")
    add("--playtests", type=Path, metavar="FOLDER", help="add the games that players have saved")
    options.add_budget(parser)


def run(arguments: argparse.Namespace) -> int:
    made = report(
        arguments.case,
        out=arguments.out,
        runs=arguments.runs,
        seed=arguments.seed,
        playtests=arguments.playtests,
        budget=arguments.budget,
    )
    for name, why in made.skipped.items():
        print(printable(f"Skipped {name}: {why}"), file=sys.stderr)
    if arguments.format == "json":
        print(as_json.dumps(dict(made.figures)), end="")
    else:
        print(*(textwrap.fill(printable(line), 100) for line in made.summary), "", sep="\n")
        print(*(printable(shown_path(file.resolve())) for file in made.outputs), sep="\n")
    return 0
