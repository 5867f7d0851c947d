"""The result of a run over many cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from casewright.diagnostics import Diagnostic
from casewright.workflow.outcome import Ignored


@dataclass(frozen=True)
class CaseResult:
    name: str
    file: Path
    # None if the file is too broken to tell.
    kind: str | None
    draft: bool
    diagnostics: tuple[Diagnostic, ...]
    # The files that a build wrote, or found up to date.
    outputs: tuple[Path, ...] = ()
    # The cases whose PDFs its players also need, such as a mission's city.
    companions: tuple[Path, ...] = ()
    # The editions that a check has found, each with those of the `diagnostics` that are its own.
    editions: Mapping[str, tuple[Diagnostic, ...]] = field(default_factory=dict, hash=False)
    # None if the case cannot be read.
    title: str | None = None
    # The title of each of the `editions` that can be read.
    edition_titles: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Result:
    cases: tuple[CaseResult, ...]
    # Those of all cases and of stray files. A fault in a shared city stands once.
    diagnostics: tuple[Diagnostic, ...]
    strict: bool = False
    excluded: tuple[Path, ...] = ()
    ignored: tuple[Ignored, ...] = ()
    # The warnings that a `casewright.toml` turns off.
    rules_off: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not any(self.fails_on(each) for each in self.diagnostics)

    def fails_on(self, diagnostic: Diagnostic) -> bool:
        return self.strict or diagnostic.severity == "error"
