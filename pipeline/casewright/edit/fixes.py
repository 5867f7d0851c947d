"""Giving the fixes of diagnostics their splices, for editors and code scanning."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casewright.diagnostics import Diagnostic, Fix
from casewright.edit.planner import splices_for
from casewright.edit.refusal import EditRefused
from casewright.loading.loaded import Loaded

# Each takes time in proportion to its list. Further fixes keep their edits, and so still apply.
_MOST_SPLICED = 200


def with_splices(loaded: Loaded, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Leaves out a fix that cannot be made in the files as they are written."""
    left = _MOST_SPLICED

    def spliced(fixes: Iterable[Fix]) -> Iterator[Fix]:
        nonlocal left
        for fix in fixes:
            left -= 1
            try:
                yield replace(fix, splices=splices_for(loaded, fix.edits)) if left >= 0 else fix
            except EditRefused:
                continue

    return [replace(each, fixes=tuple(spliced(each.fixes))) for each in diagnostics]
