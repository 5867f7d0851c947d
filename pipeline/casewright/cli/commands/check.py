"""Check cases for mistakes, and prove that each can be solved.

Needs no PDF engine unless you add --print.
"""

import argparse
import os
import re
import sys
from pathlib import Path

from casewright import formatters
from casewright.api.runs import check
from casewright.cli import console, options
from casewright.errors import CasewrightError
from casewright.formatters import as_text
from casewright.workflow.result import Result

HELP = "find mistakes, and prove that each case can be solved"
EXAMPLES = """\
casewright check                          everything in cases/
casewright check my-case --strict --print also fail on warnings, and fit the text to its cards
casewright check --fix --dry-run          show the safe fixes, without making them
casewright check --changed origin/main    only what this branch touches
casewright check --format github          annotations and a job summary
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    add = parser.add_argument
    add(
        "--format", choices=formatters.FORMATS, default="text", help="how to report (default: text)"
    )
    add("--strict", action="store_true", help="fail on warnings too")
    add("--print", action="store_true", help="also check that all text fits and all signs print")
    add("--fix", action="store_true", help="make the fixes that cannot change the game")
    add("--dry-run", action="store_true", help="with --fix: show the changes, and save nothing")
    add("--changed", metavar="REF", help="only cases that use a file changed since this git ref")
    add("--affected", action="store_true", help="PATHs are changed files: check their cases")
    add("--shard", type=_shard, metavar="I/N", help="only the I-th of N equal shares of the cases")
    options.add_budget(parser)
    options.add_speed(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.dry_run and not arguments.fix:
        raise CasewrightError("--dry-run shows what --fix would change. Give both.")
    result = _check(arguments)
    if arguments.fix and _fix(result, arguments):
        result = _check(arguments)
    if arguments.format == "text":
        print(as_text.render(result, console.wants_colour()), end="")
    else:
        print(formatters.render(result, arguments.format), end="")
    if arguments.format == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        _append_summary(Path(summary), result)
    return 0 if result.ok else 1


def _check(arguments: argparse.Namespace) -> Result:
    with console.progress_bar("Checking") as progress:
        return check(
            arguments.paths,
            strict=arguments.strict,
            printing=arguments.print,
            budget=arguments.budget,
            changed=arguments.changed,
            affected=arguments.affected,
            shard=arguments.shard,
            cache=not arguments.no_cache,
            jobs=arguments.jobs,
            progress=progress,
        )


def _fix(result: Result, arguments: argparse.Namespace) -> bool:
    """Returns whether files were changed."""
    from casewright.formatters.fixes import fix_report
    from casewright.workflow.fixing import Fixing

    fixing = Fixing.of(result.cases)
    if not arguments.dry_run:
        fixing.plan.save()
    # A program that reads another format must find nothing else on standard output.
    stream = sys.stdout if arguments.format == "text" else sys.stderr
    print(*fix_report(fixing, arguments.dry_run), "", sep="\n", file=stream)
    return bool(fixing.plan) and not arguments.dry_run


def _shard(typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", typed)
    if not match:
        raise argparse.ArgumentTypeError("write it as I/N, such as 2/4")
    return int(match[1]), int(match[2])


def _append_summary(file: Path, result: Result) -> None:
    from casewright.formatters.job_summary import job_summary

    try:
        with file.open("a", encoding="utf-8") as opened:
            opened.write(job_summary(result))
    except OSError as error:
        console.complain(f"The job summary cannot be written to {file}: {error.strerror}.")
