"""Where authors' files come from: the disk, an editor's unsaved text, or a git commit."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


class Files(Protocol):
    """A read-only file system with absolute paths. It can be pickled, for worker processes."""

    def resolve(self, path: Path) -> Path:
        """Returns the path with symbolic links followed as far as they lead."""

    def is_file(self, path: Path) -> bool: ...

    def is_folder(self, path: Path) -> bool: ...

    def entries(self, folder: Path) -> list[Path]:
        """Lists what lies directly in a folder, sorted. Raises OSError."""

    def read(self, file: Path, most: int) -> bytes:
        """Returns up to `most` bytes of a file. Raises OSError."""


@dataclass(frozen=True)
class Disk:
    def resolve(self, path: Path) -> Path:
        try:
            return Path(os.path.realpath(path))
        except ValueError:
            # No file has a zero byte in its name.
            return path

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on an overlong name)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)  # noqa: PTH112

    def entries(self, folder: Path) -> list[Path]:
        return sorted(folder.iterdir())

    def read(self, file: Path, most: int) -> bytes:
        with file.open("rb") as opened:
            return opened.read(min(most, os.fstat(opened.fileno()).st_size))


DISK = Disk()


class Overlay:
    """Unsaved contents laid over other files. A file need not exist below, nor its folder."""

    def __init__(self, unsaved: Mapping[Path, str | bytes], below: Files = DISK) -> None:
        self._below = below
        self._unsaved = {
            below.resolve(file): text.encode(errors="replace") if isinstance(text, str) else text
            for file, text in unsaved.items()
        }

    def resolve(self, path: Path) -> Path:
        return self._below.resolve(path)

    def is_file(self, path: Path) -> bool:
        return self._below.is_file(path) or self.resolve(path) in self._unsaved

    def is_folder(self, path: Path) -> bool:
        return self._below.is_folder(path) or bool(self._unsaved_in(path))

    def entries(self, folder: Path) -> list[Path]:
        unsaved = self._unsaved_in(folder)
        saved = [] if unsaved and not self._below.is_folder(folder) else self._below.entries(folder)
        return sorted({*saved, *unsaved})

    def read(self, file: Path, most: int) -> bytes:
        content = self._unsaved.get(self.resolve(file))
        return self._below.read(file, most) if content is None else content[:most]

    def _unsaved_in(self, folder: Path) -> set[Path]:
        real = self.resolve(folder)
        inside = (file for file in self._unsaved if real in file.parents)
        return {folder / file.relative_to(real).parts[0] for file in inside}


def exists(files: Files, path: Path) -> bool:
    return files.is_file(path) or files.is_folder(path)


def relative_path(path: Path, start: Path) -> str:
    """Returns the way from `start` to `path` with forward slashes.

    On Windows no way leads to another drive, so such a path is returned whole.
    """
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:
        return path.as_posix()
