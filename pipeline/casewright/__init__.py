"""Casewright checks, proves and prints detective board-game cases.

The names below are the public interface. All other modules are internal and may change.
"""

from casewright.api.cases import Case, Solution, load, solve
from casewright.api.runs import build, check
from casewright.diagnostics import Diagnostic
from casewright.errors import CaseError, CasewrightError
from casewright.version import VERSION
from casewright.workflow.result import CaseResult, Result

__version__ = VERSION
__all__ = [
    "Case",
    "CaseError",
    "CaseResult",
    "CasewrightError",
    "Diagnostic",
    "Result",
    "Solution",
    "__version__",
    "build",
    "check",
    "load",
    "solve",
]
