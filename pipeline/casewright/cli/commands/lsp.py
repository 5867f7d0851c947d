"""Run the language server on standard input and output. A text editor starts it."""

import argparse
import os
import signal
import sys

HELP = "run the language server for a text editor"
EXAMPLES = """\
casewright lsp    the command to enter in an editor's settings
"""


def configure(parser: argparse.ArgumentParser) -> None:
    # Many editors add this flag unasked.
    parser.add_argument("--stdio", action="store_true", help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    from casewright.lsp.server import server

    # There is nothing to tidy up, and a thread that waits for input would hold the process open.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # pygls closes its output at the end, so it gets a copy.
    server.start_io(stdout=os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    return 0
