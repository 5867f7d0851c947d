"""Ids: names that authors give to cards and clues, and may write wherever a number stands."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    GetJsonSchemaHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from casewright.catalogue.input_words import spellings
from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.names import Ref, RefersTo
from casewright.model.pictures import Illustrated
from casewright.model.scalars import (
    LARGEST_NUMBER,
    Count,
    OneWord,
    Unknown,
    UnlessKey,
    bare,
    read_whole,
)
from casewright.model.words import fold

# A number, or an id as it was typed.
Name = int | str

# `--cards` calls the closing cards by these.
RESERVED = ("questions", "answers", "story")

_ID_FORM = "An id is a letter, followed by letters, digits, - and _."
# Schema patterns have no class for letters, so this refuses only the other ASCII signs.
_ID_PATTERN = r"^[^\x00-@\[-`{-\x7f][^\x00-,./:-@\[-^`{-\x7f]*$"
NAME_SCHEMA = {"type": ["integer", "string"], "minimum": 0, "pattern": _ID_PATTERN}
_PROVISIONAL = object()


def is_id(text: str) -> bool:
    # Many scripts write their vowels as combining marks, which are not letters to Python.
    return text[:1].isalpha() and all(
        sign.isalnum() or sign in "-_" or unicodedata.category(sign)[0] == "M" for sign in text
    )


def read_id(typed: object) -> str:
    text = bare(typed)
    if not is_id(text):
        joined = "-".join(re.findall(r"\w+", text))
        hint = f"Write {joined}. {_ID_FORM}" if is_id(joined) and len(joined) < 40 else _ID_FORM
        raise Invalid(f"{quoted(typed)} cannot be an id.", hint)
    if fold(text) in RESERVED:
        raise Invalid(
            f"The id {quoted(text)} is reserved for a closing card.",
            f"Choose another, such as the-{text}.",
        )
    return text


def read_name(typed: object) -> Name:
    """Reads a number, or the id that stands in its place."""
    if isinstance(typed, Unknown):
        return typed
    if isinstance(typed, str) and is_id(text := bare(typed)):
        return text
    if isinstance(typed, str) and re.search(r"[^\W\d]|:", typed):
        hint = "Write only a number, such as 3, or an id, such as cabin."
        raise Invalid(f"{quoted(typed)} is neither a number nor an id.", hint)
    number = read_whole(typed)
    if not 0 <= number <= LARGEST_NUMBER:
        hint = f"Numbers run from 0 to {LARGEST_NUMBER}."
        raise Invalid(f"No card can have the number {number}.", hint)
    return number


Id = Annotated[
    str, BeforeValidator(read_id), WithJsonSchema({"type": "string", "pattern": _ID_PATTERN})
]
NumberOrId = Annotated[
    int | str,
    WrapValidator(lambda typed, _: read_name(typed)),
    OneWord(),
    RefersTo("card"),
    WithJsonSchema(NAME_SCHEMA),
]
NumberUnlessId = Annotated[
    Count | None,
    WrapValidator(lambda typed, check: None if typed is _PROVISIONAL else check(typed)),
    UnlessKey(("id",)),
]


class Numbered(Illustrated):
    """An entry that needs a `number` or an `id`, and may have both."""

    id: Id | None = None
    number: NumberUnlessId

    @model_validator(mode="before")
    @classmethod
    def _number_may_wait(cls, typed: object) -> object:
        if isinstance(typed, dict) and typed.get("number") is None and typed.get("id") is not None:
            return typed | {"number": _PROVISIONAL}
        return typed

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        written = handler(schema)
        own: dict[str, Any] = handler.resolve_ref_schema(written)
        own["required"] = [key for key in own["required"] if key != "number"]
        # Without an id, an editor asks for the number, as `check` does.
        own |= {"if": {"required": ["id"]}, "else": {"required": ["number"]}}
        return written


def noun_spellings(noun: str) -> list[str]:
    """What authors call a card or a clue before its number or id, in all languages."""
    return spellings("noun.card" if noun == "card" else f"handout.{noun}")


def written_ref(noun: str, name: Name) -> Ref:
    """The reference as it is written. A card's number and its id are two names."""
    return Ref.to(noun, fold(name) if isinstance(name, str) else name)


class Numbering:
    """The numbers of a list of cards or clues, with a provisional one for each that has none."""

    def __init__(self, noun: str, entries: Sequence[Numbered], start: Name | None = None) -> None:
        self.noun = noun
        taken = {entry.number for entry in entries}
        free = (number for number in count(1) if number not in taken)
        first = None if start is None else written_ref(noun, start)

        def turn(index: int) -> tuple[bool, bytes]:
            # A digest of the id tells nothing of the file's order, and is the same on every run.
            ref = written_ref(noun, entries[index].id or "")
            return ref != first, hashlib.sha256(ref.encode()).digest()

        waiting = sorted((n for n, entry in enumerate(entries) if entry.number is None), key=turn)
        dealt = dict(zip(waiting, free, strict=False))
        self.numbers = [
            dealt[n] if entry.number is None else entry.number for n, entry in enumerate(entries)
        ]
        self._by_name: dict[Ref, int] = {}
        for entry, number in zip(entries, self.numbers, strict=True):
            for name in (entry.number, entry.id):
                if name is not None:
                    self._by_name.setdefault(written_ref(noun, name), number)
        self.has_ids = any(entry.id for entry in entries)

    def fields(self, entry: Numbered, path: KeyPath) -> dict[str, Any]:
        """What the resolved form of the entry at `path` takes from this numbering."""
        return {"number": self.numbers[int(path[-1])], "provisional": entry.number is None}

    def find(self, name: Name) -> int | None:
        """The number that an id stands for. A number finds only a written one."""
        return self._by_name.get(written_ref(self.noun, name))
