"""Add a game that was saved in the browser to the case, as a route under `expect: routes:`.

From then on, `check` fails when an edit breaks that route.
"""

import argparse
from pathlib import Path

from casewright.cli import options
from casewright.errors import CasewrightError
from casewright.formatters.common import printable, printable_lines, shown_path
from casewright.workflow.discovery import one_case

HELP = "keep a playtest as a saved route"
EXAMPLES = """\
casewright route cases/my-case playtests/tuesday.json
casewright route cases/my-case playtests/tuesday.json --name "The long way" --dry-run
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    add = parser.add_argument
    add("log", type=Path, metavar="FILE", help="a game saved by play.html")
    add("--name", metavar="TEXT", help="what to call the route (default: the file's name)")
    options.add_dry_run(parser)


def run(arguments: argparse.Namespace) -> int:
    from casewright.workflow.compilation import Compilation
    from casewright.workflow.playtests import plan_route

    if arguments.log.is_dir():
        raise CasewrightError(f"{arguments.log} is a folder. Name one saved game in it.")
    case = Compilation(one_case(arguments.case))
    name = arguments.name or arguments.log.stem
    plan = plan_route(case, arguments.log, name)
    print(printable_lines(plan.diff()), end="")
    if not arguments.dry_run:
        plan.save()
        print(printable(f"Saved the route “{name}” in {shown_path(case.candidate.file)}."))
    return 0
