"""The bundle of a Black Stories box."""

from typing import Literal

from pydantic import Field

from casewright.bundles.base import Bundle, Bundler, Prose, optional
from casewright.bundles.pictures import Illustrated, Pictured, picture_fields, text_fields
from casewright.games.black_stories.model import Letter, Symbol
from casewright.games.black_stories.resolved import Box


class Case(Illustrated):
    """A case card."""

    symbol: Symbol = Field(description="The symbol that its interrogation cards bear.")
    title: str = Field(description="The case's name.")
    cards: list[int] = Field(description="The numbers of its interrogation cards, ascending.")


class Suspect(Pictured):
    """A suspect card."""

    name: str = Field(description="Their name.")
    age: int = Field(description="Their age in years.")
    letter: Letter = Field(description="The line of each interrogation card that applies to them.")
    nickname: str | None = optional("What others call them.")


class Card(Pictured):
    """An interrogation card."""

    number: int = Field(description="The number on its front.")
    symbols: list[Symbol] = Field(description="The cases that it is played in.")
    a: Prose = Field(description="The line for suspects with the letter a.")
    b: Prose = Field(description="The line for suspects with the letter b.")
    c: Prose = Field(description="The line for suspects with the letter c.")
    d: Prose = Field(description="The line for suspects with the letter d.")
    evidence: Prose | None = optional("The text on the red side. A spoiler.")


class BoxBundle(Bundle):
    """All that an app needs to run a Black Stories box."""

    kind: Literal["black-stories"] = Field(description="The game that it is for.")
    cases: list[Case] = Field(description="The case cards.")
    suspects: list[Suspect] = Field(description="The suspects.")
    cards: list[Card] = Field(description="The interrogation cards, in the author's order.")


def bundle_box(box: Box, bundler: Bundler) -> BoxBundle:
    return BoxBundle(
        **bundler.head(box),
        cases=[
            Case(
                symbol=case.symbol,
                title=case.title,
                **text_fields(case, bundler),
                cards=sorted({card.number for card in box.cards if case.symbol in card.symbols}),
            )
            for case in box.cases
        ],
        suspects=[
            Suspect(
                name=suspect.name,
                age=suspect.age,
                letter=suspect.letter,
                nickname=suspect.nickname,
                **picture_fields(suspect, bundler),
            )
            for suspect in box.suspects
        ],
        cards=[
            Card(
                number=card.number,
                symbols=card.symbols,
                a=bundler.prose(card.a),
                b=bundler.prose(card.b),
                c=bundler.prose(card.c),
                d=bundler.prose(card.d),
                evidence=bundler.spoiler(card.evidence),
                **picture_fields(card, bundler),
            )
            for card in box.cards
        ],
    )
