"""Everything that touches WeasyPrint. Call `load` before importing a module from here.

These modules reach below WeasyPrint's public interface, which is why its version is pinned.
"""

import contextlib
import importlib
import io
import sys
import warnings
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from casewright.printing.printed import PdfEngineMissing
from casewright.source.collector import collector_paused

_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-x86_64-pango  (in an MSYS2 shell)",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
# A third of WeasyPrint's import, though only unusual fonts and old systems need them.
_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


def load() -> None:
    """Raises PdfEngineMissing."""
    if "weasyprint" in sys.modules:
        return
    try:
        # It prints advice of its own when Pango is absent, and warns of a system without fonts.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            collector_paused(),
            _imports_put_off(),
            _no_library_search(),
        ):
            importlib.import_module("weasyprint")
    except OSError as error:
        command = _INSTALL.get(sys.platform, _DEBIAN)
        raise PdfEngineMissing(
            f"Printing needs the Pango library, which is not installed. Install it with: {command}"
        ) from error


class _LateModule(ModuleType):
    """Stands for a module of functions and classes, and imports it when one is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*args: Any, **kwargs: Any) -> Any:
            return getattr(importlib.import_module(self.__name__), name)(*args, **kwargs)

        return call


@contextlib.contextmanager
def _imports_put_off() -> Iterator[None]:
    late = {name: _LateModule(name) for name in _SELDOM_USED if name not in sys.modules}
    sys.modules.update(late)
    try:
        yield
    finally:
        for name in late:
            del sys.modules[name]


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries each library's Windows name first, and for each, cffi would run ldconfig,
    the compiler and the linker. On Linux the true name that follows loads without a search."""
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search
