"""Print the script that lets your shell complete Casewright's commands, flags and paths."""

import argparse
from pathlib import Path

HELP = "print a completion script for your shell"
EXAMPLES = """\
eval "$(casewright completion bash)"                 in ~/.bashrc
casewright completion zsh > ~/.zfunc/_casewright
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish", "tcsh"), help="your shell")


def run(arguments: argparse.Namespace) -> int:
    import shtab

    parser: argparse.ArgumentParser = arguments.parser
    for command in arguments.commands.values():
        for action in command._actions:
            if action.type is Path:
                action.complete = shtab.FILE
    print(shtab.complete(parser, arguments.shell))
    return 0
