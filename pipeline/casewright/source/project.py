"""The folder that a case may read from, and the one door to its files."""

import hashlib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from casewright.diagnostics import Rule
from casewright.diagnostics.lints import LIMIT, SYNTAX
from casewright.diagnostics.wording import nearest
from casewright.source.files import DISK, Files, exists, relative_path
from casewright.source.lfs import lfs_object_id
from casewright.source.limits import LARGEST_FILE, MEGABYTE

SETTINGS_FILE = "casewright.toml"
ABSENT = "absent"


class FileRefused(Exception):
    def __init__(self, rule: Rule, message: str, hint: str) -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message
        self.hint = hint


def is_project(folder: Path, files: Files = DISK) -> bool:
    """Tells whether settings or a repository mark this folder as a project."""
    return exists(files, folder / SETTINGS_FILE) or exists(files, folder / ".git")


def project_root(case_file: Path, files: Files = DISK) -> Path:
    folder = files.resolve(case_file.absolute().parent)
    for above in (folder, *folder.parents):
        if is_project(above, files):
            return above
    return folder.parent


class Project:
    """Reads files for one case, and notes each one, so that a cache knows what the case used."""

    def __init__(self, root: Path, files: Files = DISK) -> None:
        self.root = root
        self.files = files
        # Each path asked for, from the root, with the SHA-256 of its bytes or ABSENT.
        self.used: dict[str, str] = {}
        # Each start of a name that was looked for, from the root, with the files that have it.
        self.searched: dict[str, list[str]] = {}
        # Each folder that was listed, from the root, with the SHA-256 of the names in it.
        self.listed: dict[str, str] = {}
        # The used files that Git LFS has not fetched.
        self.lfs_pointers: set[Path] = set()

    def relative(self, path: Path) -> str:
        return relative_path(path, self.root)

    def as_stored(self, file: Path) -> Path:
        """macOS stores accents in names decomposed, while editors type them composed."""
        name = self.relative(file)
        if name.isascii() or exists(self.files, file):
            return file
        decomposed = self.root / unicodedata.normalize("NFD", name)
        self.used.setdefault(name, ABSENT)
        return decomposed if exists(self.files, decomposed) else file

    def entries(self, folder: Path) -> list[Path]:
        """Lists what is visible in a folder of the project, and notes it."""
        found = [each for each in self._entries(folder) if not each.name.startswith(".")]
        names = ascii([each.name for each in found]).encode()
        self.listed[self.relative(folder)] = hashlib.sha256(names).hexdigest()
        return found

    def _entries(self, folder: Path) -> list[Path]:
        try:
            is_ours = self.files.resolve(folder).is_relative_to(self.root)
            return self.files.entries(folder) if is_ours and self.files.is_folder(folder) else []
        except (OSError, ValueError, RuntimeError):
            return []

    def still_lists(self, listed: Mapping[str, str]) -> bool:
        """Tells whether the folders that an earlier run listed hold the same names."""
        for folder in listed:
            self.entries(self.root / folder)
        return listed.items() <= self.listed.items()

    def files_in(self, folder: str) -> list[str]:
        """The visible files below a folder of the project, as paths from the root."""
        try:
            return sorted(map(self.relative, self._walk(self.root / folder)))
        except (OSError, ValueError, RuntimeError):
            return []

    def files_starting(self, start: str) -> list[str]:
        """List the files of one folder whose paths start so, for files that need not exist."""
        folder, wanted = (self.root / start).parent, unicodedata.normalize("NFC", Path(start).name)
        self.searched[start] = [
            self.relative(each)
            for each in self._entries(folder)
            if unicodedata.normalize("NFC", each.name).startswith(wanted)
            and self.files.is_file(each)
        ]
        return self.searched[start]

    def still_finds(self, searched: Mapping[str, list[str]]) -> bool:
        """Tells whether the searches of an earlier run give the same files."""
        return all(self.files_starting(start) == found for start, found in searched.items())

    def _walk(self, folder: Path) -> Iterator[Path]:
        real = self.files.resolve(folder)
        for entry in self.entries(folder):
            if self.files.is_file(entry):
                yield entry
            # A link to a folder is not followed, since it may lead in a circle.
            elif self.files.is_folder(entry) and self.files.resolve(entry) == real / entry.name:
                yield from self._walk(entry)

    def digest(self, path: str) -> str:
        """Returns the SHA-256 of a file as it is now, or ABSENT."""
        with suppress(FileRefused):
            self.read(path)
        return self.used[self.relative(self.root / path)]

    def still_has(self, digests: Mapping[str, str]) -> bool:
        """Tells whether the files that an earlier run used are unchanged."""
        return all(self.digest(path) == was for path, was in digests.items())

    def read(self, path: str | Path, largest: int = LARGEST_FILE) -> bytes:
        """The bytes at a path from the root. Raises FileRefused."""
        file = self.root / path
        name = self.relative(file)
        self.used[name] = ABSENT
        try:
            real = self.files.resolve(file)
            if not real.is_relative_to(self.root):
                raise FileRefused(
                    SYNTAX, "This path leads out of the project.", "Copy the file into the project."
                )
            if not self.files.is_file(real):
                raise self._no_file(name, real)
            content = self.files.read(real, largest + 1)
            if len(content) > largest:
                size = f"{largest // MEGABYTE} MB"
                raise FileRefused(LIMIT, f"{name} is larger than {size}.", "Make it smaller.")
        except (OSError, ValueError, RuntimeError) as error:
            raise FileRefused(
                SYNTAX, f"{name} cannot be read.", "Check its permissions."
            ) from error
        self.used[name] = hashlib.sha256(content).hexdigest()
        if lfs_object_id(content):
            self.lfs_pointers.add(file)
            hint = "Fetch it with `git lfs pull`. In a GitHub workflow, check out with `lfs: true`."
            raise FileRefused(SYNTAX, f"{name} is only a Git LFS pointer to the real file.", hint)
        return content

    def _no_file(self, name: str, real: Path) -> FileRefused:
        if self.files.is_folder(real):
            return FileRefused(SYNTAX, f"{name} is a folder.", "Name a file in it.")
        if not name.isprintable():
            hint = (
                "Write folders with /, since in double quotes a backslash changes the next letter."
            )
            return FileRefused(SYNTAX, f"There is no file {name!r}.", hint)
        beside = self.files.entries(real.parent) if self.files.is_folder(real.parent) else []
        guess = nearest(real.name, [each.name for each in beside])
        hint = "Check its name. A path starts from the folder of the file that holds it."
        if guess:
            hint = f"Did you mean {guess}, in the same folder?"
        return FileRefused(SYNTAX, f"There is no file {name}.", hint)
