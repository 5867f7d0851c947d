"""Turns what a form asks for into the edits of the `edit` package.

Besides those, a form may send `Fill`, which gives a field a value or empties it, and `Add`, which
inserts an entry and supplies what it can of the keys that the entry needs.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.edit import Edit, EditRefused, Insert, Remove, Set, edit_from_data
from casewright.loading.loaded import Loaded
from casewright.loading.shapes import Shape
from casewright.loading.validation import value_at
from casewright.studio.forms import main_key

_EMPTY: tuple[object, ...] = (None, "", [], {})


class FormEdits:
    def __init__(self, loaded: Loaded, shape: Shape, values: dict[str, Any]) -> None:
        self._loaded = loaded
        self._shape = shape
        self._values = values

    def edits(self, asked: dict[str, Any]) -> Iterator[Edit]:
        """Raises EditRefused, or KeyError or TypeError for data that is no edit."""
        path = tuple(asked["path"])
        if not path or not all(type(step) in (str, int) for step in path):
            raise TypeError("An edit needs a path of keys.")
        if asked["edit"] == "Fill":
            yield from self._fill(path, asked["value"])
        elif asked["edit"] == "Add":
            yield self._add(path, dict(asked.get("value") or {}), asked.get("before"))
        elif asked["edit"] == "Insert":
            yield self._insert(path, asked["value"], asked.get("before"))
        else:
            yield edit_from_data(asked)

    def _shape_at(self, path: KeyPath) -> Shape:
        shape = self._shape.at(path)
        if shape is None:
            raise EditRefused("This case has no such field.")
        return shape

    def _fill(self, path: KeyPath, value: Any) -> Iterator[Edit]:
        shape, owner = self._shape_at(path), self._shape_at(path[:-1])
        entry = value_at(self._values, path[:-1])
        if owner.form != "entry":
            yield Remove(path) if value in _EMPTY else Set(path, value)
            return
        key, entry = str(path[-1]), entry if isinstance(entry, dict) else {}
        others = {name: each for name, each in entry.items() if name != key and each is not None}
        is_bare = self._is_bare_word(path[:-1])
        if is_bare and key == main_key(owner):
            yield Set(path[:-1], value or "")
        elif value not in _EMPTY and is_bare:
            yield Set(path[:-1], others | {key: value})
        elif value not in _EMPTY:
            earlier = list(owner.fields)[: list(owner.fields).index(key)]
            after = next((name for name in reversed(earlier) if name in entry), None)
            yield Set(path, value, after)
        elif key not in entry:
            return
        elif not others and len(path) > 1 and isinstance(path[-2], str) and not owner.required:
            yield from self._fill(path[:-1], None)
        elif owner.needs(key, others) or not others:
            yield Set(path, [] if shape.item else "")
        else:
            yield Remove(path)

    def _is_bare_word(self, path: KeyPath) -> bool:
        places = self._loaded.state.source_map
        if path in places.mounts:
            return False
        mount, inner = places.resolve(path)
        typed = mount.document.data
        for step in inner:
            # One item may stand for a list of one.
            if step != 0 or isinstance(typed, list):
                typed = value_at(typed, (step,))
        return isinstance(typed, str) and bool(typed.strip())

    def _insert(self, path: KeyPath, value: Any, before: int | None) -> Edit:
        is_absent = value_at(self._values, path) is None
        return next(self._fill(path, [value])) if is_absent else Insert(path, value, before)

    def _add(self, path: KeyPath, given: dict[str, Any], before: int | None) -> Edit:
        shape = self._shape_at(path).item
        if shape is None or shape.form != "entry":
            raise EditRefused("This is no list of entries.")
        siblings = _entries(value_at(self._values, path)) or list(_cousins(self._values, path))
        if siblings and siblings[-1].get("id") and not siblings[-1].get("number"):
            given = _with_own_id(given, shape.noun, siblings)
        entry = {}
        for key in dict.fromkeys([*shape.fields, *given]):
            if given.get(key) is not None:
                entry[key] = given[key]
            elif key in shape.fields and shape.needs(key, given):
                entry[key] = _first_value(key, shape.fields[key], siblings)
        is_bare = shape.shorthand and list(entry) == [main_key(shape)]
        return self._insert(path, next(iter(entry.values())) if is_bare else entry, before)


def _entries(listed: Any) -> list[dict[str, Any]]:
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _cousins(values: Any, path: KeyPath) -> Iterator[dict[str, Any]]:
    """Yields the entries of all lists like that at `path`, such as the leads of every card."""
    if not path:
        yield from _entries(values)
    elif isinstance(path[0], int):
        for entry in _entries(values):
            yield from _cousins(entry, path[1:])
    else:
        yield from _cousins(value_at(values, path[:1]), path[1:])


def _with_own_id(given: dict[str, Any], noun: str, others: list[dict[str, Any]]) -> dict[str, Any]:
    """Where entries go by ids, a written number would move the provisional ones."""
    if given.keys() & {"id", "number"}:
        return given
    taken = {str(each.get("id")).lower() for each in others}
    ids = (f"{noun.replace(' ', '-')}-{number}" for number in count(len(others) + 1))
    return {"id": next(each for each in ids if each not in taken), **given}


def _first_value(key: str, shape: Shape, siblings: list[dict[str, Any]]) -> Any:
    """A new entry takes a free number, the rarest choice, and figures from the entry before it."""
    taken = [each[key] for each in siblings if each.get(key)]
    if key == "number":
        numbers = {int(each) for each in taken if str(each).isdecimal()}
        return next(each for each in count(min(numbers, default=1)) if each not in numbers)
    if shape.item:
        return taken[-1] if taken and shape.item.choices else []
    if shape.form == "word" and not shape.refers_to and key != "id":
        if shape.choices:
            return min(shape.choices, key=[str(each).lower() for each in taken].count)
        if taken and str(taken[-1])[0].isdecimal():
            return taken[-1]
    return ""
