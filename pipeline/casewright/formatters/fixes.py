"""What `check --fix` did, or would do, in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.wording import counted
from casewright.formatters.common import printable, printable_lines, shown_path

if TYPE_CHECKING:
    from casewright.workflow.fixing import Fixing


def fix_report(fixing: "Fixing", dry_run: bool) -> Iterator[str]:
    """Yields a line for each fix, the diff of a dry run, and a count."""
    plan, verb = fixing.plan, "Would fix" if dry_run else "Fixed"
    for diagnostic, fix in fixing.made:
        yield printable(f"{verb} {_place(diagnostic)}: {fix.title}.")
    for diagnostic, reason in fixing.refused.items():
        yield printable(f"Cannot fix {_place(diagnostic)}: {reason}")
    if not plan:
        yield "Nothing was fixed." if fixing.refused else "Nothing is safe to fix."
        return
    total = f"{counted(len(fixing.made), 'fix', 'fixes')} in {counted(len(plan.changes), 'file')}"
    if dry_run:
        yield ""
        yield printable_lines(plan.diff())
    yield f"Would make {total}. Nothing was changed." if dry_run else f"Made {total}."


def _place(diagnostic: Diagnostic) -> str:
    return f"{shown_path(diagnostic.file)}:{diagnostic.line}:{diagnostic.column}"
