"""The folder that a case may read from, and the one door to its files."""

import hashlib
import os
from pathlib import Path

from casewright.diagnostics import Rule
from casewright.diagnostics.rules import LIMIT, SYNTAX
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
                raise FileRefused(SYNTAX, f"There is no file {name}.", "Check its name and folder.")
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
