"""What players must have read: all of a list, or any of it, nested."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from casewright.diagnostics import KeyPath
from casewright.model.invalid import Invalid

Item = TypeVar("Item")
Other = TypeVar("Other")

_FORM = "Write a list, which needs all of its items, or {any: [...]}, which needs one."


@dataclass(frozen=True)
class Evidence(Generic[Item]):
    parts: tuple["Item | Evidence[Item]", ...]
    needs_all: bool = True

    def met_by(self, held: Container[Item]) -> bool:
        met = (
            part.met_by(held) if isinstance(part, Evidence) else part in held for part in self.parts
        )
        return all(met) if self.needs_all else any(met)

    def items(self, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Item]]:
        """Each item named, with its place below `path`."""
        for index, part in enumerate(self.parts):
            place = (*path, index) if self.needs_all else (*path, "any", index)
            if isinstance(part, Evidence):
                yield from part.items(place)
            else:
                yield place, part

    def map(self, change: Callable[[Item], Other]) -> "Evidence[Other]":
        parts = (
            part.map(change) if isinstance(part, Evidence) else change(part) for part in self.parts
        )
        return Evidence(tuple(parts), self.needs_all)

    def text(self, all_of: str = "and", any_of: str = "or", inner: bool = False) -> str:
        """In words, such as "12 and (17 or 23)"."""
        several = len(self.parts) > 1
        parts = [
            part.text(all_of, any_of, inner or several) if isinstance(part, Evidence) else str(part)
            for part in self.parts
        ]
        text = f" {all_of if self.needs_all else any_of} ".join(parts)
        return f"({text})" if inner and several else text

    def as_data(self) -> Any:
        parts = [part.as_data() if isinstance(part, Evidence) else part for part in self.parts]
        return parts if self.needs_all else {"any": parts}


@dataclass(frozen=True, eq=False)
class EvidenceOf:
    """Field annotation: how one game's evidence is read, and how its schema looks."""

    read_item: Callable[[object], Any]
    item_schema: JsonSchemaValue

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self._read,
            serialization=core_schema.plain_serializer_function_ser_schema(Evidence.as_data),
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        itself = {"$self": True}
        parts = {"type": "array", "minItems": 1, "items": itself}
        one_of_them = {
            "type": "object",
            "properties": {"any": {**itself, "description": "One of these is enough."}},
            "required": ["any"],
            "additionalProperties": False,
        }
        # pydantic cannot name a recursive plain type, so the schema writer hoists this.
        return {"$define": ["Evidence", {"anyOf": [self.item_schema, parts, one_of_them]}]}

    def _read(self, typed: object) -> Evidence[Any]:
        part = self._part(typed, ())
        return part if isinstance(part, Evidence) else Evidence((part,))

    def _part(self, typed: object, at: KeyPath) -> Any:
        if isinstance(typed, list):
            return Evidence(self._parts(typed, at))
        if isinstance(typed, dict):
            if list(typed) != ["any"]:
                raise Invalid("The only key that evidence can have is `any`.", _FORM, at)
            return Evidence(self._parts(typed["any"], (*at, "any")), needs_all=False)
        try:
            return self.read_item(typed)
        except Invalid as invalid:
            raise Invalid(invalid.message, invalid.hint, at) from None

    def _parts(self, typed: object, at: KeyPath) -> tuple[Any, ...]:
        if typed is None or typed == []:
            raise Invalid("This evidence is empty.", "Name what players must have read.", at)
        parts = typed if isinstance(typed, list) else [typed]
        return tuple(self._part(part, (*at, index)) for index, part in enumerate(parts))
