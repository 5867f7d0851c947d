"""Changes to a case as plain data, each at a path of keys. The `edit` package carries them out.

All edits of one plan happen at once, so every path and index means the case as it was read.
A value is text, a number, a truth value, evidence, or a list or mapping of such values.
"""

from dataclasses import dataclass
from typing import Any

KeyPath = tuple[str | int, ...]

# In place of an index, this stands for every entry of the list. In a sheet, that is a column.
EVERY = "*"


@dataclass(frozen=True)
class Set:
    """Gives a key or an item its value. An absent key is added, with the keys above it."""

    path: KeyPath
    value: Any
    # The key that a new key follows. Without one, it comes last.
    after: str | None = None
    # Whether the value also takes the place of the `#` remark that ends its line.
    over_remark: bool = False


@dataclass(frozen=True)
class ReplaceText:
    """Replaces a stretch of a text. The offsets count in the model's text, as a link's do."""

    path: KeyPath
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Remove:
    """Removes a key, if it is there, or an item with its comments."""

    path: KeyPath


@dataclass(frozen=True)
class RenameKey:
    path: KeyPath
    name: str


@dataclass(frozen=True)
class Insert:
    """Adds an item to the list at `path`, before the given index or else at the end."""

    path: KeyPath
    value: Any
    before: int | None = None


@dataclass(frozen=True)
class Move:
    """Moves the item at `path` with its comments, before the given index or else to the end."""

    path: KeyPath
    before: int | None = None


Edit = Set | ReplaceText | Remove | RenameKey | Insert | Move
_KINDS = {kind.__name__: kind for kind in (Set, ReplaceText, Remove, RenameKey, Insert, Move)}


def edit_to_data(edit: Edit) -> dict[str, Any]:
    """Returns the edit in a form that JSON can hold."""
    return {"edit": type(edit).__name__, **vars(edit)}


def edit_from_data(data: dict[str, Any]) -> Edit:
    """Is the reverse of `edit_to_data`. Raises KeyError or TypeError for other data."""
    fields: dict[str, Any] = data | {"path": tuple(data["path"])}
    edit: Edit = _KINDS[fields.pop("edit")](**fields)
    return edit
