"""Puts off two imports of WeasyPrint's that only unusual fonts and old systems need."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


class _LazyModule(ModuleType):
    """Stands for a module of functions and classes, and imports it when one is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*args: Any, **kwargs: Any) -> Any:
            return getattr(importlib.import_module(self.__name__), name)(*args, **kwargs)

        return call


@contextmanager
def lazy_imports() -> Iterator[None]:
    """Surrounds WeasyPrint's import. Anyone who imports those modules later gets the real ones."""
    lazy = {name: _LazyModule(name) for name in _SELDOM_USED if name not in sys.modules}
    sys.modules.update(lazy)
    try:
        yield
    finally:
        for name in lazy:
            del sys.modules[name]
