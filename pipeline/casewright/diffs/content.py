"""Comparing two outlines."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial

from casewright.diffs.changes import PartChange, ValueChange
from casewright.diffs.matching import pairs_by_signs, without_links
from casewright.model.outline import Part

# A part that is known by one of these is followed when that changes. `Renumbering` follows numbers.
_FOLLOWED = ("address", "name", "id")
# If not all values of such a part stay, one of these tells which part it was.
_TELLING_VALUES = ("text", "about", "who", "aliases")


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
    """Pairs old parts with new ones by their keys, and the rest by their values."""
    pairs = list(_pairs_by_key(before, after))
    gone = [old for old, new in pairs if old and not new and old.known_by in _FOLLOWED]
    fresh = [new for old, new in pairs if new and not old and new.known_by in _FOLLOWED]
    signs: list[Callable[[Part], Hashable]] = [_all_values]
    signs += (partial(_one_value, key) for key in _TELLING_VALUES)
    paired = pairs_by_signs(gone, fresh, signs)
    earlier = {id(new): old for old, new in paired if not _is_next_tenant(old, new)}
    followed = set(map(id, earlier.values()))
    return ((earlier.get(id(new), old), new) for old, new in pairs if id(old) not in followed)


def _is_next_tenant(old: Part, new: Part) -> bool:
    """The same house alone does not make two unlike names one person."""
    before, after = (set(part.key.casefold().split()) for part in (old, new))
    has_more = any(key in new.values for key in _TELLING_VALUES)
    return new.known_by == "name" and "address" in new.values and not (has_more or before & after)


def _all_values(part: Part) -> Hashable:
    """Leaves out `sort_as`, which is another spelling of the name."""
    values = [(key, without_links(text)) for key, text in part.values.items() if key != "sort_as"]
    return (part.noun, *values) if values else None


def _one_value(key: str, part: Part) -> Hashable:
    text = without_links(part.values.get(key, "")).strip()
    return text and (part.noun, text)


def _pairs_by_key(
    before: Sequence[Part], after: Sequence[Part]
) -> Iterator[tuple[Part | None, Part | None]]:
    """Of parts with the same key, unchanged ones pair first."""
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
    key_change = None
    if old and new and old.key != new.key:
        key_change = ValueChange(str(new.known_by), old.key, new.key)
        values = (key_change, *values)
    if old and new and not values:
        return None
    return PartChange(
        part.noun,
        part.key,
        "changed" if old and new else "added" if new else "removed",
        part.spoiler,
        values,
        tuple(dict.fromkeys(card for each in (new, old) if each for card in each.cards)),
        key_change,
    )
