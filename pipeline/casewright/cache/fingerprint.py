"""One digest for all the code that shapes a result."""

import glob
import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from casewright.version import VERSION

_PACKAGE = Path(__file__).parent.parent
_LIBRARY_FOLDERS = ("/usr/lib/*-linux-*", "/usr/lib64", "/usr/local/lib", "/opt/homebrew/lib")


@cache
def code_fingerprint() -> bytes:
    parts = [VERSION, sys.version, *_own_files(), *_python_packages(), *_text_engines()]
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).digest()


def _own_files() -> Iterator[str]:
    """Covers all files of the package, so that an edited template or font counts too."""
    for folder, below, names in os.walk(_PACKAGE):
        below[:] = sorted(name for name in below if name != "__pycache__")
        for name in sorted(names):
            status = os.lstat(f"{folder}/{name}")
            yield f"{folder}/{name} {status.st_size} {status.st_mtime_ns}"


def _python_packages() -> list[str]:
    # Folder names hold the versions. importlib.metadata would take longer than a cached run.
    folders = [Path(entry) for entry in sys.path if entry]
    return sorted({found.name for folder in folders for found in folder.glob("*.dist-info")})


def _text_engines() -> list[str]:
    return sorted(
        os.path.realpath(library)
        for folder in _LIBRARY_FOLDERS
        for name in ("pango-1.0", "harfbuzz")
        for library in glob.glob(f"{folder}/lib{name}.*")  # noqa: PTH207 (a wildcard in the folder)
    )
