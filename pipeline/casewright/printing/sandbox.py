"""Jinja's sandbox, with limits on the work and memory that a stranger's template may use."""

import math
import re
import sys
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from functools import wraps
from types import FrameType
from typing import Any

from jinja2 import Template
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from casewright.catalogue.phrase import Phrase

LONGEST_OUTPUT = 20_000_000
MOST_STEPS = 3_000_000
MOST_MEMORY = 200_000_000
_LARGEST_WIDTH = 1_000_000
_WIDE_FIELD = re.compile(r"[%:][^a-zA-Z%:}]{0,9}[0-9]{7}")
_TOO_LARGE = "It would make something too large"
_TRUSTED_MODULES = ("casewright.", "jinja2.", "markupsafe", "builtins")
_GROWING = {
    *("center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice", "to_bytes"),
    *("format", "format_map", "join", "replace", "translate", "wordwrap", "round"),
}


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # The templates that each has included or imported so far.
        self._uses: dict[str | None, set[str]] = defaultdict(set)
        # These would make the same sources print differently.
        del self.filters["random"], self.globals["lipsum"]
        for name in self.filters.keys() & _GROWING:
            self.filters[name] = _guarded(name, self.filters[name])

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> Template:
        self._uses[parent].add(str(name))
        return super().get_template(name, parent, globals)

    def parts_of(self, name: str) -> set[str]:
        """Returns the names of a rendered template and of all that it included or imported."""
        return {name}.union(*map(self.parts_of, self._uses[name]))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # pydantic's own methods include some that read files.
        if isinstance(obj, BaseModel) and hasattr(BaseModel, attr):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        # A label's own `format` is safe, and knows its plural forms.
        if getattr(value, "__func__", None) is Phrase.format:
            return None
        return super().wrap_str_format(value)

    def is_safe_callable(self, obj: Any) -> bool:
        module = getattr(obj, "__module__", None) or "builtins"
        return module.startswith(_TRUSTED_MODULES) and super().is_safe_callable(obj)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (name := getattr(obj, "__name__", "")) in _GROWING:
            method = getattr(obj, "__wrapped__", obj)
            _refuse_growth(name, getattr(method, "__self__", ""), *args, *kwargs.values())
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%":
            _refuse_growth("format", left, *(right if isinstance(right, tuple) else ()))
        elif operator == "**":
            if abs(left) > _LARGEST_WIDTH or abs(right) > 100:
                raise SecurityError(_TOO_LARGE)
        elif isinstance(left, Sized) or isinstance(right, Sized):
            sizes = [len(side) if isinstance(side, Sized) else side for side in (left, right)]
            if sizes[0] * sizes[1] > LONGEST_OUTPUT:
                raise SecurityError(_TOO_LARGE)
        elif abs(left * right) > 10**100:
            raise SecurityError(_TOO_LARGE)
        return super().call_binop(context, operator, left, right)


def _refuse_growth(name: str, *values: object) -> None:
    """Refuses an operation that would build something huge in a single step."""
    lengths = sorted(len(value) for value in values if isinstance(value, Sized))
    if (
        math.prod(lengths[-2:]) > 10 * LONGEST_OUTPUT
        or any(isinstance(value, int) and value > _LARGEST_WIDTH for value in values[1:])
        or ("format" in name and any(_WIDE_FIELD.search(str(value)) for value in values[:1]))
    ):
        raise SecurityError(_TOO_LARGE)


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        own = args[1:] if hasattr(function, "jinja_pass_arg") else args
        _refuse_growth(name, *own, *kwargs.values())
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
