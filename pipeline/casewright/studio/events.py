"""What the studio's jobs report to the server."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.studio.problems import Problems
from casewright.workflow.result import CaseResult


@dataclass(frozen=True)
class FilesUsed:
    """The case depends on these files and folders, so they must be watched."""

    paths: Sequence[Path]


@dataclass(frozen=True)
class Checked:
    problems: Problems
    playable: bool
    # Both are None if the case cannot be read.
    title: str | None
    has_player: bool | None


@dataclass(frozen=True)
class Proved:
    problems: Problems
    # The summary and the table of a shortest route.
    route: tuple[str, Sequence[Sequence[str]]] | None = None


@dataclass(frozen=True)
class Page:
    # The same for as long as the page looks the same.
    key: str
    holds: tuple[str, ...]
    width: float
    height: float


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[Page, ...]


@dataclass(frozen=True)
class PagesPrinted:
    problems: Problems
    # None if the case has errors and the earlier pages are to stay.
    pdfs: dict[str, Pdf] | None = None
    despite_errors: bool = False


@dataclass(frozen=True)
class HtmlMade:
    content: bytes


@dataclass(frozen=True)
class CasesListed:
    cases: Sequence[CaseResult]
    proved: bool
    # The problems that belong to no single case.
    loose: Problems


@dataclass(frozen=True)
class Failed:
    message: str


Event = FilesUsed | Checked | Proved | PagesPrinted | HtmlMade | CasesListed | Failed
