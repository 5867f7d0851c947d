"""Replacing an author's files: all of them or none, and only as they were when they were read."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock

from casewright.atomic import PARTIAL
from casewright.edit.refusal import EditRefused, FileChanged

_SAVING = Lock()


def save_together(files: Mapping[Path, tuple[bytes, bytes]]) -> None:
    """Takes each file's bytes as they were read and as they are to be."""
    # The file behind a symbolic link is replaced, so that the link stays.
    real = {file.resolve(): contents for file, contents in files.items()}
    spare: list[Path] = []
    replaced: list[Path] = []
    with _SAVING:
        try:
            # With the old bytes set aside first, going back needs no more room on the disk.
            copies = {}
            for file, contents in real.items():
                _check(file, contents[0])
                copies[file] = [_beside(file, content, spare) for content in contents]
            for file, (before, _) in real.items():
                _check(file, before)
            for file, (_, new) in copies.items():
                new.replace(file)
                replaced.append(file)
        except BaseException as error:
            for each in replaced:
                spare.remove(copies[each][0])
                copies[each][0].replace(each)
            if not isinstance(error, OSError):
                raise
            raise EditRefused(
                f"{file.name} cannot be written ({error.strerror}), so nothing was saved. "
                "If another program has it open, close it there."
            ) from error
        finally:
            for each in spare:
                each.unlink(missing_ok=True)


def _check(file: Path, before: bytes) -> None:
    if not file.is_file() or file.read_bytes() != before:
        raise FileChanged(file.name)
    if not os.access(file, os.W_OK) or not file.stat().st_mode & 0o222:
        raise EditRefused(f"{file.name} is read-only, so nothing was saved. Allow writing to it.")


def _beside(file: Path, content: bytes, spare: list[Path]) -> Path:
    """Writes a hidden file with the permissions and the owner of `file`."""
    copy = file.with_name(f".{os.urandom(8).hex()}{PARTIAL}")
    spare.append(copy)
    with copy.open("xb") as opened:
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(copy, file.stat().st_uid, file.stat().st_gid)
        shutil.copymode(file, copy)
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())
    return copy
