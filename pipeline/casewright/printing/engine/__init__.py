"""Everything that touches WeasyPrint. Call `load` before importing a module from here."""

import contextlib
import importlib
import io
import os
import shutil
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from casewright.printing.printed import PdfEngineMissing
from casewright.printing.rendered import RenderedJob
from casewright.source.collector import long_lived

# Under any other version, `public_api` takes the place of `internals`.
TESTED_VERSION = "70.0"

_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-x86_64-pango  (in an MSYS2 shell)",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
# Homebrew on Apple silicon, Homebrew on Intel, and MacPorts.
_MAC_PREFIXES = ("/opt/homebrew", "/usr/local", "/opt/local")
_SCRATCH_PREFIX = "casewright-fonts-"
_A_WEEK = 7 * 24 * 60 * 60


def load() -> None:
    """Imports WeasyPrint, or raises PdfEngineMissing."""
    if "weasyprint" in sys.modules:
        return
    if (conda_libraries := Path(sys.prefix, "Library", "bin")).is_dir():
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(conda_libraries))
    try:
        # It prints advice of its own when Pango is absent, and warns of a system without fonts.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            long_lived(),
            _library_search(),
        ):
            importlib.import_module("weasyprint")
    except OSError as error:
        raise PdfEngineMissing(_advice()) from error


def is_tested_version() -> bool:
    load()
    return bool(sys.modules["weasyprint"].__version__ == TESTED_VERSION)


def shared_fonts(results: Sequence[RenderedJob]) -> dict[str, bytes]:
    """Returns the PDF objects of the fonts that the jobs refer to but do not hold themselves."""
    if not is_tested_version():
        return {}
    from casewright.printing.engine.internals import embedded_fonts

    return embedded_fonts(results)


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """Makes a temporary folder for fonts, which Pango reads only from files.

    Windows cannot delete a font while it is mapped, so a later run removes what is left behind.
    """
    for old in Path(tempfile.gettempdir()).glob(f"{_SCRATCH_PREFIX}*"):
        with contextlib.suppress(OSError):
            if old.lstat().st_mtime < time.time() - _A_WEEK:
                shutil.rmtree(old, ignore_errors=True)
    folder = tempfile.mkdtemp(prefix=_SCRATCH_PREFIX)
    try:
        yield Path(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _advice() -> str:
    if sys.platform == "darwin" and (found := _mac_library("pango-1.0")):
        return (
            f"Printing needs the Pango library. It is at {found}, but this Python cannot load it. "
            "Check that both are made for the same processor, or use Homebrew's Python."
        )
    command = _INSTALL.get(sys.platform, _DEBIAN)
    return f"Printing needs the Pango library, which is not installed. Install it with: {command}"


def _mac_library(name: str) -> str | None:
    # A conda environment keeps its libraries beside its Python.
    prefixes = filter(None, (sys.prefix, os.environ.get("HOMEBREW_PREFIX"), *_MAC_PREFIXES))
    files = (Path(prefix, "lib", f"lib{name}.dylib") for prefix in prefixes)
    return next((str(file) for file in files if file.is_file()), None)


@contextlib.contextmanager
def _library_search() -> Iterator[None]:
    """Changes how cffi looks for a library by name, while WeasyPrint is imported.

    On Linux the search would run ldconfig, the compiler and the linker for each Windows name,
    though the true name that follows loads without one. On macOS, only Homebrew's own Python
    looks in Homebrew's folder.
    """
    import ctypes.util

    search = ctypes.util.find_library
    replacements = {
        "linux": lambda name: None,
        "darwin": lambda name: search(name) or _mac_library(name),
    }
    ctypes.util.find_library = replacements.get(sys.platform, search)
    try:
        yield
    finally:
        ctypes.util.find_library = search
