"""The result of an export."""

from dataclasses import dataclass
from pathlib import Path

from casewright.diagnostics import Diagnostic


@dataclass(frozen=True)
class CaseExport:
    """With no `path`, and neither `skipped` nor `refused`, the case has errors."""

    name: str
    # The zip or the folder, and the names of the files in a folder.
    path: Path | None = None
    files: tuple[str, ...] = ()
    # Why this kind of case has no such export.
    skipped: str | None = None
    # Why it could not be written, such as a file in the way.
    refused: str | None = None


@dataclass(frozen=True)
class Export:
    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    cases: tuple[CaseExport, ...]
