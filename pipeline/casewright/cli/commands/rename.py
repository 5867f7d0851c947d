"""Rename a card, a clue, a directory name or an address, wherever it is referred to.

All missions of a city change together. Plain prose that still holds the old words is listed.
"""

import argparse

from casewright.cli import options
from casewright.cli.renaming import finish
from casewright.workflow.discovery import one_case

HELP = "rename a card, a clue, a person or an address everywhere"
EXAMPLES = """\
casewright rename cases/my-case cabin galley                an id
casewright rename cases/my-case 7 cabin                     give card 7 an id, and refer to it so
casewright rename cases/my-mission "Ruth Mabry" "Ruth Cole" a name, in the whole city
casewright rename cases/my-mission W12 N30 --dry-run        show a move, and save nothing
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    parser.add_argument("old", metavar="OLD", help="an id, a number, a name or an address")
    parser.add_argument("new", metavar="NEW", help="what it becomes")
    options.add_dry_run(parser)


def run(arguments: argparse.Namespace) -> int:
    from casewright.workflow.renaming import plan_rename

    renaming = plan_rename(one_case(arguments.case).file, arguments.old, arguments.new)
    finish(renaming, arguments.dry_run)
    return 0
