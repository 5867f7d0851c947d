"""Run the language server on standard input and output. A text editor starts it."""

import argparse

HELP = "run the language server for a text editor"
EXAMPLES = """\
casewright lsp    the command to enter in an editor's settings
"""


def configure(parser: argparse.ArgumentParser) -> None:
    # Many editors add this flag unasked.
    parser.add_argument("--stdio", action="store_true", help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    from casewright.lsp.server import server

    server.start_io()
    return 0
