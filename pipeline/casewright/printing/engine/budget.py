"""Bounds the work of one job, so that no text, stylesheet or drawing can hang a run.

The bound counts Python function calls, which do not depend on the machine. A generous limit on
processor time stands behind it, for loops that call no function and for work inside Pango.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

LEAST_CALLS = 2_000_000
CALLS_A_BYTE = 100
MOST_CALLS = 30_000_000
LEAST_SECONDS = 12.0
_CALLS_A_SECOND = 500_000
_SECONDS_BETWEEN_LOOKS = 0.25


class OverBudget(BaseException):
    """It is no Exception, because WeasyPrint catches those and carries on."""


class Budget:
    def __init__(self, input_size: Callable[[], int]) -> None:
        """`input_size` gives the bytes that the job has read so far."""
        self.spent = False
        self._input_size = input_size

    @contextmanager
    def enforced(self, count_calls: bool) -> Iterator[None]:
        """Raises OverBudget. Counting slows a job, so our own designs are only timed."""
        done, tracer = threading.Event(), sys.gettrace()
        watchdog = threading.Thread(
            target=self._watch, args=(threading.get_ident(), done), daemon=True
        )
        watchdog.start()
        if count_calls:
            sys.settrace(self._counter())
        try:
            yield
        finally:
            sys.settrace(tracer)
            done.set()
            watchdog.join()
        self.stop_if_spent()

    def stop_if_spent(self) -> None:
        if self.spent:
            raise OverBudget

    def _allowed_calls(self) -> int:
        return min(LEAST_CALLS + CALLS_A_BYTE * self._input_size(), MOST_CALLS)

    def _counter(self) -> Callable[[FrameType, str, object], None]:
        calls, allowed = 0, 0

        def count(frame: FrameType, event: str, argument: object) -> None:
            nonlocal calls, allowed
            calls += 1
            if calls > allowed and calls > (allowed := self._allowed_calls()):
                self.spent = True
                raise OverBudget

        return count

    def _watch(self, thread: int, done: threading.Event) -> None:
        start = time.process_time()
        while not done.wait(_SECONDS_BETWEEN_LOOKS):
            allowed = LEAST_SECONDS + self._allowed_calls() / _CALLS_A_SECOND
            if time.process_time() - start > allowed:
                self.spent = True
                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(thread), ctypes.py_object(OverBudget))
