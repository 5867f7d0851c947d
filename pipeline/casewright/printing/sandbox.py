"""Jinja's sandbox, with limits on the work and memory that a stranger's template may use."""

import sys
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from types import FrameType
from typing import Any

from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

LONGEST_OUTPUT = 20_000_000
MOST_STEPS = 3_000_000
MOST_MEMORY = 200_000_000
_LARGEST_FACTOR = 10_000
_TRUSTED_MODULES = ("casewright.", "jinja2.", "markupsafe", "builtins")
_WIDENING = ("center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # These would make the same sources print differently.
        del self.filters["random"], self.globals["lipsum"]
        for name in self.filters.keys() & _WIDENING:
            self.filters[name] = _with_small_numbers(self.filters[name])

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # pydantic's own methods include some that read files.
        if isinstance(obj, BaseModel) and hasattr(BaseModel, attr):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def is_safe_callable(self, obj: Any) -> bool:
        module = getattr(obj, "__module__", None) or "builtins"
        return module.startswith(_TRUSTED_MODULES) and super().is_safe_callable(obj)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        if getattr(obj, "__name__", None) in _WIDENING:
            _refuse_large(*args, *kwargs.values())
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            if max(abs(left), abs(right)) > 1000:
                raise SecurityError("This power is too large")
        else:
            sizes = [len(side) if hasattr(side, "__len__") else side for side in (left, right)]
            if not any(isinstance(side, float) for side in sizes) and (
                abs(sizes[0] * sizes[1]) > LONGEST_OUTPUT
            ):
                raise SecurityError("This product is too large")
        return super().call_binop(context, operator, left, right)


def _refuse_large(*values: object) -> None:
    if any(isinstance(value, int) and value > _LARGEST_FACTOR for value in values):
        raise SecurityError("This width is too large")


def _with_small_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        _refuse_large(*args[1:], *kwargs.values())
        return function(*args, **kwargs)

    return guarded


@contextmanager
def bounded_work() -> Iterator[None]:
    """Counts steps rather than seconds, so that the verdict is the same on any machine."""
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > MOST_STEPS:
            raise SecurityError("It runs for too long")
        if tracemalloc.get_traced_memory()[0] - before > MOST_MEMORY:
            raise SecurityError("It needs too much memory")
        return count

    tracer, was_tracing = sys.gettrace(), tracemalloc.is_tracing()
    tracemalloc.start()
    before = tracemalloc.get_traced_memory()[0]
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(tracer)
        if not was_tracing:
            tracemalloc.stop()
