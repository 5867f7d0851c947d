"""What the studio's jobs report to the server."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.studio.history import Contents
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
    # Whether the pages follow this save though it is not playable.
    is_draft: bool = False
    # Whether it can be played and reported on, once the leads to unwritten cards are left out.
    has_unwritten_cards: bool = False
    # The cases whose PDFs its players also need.
    companions: Sequence[Path] = ()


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
    # The addresses of its articles, or else the bookmarks that lead to it.
    headings: tuple[str, ...]


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[Page, ...]
    cuts_text: bool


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
    # The last stage that they have been through, as in `Task`.
    stage: str
    # The problems that belong to no single case.
    loose: Problems
    # Those that only the company of other cases brings about, by the file that they are in.
    clashes: dict[Path, Problems]


@dataclass(frozen=True)
class Answer:
    """The body of a response."""

    json: bytes


@dataclass(frozen=True)
class Saved:
    contents: Contents


@dataclass(frozen=True)
class Started:
    """A new case has been written."""

    file: Path


@dataclass(frozen=True)
class Outdated:
    """A change was meant for a version of the files that is no longer on disk."""

    message: str


@dataclass(frozen=True)
class Failed:
    message: str


Event = (
    FilesUsed
    | Checked
    | Proved
    | PagesPrinted
    | HtmlMade
    | CasesListed
    | Answer
    | Saved
    | Started
    | Outdated
    | Failed
)
