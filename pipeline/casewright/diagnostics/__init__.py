"""What can be wrong with a case, and where."""

from casewright.diagnostics.diagnostic import Diagnostic, Fix, Label, Playthrough, Span, Splice
from casewright.diagnostics.edits import KeyPath
from casewright.diagnostics.finding import Finding, Missing, Related
from casewright.diagnostics.rule import Rule, Severity

__all__ = [
    "Diagnostic",
    "Finding",
    "Fix",
    "KeyPath",
    "Label",
    "Missing",
    "Playthrough",
    "Related",
    "Rule",
    "Severity",
    "Span",
    "Splice",
]
