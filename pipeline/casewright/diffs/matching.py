"""Pairing old entries with new ones by signs, such as a text that both of them alone have."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def pairs_by_signs(
    before: Sequence[Item], after: Sequence[Item], signs: Iterable[Callable[[Item], Hashable]]
) -> Iterator[tuple[Item, Item]]:
    """Tries the signs in order. One that is empty, or that two of a side share, pairs nothing."""
    for sign in signs:
        old, new = _by_sign(before, sign), _by_sign(after, sign)
        pairs = [(old[key], item) for key, item in new.items() if key in old]
        yield from pairs
        were, are = ({id(pair[side]) for pair in pairs} for side in (0, 1))
        before = [each for each in before if id(each) not in were]
        after = [each for each in after if id(each) not in are]


def without_links(text: str) -> str:
    """Returns the part of a text that a renaming or a renumbering leaves as it is."""
    return re.sub(r"\[\[.*?\]\]", "", text)


def _by_sign(items: Sequence[Item], sign: Callable[[Item], Hashable]) -> dict[Hashable, Item]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        groups.setdefault(sign(item), []).append(item)
    return {key: group[0] for key, group in groups.items() if key and len(group) == 1}
