"""Write a number into each card or clue that has only an id: the one that it prints with today.

With --shuffle, give all but the start card new numbers, and rewrite each reference by number.
"""

import argparse
import random

from casewright.cli import options
from casewright.cli.renaming import finish
from casewright.errors import CasewrightError
from casewright.workflow.discovery import one_case

HELP = "write card numbers down, or shuffle them"
EXAMPLES = """\
casewright number cases/my-case                       keep the numbers that you see in print
casewright number cases/my-case --shuffle --dry-run   show the new numbers, and save nothing
casewright number cases/my-case --shuffle --seed 7    the same shuffle every time
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    add = parser.add_argument
    add("--shuffle", action="store_true", help="shuffle the numbers, so that they betray nothing")
    add("--seed", type=int, metavar="N", help="which shuffle to make (default: a new one)")
    options.add_dry_run(parser)


def run(arguments: argparse.Namespace) -> int:
    from casewright.workflow.renaming import plan_numbering

    if arguments.seed is not None and not arguments.shuffle:
        raise CasewrightError("--seed says which shuffle --shuffle makes. Give both.")
    seed = random.randrange(10_000) if arguments.seed is None else arguments.seed
    renaming = plan_numbering(one_case(arguments.case).file, seed if arguments.shuffle else None)
    finish(renaming, arguments.dry_run)
    if arguments.shuffle and arguments.dry_run and arguments.seed is None:
        print(f"To make this very shuffle, add --seed {seed}.")
    return 0
