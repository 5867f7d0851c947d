"""What `diff` finds, as plain data."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from casewright.diagnostics import Diagnostic
from casewright.proof.solution import Verdict


@dataclass(frozen=True)
class ValueChange:
    key: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class PartChange:
    noun: str
    key: str
    change: Literal["added", "removed", "changed"]
    spoiler: bool
    values: tuple[ValueChange, ...]
    cards: tuple[str, ...] = ()
    # The one of its `values` that gave it another key: a new number, address, name or id.
    key_change: ValueChange | None = None

    @property
    def name(self) -> str:
        return f"{self.noun} {self.key}".strip()


@dataclass(frozen=True)
class Solvability:
    """Whether one version of a case is playable, and what its proof says."""

    # See `Compilation.playable`.
    playable: bool
    # None if it is not playable, or of a kind that has nothing to solve.
    verdict: Verdict | None = None
    length: int | None = None
    optimal: bool = False
    length_text: str = ""


@dataclass(frozen=True)
class FileReprint:
    name: str
    # Counted from 1 in the new file: those that hold a changed card, and all other new ones.
    pages: tuple[int, ...]
    cards: tuple[str, ...]
    # The part of `pages` that printing `cards` does not make up for.
    other_pages: tuple[int, ...]
    page_count: int
    page_count_before: int


@dataclass(frozen=True)
class Reprint:
    # Without the PDF engine, the cards are those whose content differs, and no page is known.
    source: Literal["pdf", "content"]
    cards: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    files: tuple[FileReprint, ...] = ()


@dataclass
class CaseChange:
    name: str
    kind: str | None
    # Both are paths in the work tree. The file of a removed case is where it was.
    file: Path
    file_before: Path | None
    before: Solvability | None
    after: Solvability | None
    # None if a version is missing, or could not be read in full.
    parts: list[PartChange] | None = None
    # The changed files that it uses, now or before.
    files: list[Path] = field(default_factory=list)
    newly_unreachable: list[str] = field(default_factory=list)
    reachable_again: list[str] = field(default_factory=list)
    new_diagnostics: list[Diagnostic] = field(default_factory=list)
    mended: list[Diagnostic] = field(default_factory=list)
    reprint: Reprint | None = None
    # The cases, from the project's folder, whose PDFs its players now need and did not before.
    other_pdfs: list[str] = field(default_factory=list)
    # The files that Git LFS has not fetched for one of the versions. Then little can be compared.
    lfs_pointers: list[Path] = field(default_factory=list)
    # The language of the edition that this is about, or None for the original.
    edition: str | None = None

    @property
    def change(self) -> Literal["added", "removed", "renamed", "changed"]:
        if self.before is None or self.after is None:
            return "removed" if self.before else "added"
        return "changed" if self.file == self.file_before else "renamed"


@dataclass(frozen=True)
class SettingsChange:
    file: Path
    values: tuple[ValueChange, ...]
    # The YAML files that a check passes over and did not before, and the other way round.
    newly_excluded: tuple[Path, ...]
    included_again: tuple[Path, ...]


@dataclass(frozen=True)
class Comparison:
    ref: str
    commit: str
    cases: tuple[CaseChange, ...]
    settings: tuple[SettingsChange, ...] = ()
