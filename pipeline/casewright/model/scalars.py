"""Field types. A scalar arrives as the text that the author typed; its field decides the rest."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler, WrapValidator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.schema_forms import AlsoTyped, in_any_case
from casewright.model.words import TRUTH

Item = TypeVar("Item")

LARGEST_NUMBER = 999_999
DIGITS_HINT = "Write only digits, such as 3."
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SURROGATE_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")
_INVISIBLE = str.maketrans(
    dict.fromkeys("\r\v\x85\u2028", "\n")
    | {"\u2029": "\n\n", "\t": " "}
    | dict.fromkeys("\ufeff\u200b\u2060\u200e\u200f", "")
)
_PLAIN_SIGNS = str.maketrans("−–‑０１２３４５６７８９", "---0123456789")


def tidy_text(typed: str) -> str:
    """Text as a model holds it: composed accents, \\n line breaks and no space around it."""
    if not typed.isprintable():
        typed = _SURROGATE_PAIR.sub(_joined, typed).replace("\r\n", "\n").translate(_INVISIBLE)
    return unicodedata.normalize("NFC", typed).strip()


def _joined(pair: re.Match[str]) -> str:
    return pair[0].encode("utf-16", "surrogatepass").decode("utf-16")


def read_text(typed: object) -> str:
    if not isinstance(typed, str | int | float):
        raise Invalid("This should be text.", "Put the whole text in quotes, or in a `|` block.")
    text = tidy_text(str(typed))
    if not text:
        raise Invalid("This text is empty.", "Write something here.")
    if not text.isprintable() and (control := _CONTROL.search(text)):
        raise Invalid(
            f"This text holds an invisible control character (U+{ord(control[0]):04X}).",
            "Delete it. In YAML, a backslash in double quotes makes one: use single quotes.",
        )
    return text


def is_text_reader(marker: object) -> bool:
    """Whether this part of a field's annotation makes it a `Text`."""
    return isinstance(marker, BeforeValidator) and marker.func is read_text


def bare(typed: object) -> str:
    """A number, time or fixed word without the curly quotes and odd signs of a word processor."""
    text = str(typed)
    if not text.isascii():
        text = tidy_text(text).translate(_PLAIN_SIGNS).strip("“”„‘’‚«»")
    return text.strip()


def read_whole(typed: object) -> int:
    if not isinstance(typed, str | int):
        raise Invalid("This should be a single number.", "Write a whole number, such as 12.")
    match = _WHOLE.fullmatch(bare(typed))
    if not match:
        raise Invalid(f"{quoted(typed)} is not a whole number.", DIGITS_HINT)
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
    # What an export calls the file, where the field's key would clash with another.
    file_name: str | None = None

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


class OneWord:
    """Marks values that hold no space, so that in a sheet's cell a space may part them."""


@dataclass(frozen=True)
class UnlessKey:
    """Marks a required field that an entry may leave out if it has one of these other keys."""

    keys: tuple[str, ...]


class Unknown(int):
    """The number in the place of one that could not be read. It prints as a question mark."""

    def __str__(self) -> str:
        return "?"


@dataclass(frozen=True)
class StandIn:
    """A valid value that takes the place of an unreadable one, so that other checks can run."""

    typed: str | Unknown


def number_from(read: Callable[[object], int]) -> WrapValidator:
    """A validator that reads a number and checks its bounds, but lets an `Unknown` through."""
    return WrapValidator(
        lambda typed, check: typed if isinstance(typed, Unknown) else check(read(typed))
    )


# No card, clue or house can have this number.
UNKNOWN = Unknown(-1)
Whole = number_from(read_whole)
OneOrMore = BeforeValidator(_as_list)
OrOne = _OrOne()

Text = Annotated[
    str, Field(min_length=1), BeforeValidator(read_text), AlsoTyped("number", "boolean")
]
Prose = Annotated[Text, Marked()]
LinkedProse = Annotated[Text, Marked(links=True)]
FilePath = Annotated[Text, InProject()]
ImagePath = Annotated[Text, InProject(image=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), Whole]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), Whole]
Signed = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), Whole]
Flag = Annotated[
    bool,
    BeforeValidator(TRUTH.read),
    AlsoTyped("string", "integer", pattern=in_any_case(TRUTH.pattern()), minimum=0, maximum=1),
]
Many = Annotated[list[Item], OneOrMore, OrOne]
Some = Annotated[list[Item], Field(min_length=1), OneOrMore, OrOne]
