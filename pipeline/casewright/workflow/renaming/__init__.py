"""Renumbering and renaming, as plans that change an author's files only when they are saved.

renaming = plan_rename(file, "Ruth Mabry", "Ruth Cole", files)
renaming.plan.save()
"""

from casewright.workflow.renaming.names import plan_rename
from casewright.workflow.renaming.numbers import plan_numbering
from casewright.workflow.renaming.planning import Leftover, Renaming

__all__ = ["Leftover", "Renaming", "plan_numbering", "plan_rename"]
