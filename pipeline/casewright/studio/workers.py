"""The server's side of the worker processes."""

import asyncio
import contextlib
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass, field

from casewright.studio.worker import HEADER_SIZE, Job, Update, framed

# A fresh interpreter, since forking a server with threads is unsafe. -P keeps a file in the
# author's folder from being imported.
_COMMAND = (sys.executable, "-P", "-c", "from casewright.studio.worker import main; main()")


class _Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.updates: asyncio.Queue[Update | None] = asyncio.Queue()
        self.idle = asyncio.Event()
        self.idle.set()
        self._listening = asyncio.create_task(self._listen())

    @property
    def alive(self) -> bool:
        return not self._listening.done()

    def send(self, order: object) -> None:
        assert self.process.stdin
        if self.alive:
            self.process.stdin.write(framed(order))

    async def _listen(self) -> None:
        assert self.process.stdout
        read = self.process.stdout.readexactly
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                update = pickle.loads(await read(int.from_bytes(await read(HEADER_SIZE))))
                self.updates.put_nowait(update)
                if update is None:
                    self.idle.set()
        self.updates.put_nowait({"failure": "The work was cut short. Save again to retry."})
        self.updates.put_nowait(None)
        self.idle.set()

    async def end(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        await self._listening


class Worker:
    """One warm process. An abandoned job has `patience` seconds to stop before it is replaced."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._turn = asyncio.Lock()
        self._process: _Process | None = None
        self._deadline = 0.0

    async def run(self, take: Callable[[Update], None], job: Job, *arguments: object) -> None:
        """Hands each of the job's updates to `take`. Cancelling this abandons the job."""
        async with self._turn:
            process = await self._ready()
            process.updates = asyncio.Queue()
            process.idle.clear()
            process.send((job, arguments))
            try:
                while (update := await process.updates.get()) is not None:
                    take(update)
            except asyncio.CancelledError:
                process.send(None)
                self._deadline = asyncio.get_running_loop().time() + self._patience
                raise

    async def _ready(self) -> _Process:
        if self._process:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(self._deadline):
                    await self._process.idle.wait()
            if self._process.idle.is_set() and self._process.alive:
                return self._process
            await self._process.end()
        pipe = asyncio.subprocess.PIPE
        # In a session of its own, it does not get the terminal's Ctrl-C.
        started = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=pipe, stdout=pipe, start_new_session=True
        )
        self._process = _Process(started)
        return self._process

    async def close(self) -> None:
        if running := self._process:
            running.send(None)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(running.idle.wait(), 0.5)
            await running.end()


@dataclass(frozen=True)
class Workers:
    checker: Worker = field(default_factory=lambda: Worker(patience=0.5))
    # It stops by itself between two cards, and is the slowest to warm up again.
    printer: Worker = field(default_factory=lambda: Worker(patience=8))
    reporter: Worker = field(default_factory=lambda: Worker(patience=2))

    async def close(self) -> None:
        await asyncio.gather(self.checker.close(), self.printer.close(), self.reporter.close())
