"""Casewright checks, proves and prints detective board-game cases.

The names below are the public interface. All other modules are internal and may change.
"""

from casewright.api.cases import Case, Solution, load, solve
from casewright.api.diffs import Diff, diff
from casewright.api.exports import export
from casewright.api.reports import Report, report
from casewright.api.runs import build, check
from casewright.api.translations import Translation, translate
from casewright.diagnostics import Diagnostic
from casewright.errors import CaseError, CasewrightError
from casewright.exports.result import CaseExport, Export
from casewright.version import VERSION
from casewright.workflow.result import CaseResult, Result

__version__ = VERSION
__all__ = [
    "Case",
    "CaseError",
    "CaseExport",
    "CaseResult",
    "CasewrightError",
    "Diagnostic",
    "Diff",
    "Export",
    "Report",
    "Result",
    "Solution",
    "Translation",
    "__version__",
    "build",
    "check",
    "diff",
    "export",
    "load",
    "report",
    "solve",
    "translate",
]
