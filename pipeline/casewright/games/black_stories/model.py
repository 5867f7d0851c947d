"""The case format of Black Stories: Das Verhör."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from casewright.model.base import CaseModel
from casewright.model.design import Design
from casewright.model.entry import Entry
from casewright.model.pictures import Illustrated, Pictured
from casewright.model.scalars import Count, FromFile, ImagePath, Many, Prose, Some, Text
from casewright.model.words import Vocabulary

Symbol = Literal["skull", "explosion", "spiral", "heart"]
Letter = Literal["a", "b", "c", "d"]

LETTERS: tuple[Letter, ...] = ("a", "b", "c", "d")
CARDS_A_CASE = 30
EVIDENCE_CARDS = 7
HAND_SIZES = {3: 8, 4: 7, 5: 6, 6: 5}

_SYMBOLS: Vocabulary[Symbol] = Vocabulary("a symbol of this game", "symbol", get_args(Symbol))
_LETTERS: Vocabulary[Letter] = Vocabulary("one of the four letters", "letter", get_args(Letter))

SymbolWord = Annotated[Symbol, BeforeValidator(_SYMBOLS.read), _SYMBOLS]


class Case(Illustrated):
    """A case card."""

    symbol: SymbolWord = Field(description="The symbol that its 30 interrogation cards bear.")
    title: Text = Field(description="The case's name.")
    text: Prose = Field(description="What is read aloud at the start.")


class Suspect(Pictured):
    """A suspect card."""

    name: Text = Field(description="The suspect's name.")
    age: Count = Field(description="Their age in years.")
    letter: Annotated[Letter, BeforeValidator(_LETTERS.read), _LETTERS] = Field(
        description="The line of each interrogation card that applies to them."
    )
    nickname: Text | None = Field(None, description="What others call them.")


class Card(Illustrated):
    """An interrogation card."""

    number: Count = Field(description="The number on its front.")
    symbols: Some[SymbolWord] = Field(description="The cases that it is played in.")
    a: Prose = Field(description="The line for suspects with the letter a.")
    b: Prose = Field(description="The line for suspects with the letter b.")
    c: Prose = Field(description="The line for suspects with the letter c.")
    d: Prose = Field(description="The line for suspects with the letter d.")
    evidence: Prose = Field(description="The text on the red side.")


class Symbols(Entry):
    """Your own pictures, which players see in the place of the four symbols."""

    noun: ClassVar[str] = "set of symbols"

    skull: ImagePath | None = Field(None, description="The picture that replaces the skull.")
    explosion: ImagePath | None = Field(
        None, description="The picture that replaces the explosion."
    )
    spiral: ImagePath | None = Field(None, description="The picture that replaces the spiral.")
    heart: ImagePath | None = Field(None, description="The picture that replaces the heart.")


class BoxDesign(Design):
    """How a box looks, on paper and in the player."""

    noun: ClassVar[str] = "design"

    symbols: Symbols | None = Field(None, description="Your own pictures for the four symbols.")


class Box(CaseModel):
    """A Black Stories box: cases, suspects and interrogation cards."""

    kind: Literal["black-stories"] = Field(description="The game that this file is for.")
    design: BoxDesign | None = Field(None, description="Its look, colours, fonts and art.")
    cases: Some[Case] = Field(description="The case cards, one for each symbol in use.")
    suspects: Annotated[Many[Suspect], FromFile()] = Field(
        description="The suspects, or a file that lists them."
    )
    cards: Annotated[Many[Card], FromFile()] = Field(
        description="The interrogation cards, or a file that lists them."
    )
