"""Edits to a case's source files, which change only the characters that they must.

plan = plan_edits(compilation.loaded, [Set(("cards", 0, "title"), "The jetty")])
print(plan.diff())
plan.save()
"""

from casewright.diagnostics.edits import (
    EVERY,
    Edit,
    Insert,
    Move,
    Remove,
    RenameKey,
    ReplaceText,
    Set,
    edit_from_data,
    edit_to_data,
)
from casewright.edit.planner import plan_edits, plan_together, splices_for
from casewright.edit.plans import FileChange, Plan
from casewright.edit.refusal import EditRefused, FileChanged

__all__ = [
    "EVERY",
    "Edit",
    "EditRefused",
    "FileChange",
    "FileChanged",
    "Insert",
    "Move",
    "Plan",
    "Remove",
    "RenameKey",
    "ReplaceText",
    "Set",
    "edit_from_data",
    "edit_to_data",
    "plan_edits",
    "plan_together",
    "splices_for",
]
