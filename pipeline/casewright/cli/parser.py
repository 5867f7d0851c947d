"""The argument parser. Each command is a module with HELP, EXAMPLES, `configure` and `run`."""

import argparse
import textwrap
from importlib import import_module
from typing import Any

from casewright.diagnostics.wording import completed
from casewright.version import VERSION

COMMANDS = (
    "new",
    "serve",
    "check",
    "solve",
    "report",
    "number",
    "rename",
    "route",
    "address",
    "build",
    "export",
    "translate",
    "diff",
    "explain",
    "calibrate",
    "lsp",
    "schema",
    "completion",
)

_DESCRIPTION = "Checks, proves and prints detective board-game cases."
_EXAMPLES = """\
casewright new crime-story cases/my-case    start a case
casewright serve cases/my-case              write it in your browser
casewright check                            check and prove everything in cases/
casewright build --paper letter             write PDFs, bundles and players to build/
"""
_EXIT_STATUS = "exit status: 0 no errors, 1 errors in the cases, 2 the command could not run"


class _Parser(argparse.ArgumentParser):
    def _check_value(self, action: argparse.Action, value: Any) -> None:
        choices = [str(choice) for choice in action.choices or ()]
        if choices and value not in choices and (guess := completed(str(value), choices)):
            raise argparse.ArgumentError(action, f"there is no {value!r}. Did you mean {guess}?")
        super()._check_value(action, value)


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser("casewright", **_style(_DESCRIPTION, _EXAMPLES, f"\n{_EXIT_STATUS}"))
    parser.add_argument("--version", action="version", version=f"casewright {VERSION}")
    parser.set_defaults(run=lambda _: parser.exit(2, parser.format_help()))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"casewright.cli.commands.{name}")
        style = _style(textwrap.fill(" ".join((module.__doc__ or "").split()), 80), module.EXAMPLES)
        command = commands.add_parser(name, help=module.HELP, **style)
        command.set_defaults(run=module.run)
        module.configure(command)
    parser.set_defaults(parser=parser, commands=commands.choices)
    return parser


def _style(description: str, examples: str, more: str = "") -> dict[str, Any]:
    return {
        "description": description,
        "epilog": f"examples:\n{textwrap.indent(examples, '  ')}{more}",
        "formatter_class": argparse.RawDescriptionHelpFormatter,
        # An abbreviation that works today would break when a later release adds a flag.
        "allow_abbrev": False,
    }
