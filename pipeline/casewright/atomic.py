"""Writing files so that a reader, or a crash, never meets half of one."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

PARTIAL = ".casewright-partial"


def write_atomically(file: Path, content: bytes) -> None:
    write_together({file: content})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write all of the files or none. An OSError has the file that failed as its `filename`.

    No file is replaced until all are written in full. If one then cannot be replaced, as on
    Windows while it is open, those before it are put back.
    """
    with contextlib.ExitStack() as tidy, contextlib.ExitStack() as undo:

        def scratch_beside(file: Path) -> Path:
            scratch = file.with_name(f".{os.urandom(8).hex()}{PARTIAL}")
            tidy.callback(_remove, scratch)
            return scratch

        partials = {file: scratch_beside(file) for file in files}
        for file, content in files.items():
            with _blaming(file):
                file.parent.mkdir(parents=True, exist_ok=True)
                with partials[file].open("xb") as opened:
                    opened.write(content)
        for number, (file, partial) in enumerate(partials.items(), 1):
            with _blaming(file):
                # Nothing can fail after the last file, so it needs no backup.
                needs_backup = number < len(files) and os.path.lexists(file)
                backup = _backed_up(file, scratch_beside(file)) if needs_backup else None
                partial.replace(file)
            undo.callback(_put_back, file, backup)
        undo.pop_all()


@contextlib.contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = str(file), None
        raise


def _backed_up(file: Path, backup: Path) -> Path:
    try:
        os.link(file, backup, follow_symlinks=False)
    except (OSError, NotImplementedError):
        import shutil

        shutil.copy2(file, backup, follow_symlinks=False)
    return backup


def _put_back(file: Path, backup: Path | None) -> None:
    with contextlib.suppress(OSError):
        if backup:
            backup.replace(file)
        else:
            file.unlink()


def _remove(file: Path) -> None:
    with contextlib.suppress(OSError):
        file.unlink()
