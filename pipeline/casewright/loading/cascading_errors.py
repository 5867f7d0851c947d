"""Telling a new mistake from the echo of one that is already reported."""

import difflib
import re
from collections.abc import Mapping, Sequence

from casewright.diagnostics import Finding, KeyPath, Missing
from casewright.model.words import fold

_MOST_COMPARED = 10_000


def without_cascading(
    findings: Sequence[Finding], damaged: Mapping[KeyPath, object]
) -> list[Finding]:
    if not damaged:
        return list(findings)

    def is_damaged(path: KeyPath) -> bool:
        return any(path[:depth] in damaged for depth in range(len(path) + 1))

    unreliable = {
        place
        for place in {place for finding in findings for place in finding.relies_on}
        if any(_overlaps(place, path) for path in damaged)
    }
    fresh = [
        finding
        for finding in findings
        if unreliable.isdisjoint(finding.relies_on)
        and not any(map(is_damaged, (finding.path, *(other.path for other in finding.related))))
    ]
    explained = _explained([each.missing for each in fresh if each.missing], damaged)
    return [finding for finding in fresh if finding.missing not in explained]


def _explained(sought: list[Missing], damaged: Mapping[KeyPath, object]) -> set[Missing]:
    by_place: dict[KeyPath, list[Missing]] = {}
    for missing in sought:
        for place in missing.places:
            by_place.setdefault(place, []).append(missing)
    explained: set[Missing] = set()
    for place, candidates in by_place.items():
        hits = {path: typed for path, typed in damaged.items() if _overlaps(place, path)}
        hidden = _hidden({missing.name for missing in candidates}, place, hits)
        explained.update(missing for missing in candidates if missing.name in hidden)
    return explained


def _hidden(names: set[str], place: KeyPath, hits: Mapping[KeyPath, object]) -> set[str]:
    """An unreadable list may hide any name; an entry only those that it shows, or else one."""
    entry_depth = place.index("*") + 1 if "*" in place else len(place) + 1
    if len(hits) * len(names) > _MOST_COMPARED or any(len(path) < entry_depth for path in hits):
        return names
    hidden: set[str] = set()
    for path, typed in hits.items():
        text = fold(str(typed or "")[:20_000])
        shown = {name for name in names if re.search(rf"\b{re.escape(fold(name))}\b", text)}
        if shown or names - hidden:
            hidden |= shown or {_likeliest(names - hidden, path, text)}
    return hidden


def _overlaps(place: KeyPath, path: KeyPath) -> bool:
    return all(want in ("*", step) for want, step in zip(place, path, strict=False))


def _likeliest(names: set[str], path: KeyPath, typed: str) -> str:
    index = next((step for step in reversed(path) if isinstance(step, int)), 0)

    def likeness(name: str) -> tuple[float, int, str]:
        ratio = difflib.SequenceMatcher(None, fold(name[:80]), typed[:80]).ratio()
        number = name.rpartition(" ")[2]
        # Entries are mostly numbered in the order in which they stand.
        return (
            ratio,
            -abs(int(number) - index - 1) if number.isdecimal() and len(number) < 10 else 0,
            name,
        )

    return max(names, key=likeness)
