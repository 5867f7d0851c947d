"""Writing files so that a reader, or a crash, never meets half of one."""

import os
from collections.abc import Mapping
from pathlib import Path

PARTIAL = ".casewright-partial"


def write_atomically(file: Path, content: bytes) -> None:
    write_together({file: content})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replace no file until all are written in full, then replace them in the order given."""
    partials = {file: file.with_name(f".{os.urandom(8).hex()}{PARTIAL}") for file in files}
    try:
        for file, content in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            with partials[file].open("xb") as opened:
                opened.write(content)
        for file, partial in partials.items():
            partial.replace(file)
    finally:
        for partial in partials.values():
            if partial.exists():
                partial.unlink()
