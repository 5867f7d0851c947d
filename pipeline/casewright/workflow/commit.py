"""A repository's files as they were at a commit, under the paths of its work tree.

Nothing is checked out, so no hook or filter runs.
"""

import errno
import os
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from casewright.source.files import DISK
from casewright.source.lfs import lfs_object_id
from casewright.source.limits import LARGEST_FILE
from casewright.workflow.git import git
from casewright.workflow.symlinks import follow_links, link_target

_LINK_MODE = b"120000"


class _Blob(NamedTuple):
    id: str
    is_link: bool


class Commit:
    """Implements `Files`. `changed` holds all that differs between the commit and the work tree.

    Any other file is read from the disk, which has what a commit only points to: large files
    and submodules.
    """

    def __init__(self, repository: Path, commit: str, changed: set[Path]) -> None:
        self.repository = repository
        self._changed = changed
        self._blobs = _blobs(repository, commit)
        self._contents: dict[str, bytes] = {}
        self._folders: dict[Path, set[str]] = defaultdict(set)
        for path in self._blobs:
            while path != repository and path.name not in self._folders[path.parent]:
                self._folders[path.parent].add(path.name)
                path = path.parent

    def resolve(self, path: Path) -> Path:
        *_, real = follow_links(path.absolute(), self._link_target)
        return real

    def is_file(self, path: Path) -> bool:
        real = self.resolve(path)
        if blob := self._blobs.get(real):
            return not blob.is_link
        return self._unchanged(real) and DISK.is_file(real)

    def is_folder(self, path: Path) -> bool:
        real = self.resolve(path)
        return real in self._folders or (self._unchanged(real) and DISK.is_folder(real))

    def entries(self, folder: Path) -> list[Path]:
        real = self.resolve(folder)
        on_disk = DISK.entries(real) if DISK.is_folder(real) else []
        names = {each.name for each in on_disk if self._unchanged(each)}
        return sorted(folder / name for name in names.union(self._folders.get(real, ())))

    def read(self, file: Path, most: int) -> bytes:
        real = self.resolve(file)
        if self._unchanged(real) and DISK.is_file(real):
            return DISK.read(real, most)
        if real not in self._blobs:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))
        content = self._content(self._blobs[real])
        if (name := lfs_object_id(content)) and DISK.is_file(stored := self._in_lfs_store(name)):
            return DISK.read(stored, most)
        return content[:most]

    def _in_lfs_store(self, name: str) -> Path:
        """Give the place where Git LFS keeps a file that it has fetched."""
        shared = git(self.repository, "rev-parse", "--git-common-dir").rstrip(b"\r\n")
        return self.repository / os.fsdecode(shared) / "lfs/objects" / name[:2] / name[2:4] / name

    def _unchanged(self, path: Path) -> bool:
        return self._changed.isdisjoint((path, *path.parents))

    def _link_target(self, path: Path) -> Path | None:
        if blob := self._blobs.get(path):
            return Path(os.fsdecode(self._content(blob))) if blob.is_link else None
        return link_target(path) if self._unchanged(path) else None

    def _content(self, blob: _Blob) -> bytes:
        if blob.id not in self._contents:
            self._contents[blob.id] = git(self.repository, "cat-file", "blob", blob.id)
        return self._contents[blob.id]


def _blobs(repository: Path, commit: str) -> dict[Path, _Blob]:
    blobs = {}
    for line in git(repository, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        facts, _, path = line.partition(b"\t")
        mode, kind, blob, size = facts.split()
        name = Path(os.fsdecode(path))
        plain = not name.anchor and {"..", ".git"}.isdisjoint(name.parts)
        if kind == b"blob" and plain and size.isdigit() and int(size) <= LARGEST_FILE:
            blobs[repository / name] = _Blob(blob.decode(), mode == _LINK_MODE)
    return blobs
