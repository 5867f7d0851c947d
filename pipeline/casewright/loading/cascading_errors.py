"""Drops the findings that only follow from a mistake that is already reported."""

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
        pattern
        for pattern in {pattern for finding in findings for pattern in finding.relies_on}
        if any(_overlaps(pattern, path) for path in damaged)
    }
    independent = [
        finding
        for finding in findings
        if unreliable.isdisjoint(finding.relies_on)
        and not any(map(is_damaged, (finding.path, *(other.path for other in finding.related))))
    ]
    explained = _explained_by_damage(
        [each.missing for each in independent if each.missing], damaged
    )
    return [finding for finding in independent if finding.missing not in explained]


def _explained_by_damage(sought: list[Missing], damaged: Mapping[KeyPath, object]) -> set[Missing]:
    by_pattern: dict[KeyPath, list[Missing]] = {}
    for missing in sought:
        for pattern in missing.places:
            by_pattern.setdefault(pattern, []).append(missing)
    explained: set[Missing] = set()
    for pattern, candidates in by_pattern.items():
        hits = {path: typed for path, typed in damaged.items() if _overlaps(pattern, path)}
        hidden = _hidden({missing.name for missing in candidates}, pattern, hits)
        explained.update(missing for missing in candidates if missing.name in hidden)
    return explained


def _hidden(names: set[str], pattern: KeyPath, hits: Mapping[KeyPath, object]) -> set[str]:
    """Returns the names that unreadable values may have defined.

    An unreadable list may define any name. An unreadable entry defines those that stand in its
    text, or else the one most like it.
    """
    entry_depth = pattern.index("*") + 1 if "*" in pattern else len(pattern) + 1
    if len(hits) * len(names) > _MOST_COMPARED or any(len(path) < entry_depth for path in hits):
        return names
    hidden: set[str] = set()
    for path, typed in hits.items():
        text = fold(str(typed or "")[:20_000])
        shown = {name for name in names if re.search(rf"\b{re.escape(fold(name))}\b", text)}
        if shown or names - hidden:
            hidden |= shown or {_likeliest(names - hidden, path, text)}
    return hidden


def _overlaps(pattern: KeyPath, path: KeyPath) -> bool:
    return all(want in ("*", step) for want, step in zip(pattern, path, strict=False))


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
