"""Show what has changed in the game since a git ref: its text, its shortest solve, what is out of
reach, and what to reprint.

Uncommitted changes count. The exit status is 0 whatever has changed; `check` is the gate.
"""

import argparse

from casewright.api.diffs import diff
from casewright.cli import console, options
from casewright.formatters import as_json

HELP = "tell a reviewer what a change does to the game"
EXAMPLES = """\
casewright diff HEAD                            what you have not committed yet
casewright diff v1.0 cases/my-case --spoilers   word by word, and what to reprint
casewright diff origin/main --format markdown   for a pull request
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ref", metavar="REF", help="the branch, tag or commit to compare with")
    options.add_paths(parser)
    forms = ("text", "markdown", "json")
    add("--format", choices=forms, default="text", help="how to report (default: text)")
    add("--spoilers", action="store_true", help="in text, also show the words that spoil a case")
    options.add_budget(parser)
    options.add_speed(parser)


def run(arguments: argparse.Namespace) -> int:
    with console.progress_bar("Comparing") as progress:
        found = diff(
            arguments.ref,
            arguments.paths,
            budget=arguments.budget,
            cache=not arguments.no_cache,
            jobs=arguments.jobs,
            progress=progress,
        )
    if arguments.format == "text":
        print(found.text(spoilers=arguments.spoilers, colour=console.wants_colour()), end="")
    else:
        print(
            as_json.dumps(found.data()) if arguments.format == "json" else found.markdown(), end=""
        )
    return 0
