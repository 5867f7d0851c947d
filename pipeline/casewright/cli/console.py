"""The terminal: encoding, colour and the progress bar."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from casewright.diagnostics import Diagnostic
from casewright.formatters import as_json, as_text
from casewright.formatters.common import printable_lines
from casewright.workflow.task import Progress


def prepare() -> None:
    """Files and pipes get UTF-8. A console that lacks a character shows a stand-in for it."""
    # A stream that the shell has closed is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="replace")


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    # The old Windows console prints colour codes as text; its successors set these variables.
    capable = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    return sys.stdout.isatty() and capable and os.environ.get("TERM") != "dumb"


def complain(message: str) -> None:
    try:
        print("casewright:", printable_lines(message), file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Drops what a stream could not write, or Python would try again and complain on exit."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show_diagnostics(diagnostics: Sequence[Diagnostic], form: str = "text") -> None:
    if form == "json":
        data = {"diagnostics": [as_json.diagnostic_data(each) for each in diagnostics]}
        print(as_json.dumps(data), end="")
    else:
        print(as_text.render_diagnostics(diagnostics, wants_colour()), end="")


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """Shows a bar on a terminal, once the work has taken half a second."""
    if not sys.stderr.isatty():
        yield None
        return
    with contextlib.ExitStack() as stack:
        bar: Any = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                from tqdm import tqdm

                # Its watcher thread would make forking the workers unsafe.
                tqdm.monitor_interval = 0
                form = "{desc} {percentage:3.0f}% |{bar:30}| {remaining} left"
                bar = stack.enter_context(tqdm(desc=label, bar_format=form, leave=False, delay=0.5))
            bar.total = total
            bar.update(done - bar.n)

        yield show
