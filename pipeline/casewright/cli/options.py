"""Arguments that several commands share."""

import argparse
import os
from pathlib import Path
from typing import Any

from casewright.proof.budget import DEFAULT_BUDGET
from casewright.workflow.discovery import DEFAULT_CASES, DEFAULT_OUT
from casewright.workflow.settings import PRINT_CHOICES, PRINT_KEYS

_PRINT_HELP = {
    "paper": "the paper in your printer (default: a4)",
    "layout": "both sides, folded over, one card a page, or fronts only (default: duplex)",
    "flip": "the edge that your printer turns the sheet over (default: long)",
    "card_size": "the size of the cards (default: poker)",
    "theme": "ink-saver leaves out large areas of colour (default: colour)",
}


def add_paths(parser: argparse.ArgumentParser) -> None:
    help_text = "case files, or folders to search for them (default: cases)"
    parser.add_argument(
        "paths", nargs="*", type=Path, default=[DEFAULT_CASES], metavar="PATH", help=help_text
    )


def add_case(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="CASE", help="a case file, or its folder")


def add_out(parser: argparse.ArgumentParser) -> None:
    help_text = "the folder to write to (default: build)"
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help=help_text)


def add_language(parser: argparse.ArgumentParser) -> None:
    help_text = "the edition in this language, in place of the original"
    parser.add_argument("--language", metavar="LANGUAGE", help=help_text)


def add_dry_run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and save nothing")


def add_budget(parser: argparse.ArgumentParser) -> None:
    help_text = f"steps of search before a proof is given up (default: {DEFAULT_BUDGET})"
    parser.add_argument("--budget", type=positive, metavar="N", help=help_text)


def add_speed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")
    help_text = "how many processes to use (default: one for each core)"
    parser.add_argument("--jobs", type=positive, default=cores(), metavar="N", help=help_text)


def add_printing(parser: argparse.ArgumentParser, *only: str) -> None:
    group = parser.add_argument_group("printing (casewright.toml can set each default)")
    for name in only or PRINT_KEYS:
        flag = f"--{name.replace('_', '-')}"
        if name in PRINT_CHOICES:
            group.add_argument(
                flag, choices=PRINT_CHOICES[name], type=str.lower, help=_PRINT_HELP[name]
            )
        elif name == "offset":
            help_text = "move the backs right and down by these mm; see `casewright calibrate`"
            group.add_argument(flag, type=float, nargs=2, metavar=("X", "Y"), help=help_text)
        elif name == "card_thickness":
            help_text = "of one finished card, for the depth of the box (default: 0.32)"
            group.add_argument(flag, type=float, metavar="MM", help=help_text)
        else:
            help_text = {
                "plain_backs": "print secret sides as plain text, for players without red film",
                "booklet": "set books two pages to a side, to fold and staple",
                "product": "add a cover, rules and a box (default: if the case gives details)",
            }[name]
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=help_text)


def printing(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in PRINT_KEYS if name in arguments}


def positive(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a whole number above 0")
    return int(typed)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
