"""From a file to a validated model, with each mistake at its line."""

from casewright.loading.case_file import load_case
from casewright.loading.loaded import Loaded

__all__ = ["Loaded", "load_case"]
