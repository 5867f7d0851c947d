"""Prove the shortest route through a deck or a mission, or say why there is none."""

import argparse
from collections.abc import Sequence

from casewright.api.cases import solve
from casewright.cli import console, options
from casewright.formatters import as_json
from casewright.formatters.common import printable, printable_lines

HELP = "show a shortest route, or why there is none"
EXAMPLES = """\
casewright solve cases/my-case
casewright solve cases/my-mission --level reporter
casewright solve cases/my-case --format json --budget 100000000
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    add = parser.add_argument
    add("--format", choices=("text", "json"), default="text", help="how to answer (default: text)")
    add("--level", help="for a mission: intern, reporter or journalist (default: journalist)")
    options.add_budget(parser)


def run(arguments: argparse.Namespace) -> int:
    solution = solve(arguments.case, level=arguments.level, budget=arguments.budget)
    if arguments.format == "json":
        data = {
            "verdict": solution.verdict,
            "length": solution.length,
            "optimal": solution.optimal,
            "route": [dict(step) for step in solution.route],
            **solution.details,
            "diagnostics": [as_json.diagnostic_data(each) for each in solution.diagnostics],
        }
        print(as_json.dumps(data), end="")
    else:
        console.show_diagnostics(solution.diagnostics)
        print(printable_lines(solution.summary))
        if len(solution.walkthrough) > 1:
            print(f"\n{_table(solution.walkthrough)}")
    return 0 if solution.verdict == "solvable" else 1


def _table(rows: Sequence[Sequence[str]]) -> str:
    cells = [[printable(" ".join(text.split())) for text in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
