"""Telling a new mistake from the echo of one that is already reported."""

import difflib
from collections import Counter
from collections.abc import Mapping, Sequence

from casewright.diagnostics import Finding, KeyPath, Missing


def without_echoes(findings: Sequence[Finding], damaged: Mapping[KeyPath, object]) -> list[Finding]:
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
    explained = _explained(Counter(each.missing for each in fresh if each.missing), damaged)
    return [finding for finding in fresh if finding.missing not in explained]


def _explained(sought: Counter[Missing], damaged: Mapping[KeyPath, object]) -> set[Missing]:
    """An unreadable list or entry may hide any name, but an unreadable value hides only one."""
    by_place: dict[KeyPath, list[Missing]] = {}
    for missing in sought:
        for place in missing.places:
            by_place.setdefault(place, []).append(missing)
    explained: set[Missing] = set()
    for place, candidates in by_place.items():
        hits = [path for path in damaged if _overlaps(place, path)]
        names = {missing.name for missing in candidates}
        if (
            "*" in place
            and len(hits) < min(len(names), 20)
            and all(len(path) >= len(place) for path in hits)
        ):
            hidden: set[str] = set()
            for path in hits:
                hidden.add(_likeliest(names - hidden, path, damaged[path]))
            names = hidden
        if hits:
            explained.update(missing for missing in candidates if missing.name in names)
    return explained


def _overlaps(place: KeyPath, path: KeyPath) -> bool:
    return all(want in ("*", step) for want, step in zip(place, path, strict=False))


def _likeliest(names: set[str], path: KeyPath, typed: object) -> str:
    index = next((step for step in reversed(path) if isinstance(step, int)), 0)

    def likeness(name: str) -> tuple[float, int, str]:
        ratio = difflib.SequenceMatcher(None, name.lower(), str(typed or "").lower()[:80]).ratio()
        number = name.rpartition(" ")[2]
        # Entries are mostly numbered in the order in which they stand.
        return ratio, -abs(int(number) - index - 1) if number.isdecimal() else 0, name

    return max(names, key=likeness)
