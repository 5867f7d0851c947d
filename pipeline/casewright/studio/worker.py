"""A worker process: runs the jobs that arrive on standard input, one after the other."""

import os
import pickle
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from casewright.errors import CasewrightError

# A job yields changes to what the studio knows.
Update = dict[str, Any]
Job = Callable[..., Iterator[Update]]

HEADER_SIZE = 8
_SECONDS_TO_TIDY_UP = 2

# A job with its arguments, or None to stop the running one.
_orders: queue.SimpleQueue[tuple[Job, tuple[Any, ...]] | None] = queue.SimpleQueue()


class _Superseded(BaseException):
    pass


def framed(message: object) -> bytes:
    content = pickle.dumps(message)
    return len(content).to_bytes(HEADER_SIZE) + content


def stop_if_superseded(*_: object) -> None:
    """For a long job to call between its steps."""
    if not _orders.empty():
        raise _Superseded


def _listen() -> None:
    with os.fdopen(os.dup(0), "rb") as orders:
        while header := orders.read(HEADER_SIZE):
            _orders.put(pickle.loads(orders.read(int.from_bytes(header))))
    _orders.put((sys.exit, ()))
    time.sleep(_SECONDS_TO_TIDY_UP)
    os._exit(0)


def _answer(answers: BinaryIO, update: Update | None) -> None:
    try:
        answers.write(framed(update))
        answers.flush()
    except OSError:
        os._exit(0)


def _updates(job: Job, arguments: tuple[Any, ...]) -> Iterator[Update]:
    try:
        for update in job(*arguments):
            yield update
            stop_if_superseded()
    except _Superseded:
        pass
    except CasewrightError as error:
        yield {"failure": str(error)}
    except Exception as error:
        if os.environ.get("CASEWRIGHT_DEBUG"):
            traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        yield {"failure": f"Something went wrong inside Casewright ({cause}). Please report it."}


def main() -> None:
    """Answers each job with its updates, and then None."""
    answers = os.fdopen(os.dup(1), "wb")
    # What a library prints must not get among the answers.
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_listen, daemon=True).start()
    while True:
        if order := _orders.get():
            for update in _updates(*order):
                _answer(answers, update)
            _answer(answers, None)
