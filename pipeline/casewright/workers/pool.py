"""Mapping a function over many items on several cores."""

import gc
import queue
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain
from typing import Any, Generic, TypeVar

from casewright.workers.process import WorkerProcess

Item = TypeVar("Item")
Result = TypeVar("Result")

CAN_FORK = sys.platform == "linux"
_LARGEST_BATCH = 16

# In a worker, what `prepare` returned.
_function: Callable[[Any], Any]


class WorkerPool(ExitStack, Generic[Item, Result]):
    """A context manager that stops its workers on leaving.

    Each worker calls `prepare` once, and applies the function that it returns to its items.
    """

    def __init__(self, size: int, prepare: Callable[[], Callable[[Item], Result]]) -> None:
        super().__init__()
        self._size = size
        self._prepare = prepare
        self._idle: queue.SimpleQueue[WorkerProcess] = queue.SimpleQueue()
        self._unprepared = {WorkerProcess(CAN_FORK) for _ in range(size)}
        # A thread waits for each busy worker. None starts before the last fork.
        self._threads = ThreadPoolExecutor(size)
        for worker in self._unprepared:
            self._idle.put(worker)
            self.callback(worker.close)
        self.callback(self._threads.shutdown, cancel_futures=True)
        for worker in self._unprepared:
            self.callback(worker.stop)

    def map(self, items: Sequence[Item], quick: bool = False) -> Iterator[Result]:
        """Starts on the items at once, and yields their results in order.

        Items that are `quick` to do travel in batches.
        """
        size = max(1, min(_LARGEST_BATCH, len(items) // (8 * self._size))) if quick else 1
        batches = (items[start : start + size] for start in range(0, len(items), size))
        return chain.from_iterable(self._threads.map(self._run, batches))

    def _run(self, batch: Sequence[Item]) -> list[Result]:
        worker = self._idle.get()
        try:
            worker.submit(_apply, batch, self._prepare if worker in self._unprepared else None)
            results = list(worker.results())
            self._unprepared.discard(worker)
            return results
        finally:
            self._idle.put(worker)


def _apply(batch: Sequence[Any], prepare: Callable[[], Any] | None) -> Iterator[Any]:
    global _function
    if prepare:
        # Collecting would touch, and so copy, all that a forking parent had loaded.
        gc.freeze()
        gc.enable()
        _function = prepare()
    return map(_function, batch)
