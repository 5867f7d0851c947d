"""The folder that a case may read from, and the one door to its files."""

import hashlib
import os
import unicodedata
from pathlib import Path

from casewright.diagnostics import Rule
from casewright.diagnostics.lints import LIMIT, SYNTAX
from casewright.diagnostics.wording import nearest
from casewright.source.limits import LARGEST_FILE, MEGABYTE

SETTINGS_FILE = "casewright.toml"
ABSENT = "absent"


class FileRefused(Exception):
    def __init__(self, rule: Rule, message: str, hint: str) -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message
        self.hint = hint


def project_root(case_file: Path) -> Path:
    folder = case_file.absolute().parent.resolve()
    for above in (folder, *folder.parents):
        if (above / SETTINGS_FILE).exists() or (above / ".git").exists():
            return above
    return folder.parent


class Project:
    """Reads files for one case, and notes each one, so that a cache knows what the case used."""

    def __init__(self, root: Path) -> None:
        self.root = root
        # Each path asked for, from the root, with the SHA-256 of its bytes or ABSENT.
        self.used: dict[str, str] = {}

    def relative(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def as_stored(self, file: Path) -> Path:
        """macOS stores accents in names decomposed, while editors type them composed."""
        name = self.relative(file)
        if name.isascii() or os.path.lexists(file):
            return file
        decomposed = self.root / unicodedata.normalize("NFD", name)
        self.used.setdefault(name, ABSENT)
        return decomposed if os.path.lexists(decomposed) else file

    def files_in(self, folder: str) -> list[str]:
        """The visible files below a folder of the project, as paths from the root."""
        try:
            if not (self.root / folder).resolve().is_relative_to(self.root):
                return []
            found = [each for each in (self.root / folder).rglob("*") if each.is_file()]
        except (OSError, ValueError, RuntimeError):
            return []
        inner = (each.relative_to(self.root / folder) for each in found)
        visible = (each for each in inner if not any(part.startswith(".") for part in each.parts))
        return sorted(self.relative(self.root / folder / each) for each in visible)

    def read(self, path: str | Path, largest: int = LARGEST_FILE) -> bytes:
        """The bytes at a path from the root. Raises FileRefused."""
        file = self.root / path
        name = self.relative(file)
        self.used[name] = ABSENT
        try:
            real = file.resolve()
            if not real.is_relative_to(self.root):
                raise FileRefused(
                    SYNTAX, "This path leads out of the project.", "Copy the file into the project."
                )
            if not real.is_file():
                raise _no_file(name, real)
            if real.stat().st_size > largest:
                size = f"{largest // MEGABYTE} MB"
                raise FileRefused(LIMIT, f"{name} is larger than {size}.", "Make it smaller.")
            content = real.read_bytes()
        except (OSError, ValueError, RuntimeError) as error:
            raise FileRefused(
                SYNTAX, f"{name} cannot be read.", "Check its permissions."
            ) from error
        self.used[name] = hashlib.sha256(content).hexdigest()
        return content


def _no_file(name: str, real: Path) -> FileRefused:
    if real.is_dir():
        return FileRefused(SYNTAX, f"{name} is a folder.", "Name a file in it.")
    if not name.isprintable():
        hint = "Write folders with /, since in double quotes a backslash changes the next letter."
        return FileRefused(SYNTAX, f"There is no file {name!r}.", hint)
    guess = nearest(real.name, sorted(each.name for each in real.parent.glob("*")))
    hint = "Check its name. A path starts from the folder of the file that holds it."
    return FileRefused(
        SYNTAX, f"There is no file {name}.", f"Did you mean {guess}?" if guess else hint
    )
