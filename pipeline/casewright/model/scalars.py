"""Field types. A scalar arrives as the text that the author typed; its field decides the rest."""

import re
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.words import TRUTH

Item = TypeVar("Item")

LARGEST_NUMBER = 999_999
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?")


def read_text(typed: object) -> str:
    if not isinstance(typed, str | int | float):
        raise Invalid("This should be text.", "Put the whole text in quotes, or in a `|` block.")
    text = str(typed).strip()
    if not text:
        raise Invalid("This text is empty.", "Write something here.")
    return text


def read_whole(typed: object) -> int:
    if not isinstance(typed, str | int):
        raise Invalid("This should be a single number.", "Write a whole number, such as 12.")
    match = _WHOLE.fullmatch(str(typed).strip())
    if not match:
        raise Invalid(f"{quoted(typed)} is not a whole number.", "Write it in digits, such as 12.")
    return int(match[1])


def _as_list(typed: object) -> object:
    return typed if isinstance(typed, list | tuple) else [typed]


class _OrOne:
    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


@dataclass(frozen=True)
class FromFile:
    """Marks a field whose value may be the path of a file that holds it.

    With a `kind`, that file is a case of this kind; without, it holds a list.
    """

    kind: str | None = None

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        inline = handler(schema)
        return {"anyOf": [*inline.get("anyOf", [inline]), {"type": "string", "minLength": 1}]}


@dataclass(frozen=True)
class InProject:
    """Marks a path. Authors write it from their file; loading rewrites it from the project."""

    image: bool = False


@dataclass(frozen=True)
class Marked:
    """Marks text in which emphasis and bold are markup, and with `links`, [[links]] too."""

    links: bool = False


Whole = BeforeValidator(read_whole)
OneOrMore = BeforeValidator(_as_list)
OrOne = _OrOne()

Text = Annotated[str, Field(min_length=1), BeforeValidator(read_text)]
Prose = Annotated[Text, Marked()]
LinkedProse = Annotated[Text, Marked(links=True)]
FilePath = Annotated[Text, InProject()]
ImagePath = Annotated[Text, InProject(image=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), Whole]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), Whole]
Signed = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), Whole]
Flag = Annotated[bool, BeforeValidator(TRUTH.read)]
Many = Annotated[list[Item], OneOrMore, OrOne]
Some = Annotated[list[Item], Field(min_length=1), OneOrMore, OrOne]
