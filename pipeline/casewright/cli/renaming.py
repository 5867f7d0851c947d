"""Saving what `number` and `rename` have planned, and telling the author."""

from __future__ import annotations

from typing import TYPE_CHECKING

from casewright.diagnostics.wording import listed
from casewright.formatters.common import printable, printable_lines, shown_path

if TYPE_CHECKING:
    from casewright.workflow.renaming import Renaming


def finish(renaming: Renaming, dry_run: bool) -> None:
    plan = renaming.plan
    if not plan:
        print("There is nothing to change.")
        return
    if dry_run:
        print(printable_lines(plan.diff()))
    else:
        plan.save()
    lines = list(renaming.notes)
    if renaming.leftovers:
        lines += ["", "This plain prose was not changed, and may need rewording:"]
        lines += [
            f"  {shown_path(each.span.file)}:{each.span.line}: {each.excerpt}"
            for each in renaming.leftovers
        ]
    files = listed(shown_path(each.file) for each in plan.changes)
    lines += ["", f"Would change {files}. Nothing was saved." if dry_run else f"Changed {files}."]
    print("\n".join(map(printable, lines)))
