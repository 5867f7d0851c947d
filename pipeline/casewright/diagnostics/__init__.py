"""What can be wrong with a case, and where."""

from casewright.diagnostics.diagnostic import Diagnostic, Label, Span
from casewright.diagnostics.finding import Finding, KeyPath, Missing, Related
from casewright.diagnostics.rule import Rule, Severity

__all__ = [
    "Diagnostic",
    "Finding",
    "KeyPath",
    "Label",
    "Missing",
    "Related",
    "Rule",
    "Severity",
    "Span",
]
