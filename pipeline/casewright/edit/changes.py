"""The edits to one file, gathered into a tree that has the shape of its data."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from casewright.diagnostics.edits import Edit, Insert, KeyPath, Move, Remove, RenameKey, Set
from casewright.edit.line_matcher import LineMatcher
from casewright.edit.refusal import EditRefused
from casewright.model.evidence import Evidence
from casewright.model.scalars import tidy_text


@dataclass(frozen=True)
class New:
    """A value that is not in the file yet."""

    value: Any


@dataclass
class Change:
    """What happens to one value, and to the values inside it."""

    new: New | None = None
    after: str | None = None
    over_remark: bool = False
    stretches: set[tuple[int, int, str]] = field(default_factory=set)
    removed: bool = False
    renamed: str | None = None
    below: dict[str | int, "Change"] = field(default_factory=dict)
    # The new and the moved items of a list, each with the index that it goes before.
    arrivals: list[tuple[int | None, int | New]] = field(default_factory=list)

    def at(self, path: KeyPath) -> "Change":
        change = self
        for step in path:
            change = change.below.setdefault(step, Change())
        return change

    def add(self, edit: Edit, path: KeyPath) -> None:
        """Notes an edit whose path in this file is `path`."""
        change = self.at(path)
        if isinstance(edit, Set):
            new = New(as_typed(edit.value))
            if change.new not in (None, new):
                raise EditRefused("Two edits give the same key different values.")
            change.new, change.after, change.over_remark = new, edit.after, edit.over_remark
        elif isinstance(edit, Insert):
            change.arrivals.append((edit.before, New(as_typed(edit.value))))
        elif isinstance(edit, Move):
            if not path or not isinstance(path[-1], int):
                raise EditRefused("Only an item of a list can be moved.")
            self.at(path[:-1]).arrivals.append((edit.before, path[-1]))
        elif isinstance(edit, Remove | RenameKey):
            if not path or (isinstance(edit, RenameKey) and isinstance(path[-1], int)):
                raise EditRefused("This edit needs the path of a key.")
            change.removed |= isinstance(edit, Remove)
            change.renamed = edit.name if isinstance(edit, RenameKey) else change.renamed
        else:
            change.stretches.add((edit.start, edit.end, edit.text))

    @property
    def is_of_list(self) -> bool:
        return bool(self.arrivals) or isinstance(next(iter(self.below), None), int)

    @property
    def rearranges(self) -> bool:
        return bool(self.arrivals) or any(each.removed for each in self.below.values())

    def order(self, count: int) -> list[int | New]:
        """Returns the items of the changed list: the index of an old one, or a new value."""
        arriving: dict[int, list[int | New]] = defaultdict(list)
        for before, item in self.arrivals:
            arriving[count if before is None else before].append(item)
        moved = self.moved
        _check_indexes([*self.below, *moved], count)
        _check_indexes(arriving, count + 1)
        if len(moved) < sum(isinstance(item, int) for _, item in self.arrivals):
            raise EditRefused("Two edits move the same item.")
        order: list[int | New] = []
        for index in range(count + 1):
            order += arriving.get(index, ())
            if index < count and index not in moved:
                order.append(index)
        gone = {index for index, each in self.below.items() if each.removed}
        return [item for item in order if isinstance(item, New) or item not in gone]

    @property
    def moved(self) -> set[int]:
        return {item for _, item in self.arrivals if isinstance(item, int)}

    def applied(self, old: Any) -> Any:
        """Returns the data as it must be read once the change is made."""
        inner = self.below or self.arrivals
        if sum(map(bool, (self.new, self.stretches, inner))) > 1:
            raise EditRefused("One edit replaces a value that another edit changes.")
        if self.new:
            return self.new.value
        if self.stretches:
            return self._with_stretches(old)
        if not inner:
            return old
        return self._list(old) if self.is_of_list else self._mapping(old)

    def _with_stretches(self, old: Any) -> str:
        if not isinstance(old, str):
            raise EditRefused("There is no text here to change a part of.")
        text, pieces, position = tidy_text(old), [], 0
        for start, end, new in sorted(self.stretches):
            if not position <= start <= end <= len(text):
                raise EditRefused("The parts to replace overlap, or lie outside the text.")
            pieces += [text[position:start], new]
            position = end
        return tidy_text("".join(pieces) + text[position:])

    def _list(self, old: Any) -> Any:
        new = list(as_list(old))
        _check_indexes(self.below, len(new))
        for index, change in self.below.items():
            if not change.removed:
                new[int(index)] = change.applied(new[int(index)])
        if self.rearranges:
            order = self.order(len(new))
            new = [item.value if isinstance(item, New) else new[item] for item in order]
        stays_single = not (isinstance(old, list) or self.rearranges or isinstance(new[0], list))
        return new[0] if stays_single else new

    def _mapping(self, old: Any) -> dict[str, Any] | None:
        if not isinstance(old, dict | None):
            raise EditRefused(f"The value here has no keys, such as `{next(iter(self.below))}`.")
        new = dict(old or {})
        values = {}
        for key, change in self.below.items():
            name = str(key)
            if change.renamed and name not in new:
                raise EditRefused(f"There is no key `{name}` to rename.")
            value = None if change.removed else change.applied(new.get(name))
            if not change.removed and (name in new or value is not None):
                values[key] = value
            new.pop(name, None)
        for key, value in values.items():
            name = self.below[key].renamed or str(key)
            if name in new:
                raise EditRefused(f"This entry has a key `{name}` already.")
            new[name] = value
        return new if new or old is not None else None


def _check_indexes(indexes: Iterable[str | int], count: int) -> None:
    if any(index not in range(count) for index in indexes):
        raise EditRefused("This list has no such item.")


def as_list(value: Any) -> list[Any]:
    """One value stands for a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_typed(value: Any) -> Any:
    """Returns a value as our readers would give it, with every scalar as text."""
    if isinstance(value, Evidence):
        value = value.as_data()
    if isinstance(value, Mapping):
        return {str(key): as_typed(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else tidy_text(str(value))


def same(one: Any, other: Any) -> bool:
    """Says whether two values make the same model, which ignores the space around a text."""
    if one == other:
        return True
    if isinstance(one, str) and isinstance(other, str):
        return tidy_text(one) == tidy_text(other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    return False


def refined(old: Any, change: Change) -> Change:
    """Turns the replacement of a whole list or mapping into changes of the parts that differ."""
    new = change.new.value if change.new else None
    finer = Change()
    if isinstance(old, dict) and isinstance(new, dict):
        finer.below = {key: Change(removed=True) for key in old if key not in new}
        for after, key in zip([None, *new], new, strict=False):
            if key not in old or not same(old[key], new[key]):
                finer.below[key] = Change(New(new[key]), after)
    elif isinstance(old, list) and isinstance(new, list):
        _compare_lists(old, new, finer)
    else:
        return change
    return finer


def _compare_lists(old: list[Any], new: list[Any], change: Change) -> None:
    before, after = ([repr(as_typed(item)) for item in items] for items in (old, new))
    blocks = [each for each in LineMatcher(before, after).get_opcodes() if each[0] != "equal"]
    leaving: dict[str, list[int]] = defaultdict(list)
    for _, start, end, _, _ in blocks:
        for index in range(start, end):
            leaving[before[index]].append(index)
    sources = {
        place: leaving[after[place]].pop(0)
        for *_, first, last in blocks
        for place in range(first, last)
        if leaving[after[place]]
    }
    moved = set(sources.values())
    for _, start, end, first, last in blocks:
        spare = [index for index in reversed(range(start, end)) if index not in moved]
        for place in range(first, last):
            if place not in sources and spare:
                change.below[spare.pop()] = Change(New(new[place]))
            else:
                item = sources.get(place, New(new[place]))
                change.arrivals.append((spare[-1] if spare else end, item))
        change.below |= {index: Change(removed=True) for index in spare}
