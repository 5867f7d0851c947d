"""The exceptions that leave Casewright."""

from collections.abc import Sequence

from casewright.diagnostics import Diagnostic


class CasewrightError(Exception):
    """The work could not be done: no such path, no case found, an unusable option."""


class CaseError(CasewrightError):
    """A case has errors that rule out what was asked."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(tuple(diagnostics))
        self.diagnostics = tuple(diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{each.file}:{each.line}: {each.message}" for each in self.diagnostics)
