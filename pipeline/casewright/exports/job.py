"""A compiled case together with the options of its export."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from casewright.errors import CaseError
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Printable
from casewright.printing.printed import Printed
from casewright.workflow.compilation import Compilation


class NotForThisKind(Exception):
    """This export does not apply to the case. The message says what the case lacks."""


@dataclass(frozen=True)
class ExportJob:
    case: Compilation
    # Print options that override the project's.
    printing: Mapping[str, Any] = field(default_factory=dict)
    # Where the files will lie, and the URL at which others will find them.
    folder: Path = Path()
    base_url: str | None = None

    @property
    def name(self) -> str:
        return self.case.candidate.name

    def options(self, **fixed: Any) -> PrintOptions:
        return self.case.print_options(**{**self.printing, **fixed})

    def printables(self, options: PrintOptions) -> Sequence[Printable]:
        self.case.playable_case()
        return self.case.printables(options)

    def print(self, printables: Sequence[Printable], options: PrintOptions) -> Printed:
        """Raises CaseError if, say, a text does not fit."""
        printed = self.case.render(printables, options)
        if self.case.has_errors:
            raise CaseError(self.case.diagnostics)
        return printed
