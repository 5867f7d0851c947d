"""The keys that set a clue as a document, and a newspaper's pictures and advertisements."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from casewright.model.entry import Entry
from casewright.model.pictures import Illustrated
from casewright.model.scalars import ImagePath, LinkedProse, Positive
from casewright.model.words import Vocabulary

Form = Literal["letter", "telegram", "report", "receipt", "photograph"]
ClueSize = Literal["card", "strip", "half", "page"]

_FORMS: Vocabulary[Form] = Vocabulary("a form of clue", "form", get_args(Form))
_SIZES: Vocabulary[ClueSize] = Vocabulary("a size of clue", "size", get_args(ClueSize))


class Stationery(Entry):
    """The keys that make a clue look like a document."""

    form: Annotated[Form, BeforeValidator(_FORMS.read), _FORMS] | None = Field(
        None, description="What it is set as. Left out, it is a plain card."
    )
    size: Annotated[ClueSize, BeforeValidator(_SIZES.read), _SIZES] | None = Field(
        None, description="How large it prints. All but a card are folded for the envelope."
    )
    letterhead: LinkedProse | None = Field(
        None, description="The firm or office at its top. Further lines print smaller."
    )
    date: LinkedProse | None = Field(None, description="Its place and date, as printed.")
    to: LinkedProse | None = Field(None, description="Whom it is addressed to.")
    signed: LinkedProse | None = Field(None, description="The name at its foot.")
    stamp: LinkedProse | None = Field(None, description="A rubber stamp's words, such as Paid.")


class PressPicture(Illustrated):
    """A picture in a newspaper's columns."""

    noun: ClassVar[str] = "picture"

    image: ImagePath = Field(description="A PNG, JPEG, GIF, WebP or SVG file to print.")
    headline: Positive | None = Field(
        None, description="Under which headline it stands: 1 is the first. Default: each in turn."
    )


class Advertisement(Illustrated):
    """A boxed advertisement in a newspaper."""

    title: LinkedProse | None = Field(None, description="Its first line, in large letters.")
    text: LinkedProse = Field(description="What it says. Its [[links]] open further addresses.")
