"""A case on its way out, with the means to print it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from casewright.errors import CaseError, CasewrightError
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Printable
from casewright.printing.printed import PdfEngineMissing, Printed
from casewright.workflow.inspection import Inspection
from casewright.workflow.runner import Runner


class NotForThisKind(Exception):
    """The message says what the case lacks."""


@dataclass(frozen=True)
class Source:
    case: Inspection
    runner: Runner
    # Print options that override the project's.
    printing: Mapping[str, Any] = field(default_factory=dict)
    # Where the files will lie, and the URL at which others will find them.
    folder: Path = Path()
    base_url: str | None = None

    @property
    def name(self) -> str:
        return self.case.candidate.name

    def options(self, **fixed: Any) -> PrintOptions:
        chosen = PrintOptions(**{**self.case.candidate.settings.printing, **self.printing, **fixed})
        return replace(chosen, draft=self.case.playable_model().draft)

    def printables(self, options: PrintOptions) -> Sequence[Printable]:
        return self.case.game.printables(self.case.playable_model(), options)

    def print(self, printables: Sequence[Printable], options: PrintOptions) -> Printed:
        """Raises CaseError if, say, a text does not fit."""
        from casewright.printing.render import render

        case, runner = self.case, self.runner
        try:
            printed = render(
                case.playable_model(), printables, options, case.project, runner.memo, runner.jobs
            )
        except PdfEngineMissing as missing:
            raise CasewrightError(str(missing)) from None
        case.add(printed.findings)
        if case.has_errors:
            raise CaseError(case.as_set(case.diagnostics))
        return printed
