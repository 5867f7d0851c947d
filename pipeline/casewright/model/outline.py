"""A case as a list of named parts with plain values, so that two versions can be compared."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.model.details import DETAILS
from casewright.model.evidence import Evidence
from casewright.model.resolved import Case
from casewright.model.walk import texts_in, written_values

_TOP_LEVEL = ("title", "language", "author", "licence", *DETAILS, "draft")


@dataclass(frozen=True)
class Part:
    noun: str
    # What tells it from others of its noun in every version. Empty if there is only one.
    key: str
    path: KeyPath
    values: Mapping[str, str]
    # Whether its values would spoil the case. Its noun and key never do.
    spoiler: bool = True
    # The ids of the cards that it is printed on.
    cards: tuple[str, ...] = ()
    # The author's key that holds `key`, such as "name". None for a part known by its place.
    known_by: str | None = None

    @property
    def name(self) -> str:
        return f"{self.noun} {self.key}".strip()


def values_of(entry: object, without: Container[str] = (), **own: object) -> dict[str, str]:
    """An entry's values under the author's keys. `own` replaces some; empty ones are left out."""
    values = {
        str(key): value
        for key, value in written_values(entry).items()
        # A 0 is left out only where it is the default.
        if key not in without and not (value == 0 == getattr(type(entry), str(key), None))
    }
    return as_texts(values | own)


def as_texts(values: Mapping[str, object]) -> dict[str, str]:
    return {key: text for key, value in values.items() if (text := _text(value))}


def heading(case: Case, **more: object) -> Part:
    values = {key: getattr(case, key) for key in _TOP_LEVEL}
    design: dict[str, list[str]] = {}
    for path, text in texts_in(case.design):
        design.setdefault(" ".join(key for key in path if isinstance(key, str)), []).append(text)
    return Part("case details", "", (), as_texts(values | design | more), spoiler=False)


def listed_parts(
    noun: str, path: KeyPath, entries: Iterable[object], key: str | None, spoiler: bool = True
) -> Iterator[Part]:
    """Entries that are known by one of their values or, with no `key`, by their place."""
    for index, entry in enumerate(entries):
        name = str(getattr(entry, key) if key else index + 1)
        yield Part(
            noun, name, (*path, index), values_of(entry, (key or "",)), spoiler, known_by=key
        )


def _text(value: Any) -> str:
    if isinstance(value, Evidence):
        return value.text()
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return "" if value is None or value is False else "true" if value is True else str(value)
