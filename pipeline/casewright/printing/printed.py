"""The result of printing a case, and the error for a missing PDF engine."""

from dataclasses import dataclass, field

from casewright.diagnostics import Finding
from casewright.errors import CasewrightError


class PdfEngineMissing(CasewrightError):
    """Pango is not installed. The message says how to get it."""


@dataclass(frozen=True)
class PrintedPage:
    # The ids of the cards on it, or the id of its section. Empty for an inserted page.
    holds: tuple[str, ...]
    # Equal digests mean pages that look the same.
    digest: str


@dataclass
class Printed:
    # Each of these three is keyed by the PDF's file name.
    files: dict[str, bytes] = field(default_factory=dict)
    # In reading order, also for a booklet.
    pages: dict[str, list[PrintedPage]] = field(default_factory=dict)
    # The digest of each card or section by its id, wherever it falls on the sheets.
    parts: dict[str, dict[str, str]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
