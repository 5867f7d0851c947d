"""A repository's files as they were at a commit, in a temporary folder.

Only the files that a case asks for are fetched. Nothing is checked out, so no hook or filter runs.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from casewright.errors import CasewrightError
from casewright.source.limits import LARGEST_FILE
from casewright.source.project import SETTINGS_FILE
from casewright.workflow.git import git
from casewright.workflow.settings import read_settings

_LINK = b"120000"


@dataclass(frozen=True)
class _Blob:
    id: str
    is_link: bool


class Past:
    def __init__(self, repository: Path, commit: str, changed: set[Path], scratch: Path) -> None:
        self.repository = repository
        # A case.yaml at the top is named after this folder.
        self.folder = scratch.resolve() / (repository.name or "repository")
        self._changed = changed
        self._blobs = _blobs(repository, commit)
        self._asked: set[Path] = set()
        (self.folder / ".git").mkdir(parents=True)
        for name, blob in self._blobs.items():
            if blob.is_link:
                self._put(name)
        for name in self._blobs:
            if name.name == SETTINGS_FILE:
                self._put_settings(self.folder / name)

    def then(self, file: Path) -> Path:
        """Where a path of the work tree lies in the temporary folder."""
        return self.folder / file.relative_to(self.repository)

    def now(self, file: Path) -> Path:
        return self.repository / file.relative_to(self.folder)

    def had(self, path: Path) -> bool:
        """Whether this path of the work tree was a file or a folder."""
        name = PurePosixPath(path.relative_to(self.repository).as_posix())
        return name in self._blobs or any(name in each.parents for each in self._blobs)

    def fetch(self, paths: Iterable[Path]) -> bool:
        """Fill in these files or folders of the temporary folder. True if any was new."""
        fetched = False
        for path in paths:
            if path in self._asked or "\0" in str(path):
                continue
            self._asked.add(path)
            real = Path(os.path.realpath(path))
            if real != self.folder and real.is_relative_to(self.folder):
                name = PurePosixPath(real.relative_to(self.folder).as_posix())
                below = () if name in self._blobs else self._below(name)
                for each in below or [name]:
                    fetched |= self._put(each)
        return fetched

    def _put_settings(self, file: Path) -> None:
        """Broken settings count as none, so that the change which mends them can be reviewed."""
        self.fetch([file])
        try:
            read_settings(file.parent)
        except CasewrightError:
            if os.path.realpath(file.parent) == str(file.parent):
                file.unlink()
                file.touch()

    def _below(self, folder: PurePosixPath) -> list[PurePosixPath]:
        return [name for name in self._blobs if folder in name.parents]

    def _put(self, name: PurePosixPath) -> bool:
        target, present, blob = self.folder / name, self.repository / name, self._blobs.get(name)
        # A file that cannot be put back is missing, and the old case says so itself.
        with suppress(OSError, ValueError):
            if os.path.lexists(target) or os.path.realpath(target) != str(target):
                return False
            untouched = self._changed.isdisjoint((present, *present.parents))
            # The work tree has what the commit only points to: large files and submodules.
            copy = untouched and os.path.realpath(present) == str(present) and present.is_file()
            if not (blob or copy):
                return False
            target.parent.mkdir(parents=True, exist_ok=True)
            if blob and blob.is_link:
                target.symlink_to(os.fsdecode(self._content(blob)))
            elif copy and present.stat().st_size <= LARGEST_FILE:
                shutil.copyfile(present, target)
            elif blob:
                target.write_bytes(self._content(blob))
            return os.path.lexists(target)
        return False

    def _content(self, blob: _Blob) -> bytes:
        return git(self.repository, "cat-file", "blob", blob.id)


def _blobs(repository: Path, commit: str) -> dict[PurePosixPath, _Blob]:
    blobs = {}
    for line in git(repository, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        facts, _, path = line.partition(b"\t")
        mode, kind, blob, size = facts.split()
        name = PurePosixPath(os.fsdecode(path))
        plain = not name.is_absolute() and {"..", ".git"}.isdisjoint(name.parts)
        if kind == b"blob" and plain and size.isdigit() and int(size) <= LARGEST_FILE:
            blobs[name] = _Blob(blob.decode(), mode == _LINK)
    return blobs
