"""Open the studio: write a case in forms, beside its problems, printed pages, report and player.

Only this computer can reach it. It saves into the case's own files, and follows other editors.
"""

import argparse
import contextlib
from pathlib import Path

from casewright.cli import options
from casewright.formatters.common import printable
from casewright.workflow.discovery import DEFAULT_CASES

HELP = "write, prove, play and print a case in your browser"
EXAMPLES = """\
casewright serve cases/my-case
casewright serve                           everything in cases/, or a first case
casewright serve --read-only               watch while you write in a text editor
casewright serve --port 9000 --no-open
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    help_text = "a case file, or a folder to search for cases (default: cases)"
    add("path", nargs="?", type=Path, default=DEFAULT_CASES, metavar="PATH", help=help_text)
    add("--port", type=_port, metavar="N", help="default: 8420, or the next free one; 0: any")
    add("--no-open", action="store_true", help="do not open a browser")
    add("--read-only", action="store_true", help="show the case, but never change a file")
    options.add_budget(parser)


def run(arguments: argparse.Namespace) -> int:
    import threading
    import webbrowser

    from casewright.studio.server import serve

    def ready(address: str) -> None:
        print(printable(f"The studio for {arguments.path} is at {address}"))
        print("Keep this window open while you work. Press Ctrl-C to stop the studio.", flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with contextlib.suppress(KeyboardInterrupt):
        serve(arguments.path, arguments.port, ready, arguments.read_only, arguments.budget)
    return 0


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a port from 0 to 65535")
    return int(typed)
