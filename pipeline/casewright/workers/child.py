"""The inside of a worker process, which runs the jobs that its parent sends, one at a time."""

import _thread
import gc
import os
import pickle
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from typing import IO, Any, NoReturn

from casewright.workers.stopping import never_drop_a_stop

# A job is a generator function at the top level of a module. It yields its results as they come.
Job = Callable[..., Iterator[Any]]

_HEADER_SIZE = 8
_SECONDS_TO_TIDY_UP = 2
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

# A job with its arguments, or None to cancel the running one.
_requests: queue.SimpleQueue[tuple[Job, tuple[Any, ...]] | None] = queue.SimpleQueue()


class _Cancelled(BaseException):
    pass


def stop_if_cancelled(*_: object) -> None:
    """A long job calls this between its steps."""
    if not _requests.empty():
        raise _Cancelled


def send(pipe: IO[bytes], message: object) -> None:
    content = pickle.dumps(message)
    pipe.write(len(content).to_bytes(_HEADER_SIZE) + content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises EOFError once the other process has gone."""
    size = int.from_bytes(pipe.read(_HEADER_SIZE))
    content = pipe.read(size)
    if not content or len(content) < size:
        raise EOFError
    return pickle.loads(content)


def serve(request_pipe: int, reply_pipe: int) -> NoReturn:
    """Replies to each job with its results and how it ended, until the parent closes the pipe."""
    try:
        # What a library prints must not get among the replies, or into a command's output.
        os.dup2(2, 1)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, _unwind)
        never_drop_a_stop()
        threading.Thread(target=_listen, args=(request_pipe,), daemon=True).start()
        replies = os.fdopen(reply_pipe, "wb")
        while True:
            if request := _requests.get():
                send(replies, ("end", _run(*request, replies)))
    finally:
        # A forked process must never return into its parent's code.
        os._exit(0)


def _run(job: Job, arguments: tuple[Any, ...], replies: IO[bytes]) -> Exception | None:
    try:
        for result in job(*arguments):
            send(replies, ("result", result))
            stop_if_cancelled()
    except _Cancelled:
        pass
    except Exception as error:
        return _portable(error)
    return None


def _portable(error: Exception) -> Exception:
    """Some exceptions cannot be pickled, and none takes its traceback along."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__}: {error}")
    copy.add_note("".join(traceback.format_exception(error)))
    return copy


def _unwind(*_: object) -> NoReturn:
    """Leaves by an exception, so that the job removes its temporary files."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit()


def _listen(request_pipe: int) -> None:
    """The pipe closes however the parent ends, so no worker outlives it."""
    requests = os.fdopen(request_pipe, "rb")
    try:
        while True:
            _requests.put(receive(requests))
    except EOFError:
        _thread.interrupt_main(signal.SIGTERM)
        _requests.put(None)
        time.sleep(_SECONDS_TO_TIDY_UP)
    finally:
        os._exit(0)
