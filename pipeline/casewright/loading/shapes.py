"""What each field of a model expects, in the terms that loading needs."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, WrapValidator
from pydantic.fields import FieldInfo

from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import UNWRITTEN
from casewright.model.evidence import Evidence
from casewright.model.names import RefersTo
from casewright.model.scalars import (
    UNKNOWN,
    FromFile,
    InProject,
    Marked,
    OneWord,
    StandIn,
    UnlessKey,
    is_text_reader,
)
from casewright.model.shorthand import Shorthand
from casewright.model.table import TableRows

# A "word" is a single value that is no free text: a number, a time, an address, a fixed word.
Form = Literal["text", "word", "evidence", "list", "entry", "anything"]


@dataclass(eq=False)
class Shape:
    form: Form
    required: bool = False
    # Other keys of the same entry, with any of which this required one may be left out.
    unless: tuple[str, ...] = ()
    one_word: bool = False
    is_table: bool = False
    description: str = ""
    # What an entry is called in messages.
    noun: str = "entry"
    fields: dict[str, "Shape"] = field(default_factory=dict)
    item: "Shape | None" = None
    # The word that may stand for this entry.
    shorthand: "Shape | None" = None
    # The fixed words that it takes, and the kinds of thing that it names.
    choices: tuple[str, ...] = ()
    refers_to: tuple[str, ...] = ()
    # The markup that a text may hold, and the single word that it has when it is left out.
    marked: Marked | None = None
    default: str = ""
    from_file: FromFile | None = None
    in_project: InProject | None = None
    # A valid value for a word or for evidence, to put in the place of an unreadable one.
    spare: str | int = UNWRITTEN

    def needs(self, key: str, present: Container[str]) -> bool:
        """Whether an entry that has the `present` keys must have this one."""
        field = self.fields[key]
        return field.required and not any(each in present for each in field.unless)

    def of(self, typed: object) -> "Shape":
        """The shape that a value is read by: an entry's shorthand, unless the value has keys."""
        return self.shorthand if self.shorthand and not isinstance(typed, dict) else self

    @property
    def entries(self) -> "Shape | None":
        """The shape of its items, if it is a list whose items all have keys."""
        item = self.item
        return item if item and item.form == "entry" and not item.shorthand else None

    def stand_in(self) -> Any:
        if self.shorthand:
            return self.shorthand.stand_in()
        if self.item:
            return [self.item.stand_in()]
        if self.form == "entry":
            return {key: each.stand_in() for key, each in self.fields.items() if each.required}
        return self.spare

    def listed(self, path: KeyPath) -> KeyPath:
        """A path as typed, with an index wherever one entry stood for a list of one."""
        steps: KeyPath = ()
        for step in path:
            shape = self.at(steps)
            steps += (0, step) if shape and shape.item and isinstance(step, str) else (step,)
        return steps

    def at(self, path: KeyPath) -> "Shape | None":
        """The shape further down."""
        shape: Shape | None = self
        for step in path:
            if shape is None or shape.form in ("anything", "evidence"):
                break
            if isinstance(step, int):
                shape = shape.item
            else:
                shape = ANYTHING if is_private(step) else shape.fields.get(step)
        return shape


ANYTHING = Shape("anything")


def is_private(key: str) -> bool:
    return key.startswith("x-")


def shape_of(model: type[BaseModel]) -> Shape:
    return _shape(model, [])


@cache
def _fields(model: type[BaseModel]) -> dict[str, Shape]:
    fields = {}
    for name, info in model.model_fields.items():
        shape = fields[info.alias or name] = _shape(info.annotation, list(info.metadata))
        shape.required = info.is_required()
        shape.description = info.description or ""
        if isinstance(info.default, str | int):
            is_flag = isinstance(info.default, bool)
            shape.default = str(info.default).lower() if is_flag else str(info.default)
    return fields


def _shape(annotation: Any, marks: list[Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], [*arguments[1:], *marks])
    if _marked(marks, Shorthand):
        entry = _shape(arguments[0], [])
        entry.shorthand = _shape(arguments[1], [])
        return entry
    if origin in (Union, UnionType):
        return _shape(next(each for each in arguments if each is not NoneType), marks)
    marks = [
        each
        for mark in marks
        for each in (mark.metadata if isinstance(mark, FieldInfo) else [mark])
    ]
    shape = Shape("word", from_file=_marked(marks, FromFile), in_project=_marked(marks, InProject))
    shape.marked = _marked(marks, Marked)
    shape.one_word = bool(_marked(marks, OneWord))
    shape.is_table = bool(_marked(marks, TableRows))
    shape.unless = unless.keys if (unless := _marked(marks, UnlessKey)) else ()
    shape.refers_to = named.kinds if (named := _marked(marks, RefersTo)) else ()
    if origin is Literal or annotation is bool:
        shape.choices = tuple(map(str, arguments)) or ("true", "false")
    if annotation is Any:
        shape.form = "anything"
    elif origin is list:
        shape.form, shape.item = "list", _shape(arguments[0], [])
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        shape.form, shape.fields = "entry", _fields(annotation)
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", annotation.__name__).lower()
        shape.noun = vars(annotation).get("noun") or words
    elif any(map(is_text_reader, marks)):
        shape.form = "text"
    else:
        shape.form = "evidence" if origin is Evidence else "word"
        shape.spare = _spare(arguments if origin is Literal else (), marks)
    return shape


def _spare(choices: tuple[Any, ...], marks: list[Any]) -> str | int:
    if stand_in := _marked(marks, StandIn):
        typed: str | int = stand_in.typed
        return typed
    if choices:
        return str(choices[-1])
    return UNKNOWN if any(isinstance(mark, WrapValidator) for mark in marks) else "0"


def _marked(marks: list[Any], marker: type) -> Any:
    return next((mark for mark in marks if isinstance(mark, marker)), None)
