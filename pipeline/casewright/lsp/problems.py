"""Diagnostics and their fixes, as the protocol has them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lsprotocol import types

from casewright.diagnostics import Diagnostic
from casewright.formatters.common import cell
from casewright.lsp.positions import Point, Positions
from casewright.source.files import Files
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import Search

# While the author types, a proof gets this fraction of the budget.
_WHILE_TYPING = 50


def check_case(file: Path, files: Files, quickly: bool) -> list[Diagnostic]:
    """All that `check` would say of the case in this file."""
    candidate = Search(files=files, lenient=True).candidate(file)
    budget = max(1, candidate.settings.budget // _WHILE_TYPING) if quickly else None
    case = Compilation(candidate, budget=budget)
    case.prove()
    editions = (case.edition(language).own_diagnostics for language in case.languages)
    return [*case.diagnostics, *(each for own in editions for each in own)]


def is_undecided(diagnostic: Diagnostic) -> bool:
    return diagnostic.rule.endswith("undecided")


def as_lsp(diagnostic: Diagnostic, positions: Positions) -> types.Diagnostic:
    is_error = diagnostic.severity == "error"
    span, message = diagnostic.span, diagnostic.message
    if span.sheet:
        message = f"{message} ({cell(span)})"
    return types.Diagnostic(
        positions.range(span),
        f"{message}\n{diagnostic.hint}" if diagnostic.hint else message,
        types.DiagnosticSeverity.Error if is_error else types.DiagnosticSeverity.Warning,
        code=diagnostic.rule,
        source="casewright",
        related_information=[
            types.DiagnosticRelatedInformation(positions.location(label.span), label.message)
            for label in diagnostic.related
        ],
    )


def quick_fixes(
    diagnostics: Iterable[Diagnostic], start: Point, end: Point, positions: Positions
) -> Iterator[types.CodeAction]:
    """The fixes of the problems on the lines from `start` to `end`."""
    for diagnostic in diagnostics:
        first, last = positions.points(diagnostic.span)
        if first[0] <= end[0] and start[0] <= last[0]:
            for fix in diagnostic.fixes:
                if fix.splices:
                    yield types.CodeAction(
                        fix.title,
                        types.CodeActionKind.QuickFix,
                        diagnostics=[as_lsp(diagnostic, positions)],
                        is_preferred=fix.safe,
                        edit=positions.edit(fix.splices),
                    )
