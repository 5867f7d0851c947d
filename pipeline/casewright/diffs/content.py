"""Comparing two outlines."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence

from casewright.diffs.changes import PartChange, ValueChange
from casewright.model.outline import Part


def compare_parts(before: Sequence[Part], after: Sequence[Part]) -> list[PartChange]:
    """Lists the changes in the new version's order, with removed parts last of their noun."""
    changes = [change for old, new in _pairs(before, after) if (change := _change(old, new))]
    nouns = list(dict.fromkeys(part.noun for part in (*after, *before)))
    return sorted(changes, key=lambda change: nouns.index(change.noun))


def compare_values(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[ValueChange, ...]:
    return tuple(
        ValueChange(key, before.get(key), after.get(key))
        for key in {**after, **before}
        if before.get(key) != after.get(key)
    )


def likeness(before: Sequence[Part], after: Sequence[Part]) -> float:
    """Returns the share of parts that are unchanged in both versions."""
    old, new = ({_whole(part) for part in parts} for parts in (before, after))
    return len(old & new) / max(len(old), len(new), 1)


def _whole(part: Part) -> tuple[object, ...]:
    return part.noun, part.key, *part.values.items()


def _pairs(
    before: Sequence[Part], after: Sequence[Part]
) -> Iterator[tuple[Part | None, Part | None]]:
    """Pairs old parts with new ones. Of parts with the same key, unchanged ones pair first."""
    unchanged = set(map(_whole, before)) & set(map(_whole, after))
    waiting: dict[tuple[str, str], deque[Part]] = defaultdict(deque)
    for part in before:
        if _whole(part) not in unchanged:
            waiting[part.noun, part.key].append(part)
    for part in after:
        if _whole(part) not in unchanged:
            namesakes = waiting[part.noun, part.key]
            yield namesakes.popleft() if namesakes else None, part
    yield from ((part, None) for left in waiting.values() for part in left)


def _change(old: Part | None, new: Part | None) -> PartChange | None:
    part = new or old
    assert part is not None
    values = compare_values(old.values if old else {}, new.values if new else {})
    if old and new and not values:
        return None
    return PartChange(
        part.noun,
        part.key,
        "changed" if old and new else "added" if new else "removed",
        part.spoiler,
        values,
        part.cards,
    )
