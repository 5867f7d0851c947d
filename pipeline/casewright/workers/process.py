"""A worker process as its parent sees it."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from casewright.errors import CasewrightError
from casewright.workers.child import Job, receive, send, serve

# Unlike multiprocessing's spawn, this neither runs the host's script again nor imports from the
# author's folder. The parent's import path follows as arguments.
_SPAWN = (
    "import os, sys; sys.path += sys.argv[1:]; "
    "from casewright.workers.child import serve; serve(os.dup(0), os.dup(1))"
)
# A forked worker closes these, or its siblings would not notice the parent's end.
_parent_pipes: set[int] = set()


class WorkerDied(CasewrightError):
    def __init__(self) -> None:
        super().__init__(
            "A worker process was killed or has crashed, perhaps for lack of memory. "
            "Try again, or use less memory with --jobs 1."
        )


class WorkerProcess:
    """Forking is quick, but is safe only on Linux and before the parent starts threads."""

    def __init__(self, fork: bool) -> None:
        child_requests, requests = os.pipe()
        replies, child_replies = os.pipe()
        _parent_pipes.update((requests, replies))
        self._requests: IO[bytes] = os.fdopen(requests, "wb")
        self._replies: IO[bytes] = os.fdopen(replies, "rb")
        self._spawned: subprocess.Popen[bytes] | None = None
        if fork:
            self._pid = os.fork()
            if self._pid == 0:
                for pipe in _parent_pipes:
                    os.close(pipe)
                serve(child_requests, child_replies)
        else:
            path = [each for each in sys.path if Path(each).absolute() != Path.cwd()]
            command = [sys.executable, "-P", "-c", _SPAWN, *path]
            # In a session of its own, it does not get the terminal's Ctrl-C while it starts.
            self._spawned = subprocess.Popen(
                command, stdin=child_requests, stdout=child_replies, start_new_session=True
            )
        os.close(child_requests)
        os.close(child_replies)

    def submit(self, job: Job, *arguments: object) -> None:
        self._send((job, arguments))

    def cancel(self) -> None:
        """Asks the running job to end at its next step."""
        self._send(None)

    def _send(self, request: object) -> None:
        # If the process has gone, `results` says so.
        with suppress(OSError):
            send(self._requests, request)

    def results(self) -> Iterator[Any]:
        """Waits for each result of the submitted job. Raises what the job raises, or WorkerDied."""
        while True:
            try:
                kind, value = receive(self._replies)
            except EOFError:
                raise WorkerDied from None
            if kind == "result":
                yield value
            elif value:
                raise value
            else:
                return

    def stop(self) -> None:
        """Has the process tidy up and end, even in the middle of a job."""
        if not self._requests.closed:
            _parent_pipes.discard(self._requests.fileno())
            with suppress(OSError):
                self._requests.close()

    def kill(self) -> None:
        if self._spawned:
            self._spawned.kill()
        else:
            os.kill(self._pid, signal.SIGKILL)

    def close(self) -> None:
        """Stops the process and waits for its end."""
        self.stop()
        if self._spawned:
            self._spawned.wait()
        else:
            with suppress(ChildProcessError):
                os.waitpid(self._pid, 0)
        _parent_pipes.discard(self._replies.fileno())
        self._replies.close()
