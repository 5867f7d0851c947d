"""Open the studio: problems, printed pages, report and player, renewed with every save.

Only this computer can reach it, and it writes nothing into your project.
"""

import argparse
import contextlib
from pathlib import Path

from casewright.formatters.common import printable
from casewright.workflow.discovery import DEFAULT_CASES

HELP = "see problems, pages, report and player live while you write"
EXAMPLES = """\
casewright serve cases/my-case
casewright serve                           everything in cases/
casewright serve --port 9000 --no-open
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    help_text = "a case file, or a folder to search for cases (default: cases)"
    add("path", nargs="?", type=Path, default=DEFAULT_CASES, metavar="PATH", help=help_text)
    add("--port", type=_port, metavar="N", help="default: 8420, or the next free one; 0: any")
    add("--no-open", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    import threading
    import webbrowser

    from casewright.studio.server import serve

    def ready(address: str) -> None:
        print(printable(f"The studio for {arguments.path} is at {address}"))
        print("It follows every save. Press Ctrl-C to stop it.", flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with contextlib.suppress(KeyboardInterrupt):
        serve(arguments.path, arguments.port, ready)
    return 0


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a port from 0 to 65535")
    return int(typed)
