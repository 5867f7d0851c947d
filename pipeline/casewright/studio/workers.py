"""The studio's worker processes, driven from its event loop."""

import asyncio
import os
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from casewright.errors import CasewrightError
from casewright.studio.events import Event, Failed
from casewright.workers.child import Job
from casewright.workers.process import WorkerDied, WorkerProcess

_SECONDS_TO_CLOSE = 0.5


class Worker:
    """One warm process. A cancelled job has `patience` seconds to stop before it is replaced."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1)
        self._process: WorkerProcess | None = None
        # The latest job. Its result tells whether the process survived it.
        self._job: asyncio.Future[bool] | None = None
        self._deadline = 0.0
        self._closed = False

    async def run(self, take: Callable[[Event], None], job: Job, *arguments: object) -> None:
        """Hands each of the job's events to `take`. Cancelling this cancels the job."""
        loop = asyncio.get_running_loop()
        events: asyncio.Queue[Event | None] = asyncio.Queue()
        async with self._turn:
            if not await self._is_idle(self._deadline - loop.time()):
                await self._end_process()
            if self._closed:
                # The page may still ask for something while the server stops.
                take(Failed("The studio has stopped."))
                return
            # The server has threads, so it must not fork.
            process = self._process = self._process or WorkerProcess(fork=False)
            process.submit(job, *arguments)
            self._job = loop.run_in_executor(
                self._thread,
                _relay,
                process,
                lambda event: loop.call_soon_threadsafe(events.put_nowait, event),
            )
            self._job.add_done_callback(lambda _: events.put_nowait(None))
            try:
                while event := await events.get():
                    take(event)
            except asyncio.CancelledError:
                process.cancel()
                self._deadline = loop.time() + self._patience
                raise

    async def _is_idle(self, seconds: float) -> bool:
        if (job := self._job) is None:
            return True
        await asyncio.wait([job], timeout=max(seconds, 0))
        return job.done() and job.result()

    async def _end_process(self) -> None:
        process, job = self._process, self._job
        self._process = self._job = None
        if process and job:
            process.kill()
            await asyncio.wait([job])
            process.close()

    async def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.stop()
        await self._is_idle(_SECONDS_TO_CLOSE)
        await self._end_process()
        self._thread.shutdown()


def _relay(process: WorkerProcess, emit: Callable[[Event], object]) -> bool:
    try:
        for event in process.results():
            emit(event)
    except WorkerDied:
        emit(Failed("The work was cut short. Save again to retry."))
        return False
    except CasewrightError as error:
        emit(Failed(str(error)))
    except Exception as error:
        if os.environ.get("CASEWRIGHT_DEBUG"):
            traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        emit(Failed(f"Something went wrong inside Casewright ({cause}). Please report it."))
    return True


@dataclass(frozen=True)
class Workers:
    checker: Worker = field(default_factory=lambda: Worker(patience=0.5))
    # It stops by itself between two cards, and is the slowest to warm up again.
    printer: Worker = field(default_factory=lambda: Worker(patience=8))
    reporter: Worker = field(default_factory=lambda: Worker(patience=2))
    # These two answer the forms. Their jobs are short, and are never cancelled.
    editor: Worker = field(default_factory=lambda: Worker(patience=2))
    previewer: Worker = field(default_factory=lambda: Worker(patience=2))

    async def close(self) -> None:
        await asyncio.gather(*(worker.close() for worker in vars(self).values()))
