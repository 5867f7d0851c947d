"""The case format of Crime Story."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from casewright.model.base import CaseModel, LengthRange
from casewright.model.claims import ASSUMES, BEFORE
from casewright.model.clock import Duration, Time
from casewright.model.entry import Entry
from casewright.model.evidence import Evidence, EvidenceOf
from casewright.model.ids import (
    NAME_SCHEMA,
    Id,
    Name,
    Numbered,
    NumberOrId,
    NumberUnlessId,
    read_name,
)
from casewright.model.invalid import NeedsKey
from casewright.model.names import RefersTo
from casewright.model.pictures import Exhibit, Pictured, TextUnlessShown
from casewright.model.scalars import Flag, FromFile, LinkedProse, Many, OneWord, Some, Text
from casewright.model.shorthand import Shorthand
from casewright.model.translatable import Translate

CardEvidence = Annotated[
    Evidence[Name], EvidenceOf(read_name, NAME_SCHEMA), OneWord(), RefersTo("card")
]


class Event(Entry):
    """A card that players take when the marker lands on or jumps over a space."""

    at: Time = Field(description="The time of its space, after the start.")
    card: NumberOrId = Field(description="The number or id of the card to take.")


class Timeline(Entry):
    """The track that the marker moves along."""

    start: Time = Field(description="The time of the first space.")
    end: Time = Field(description="The time of the last space. Before `start`: the next day.")
    step: Duration = Field(15, description="The minutes from one space to the next.")
    events: Many[Event] = Field(default_factory=list, description="Cards that come by themselves.")


class Suspect(Pictured):
    """A person on the suspects' overview."""

    name: Text = Field(description="The suspect's name.")
    about: LinkedProse | None = Field(None, description="What players know of them at the start.")


class Lead(Entry):
    """A choice on a card: it takes time and gives another card."""

    text: LinkedProse = Field(description="What players would do.")
    card: NumberOrId = Field(description="The number or id of the card that it gives.")
    minutes: Duration = Field(description="How long it takes: a multiple of the timeline's step.")
    opens: Time | None = Field(None, alias="from", description="The first time it can be chosen.")
    until: Time | None = Field(None, description="The last time it can be chosen.")
    requires: CardEvidence | None = Field(None, description="The cards that players must hold.")


class Arrow(Entry):
    """A card that players take, at no cost, as soon as they hold this card and some others."""

    card: NumberOrId = Field(description="The number or id of the card that it gives.")
    requires: CardEvidence | None = Field(
        None, description="The cards that players must hold as well, whichever came first."
    )


class Window(Entry):
    """The times at which a card's wording is true."""

    noun: ClassVar[str] = "time frame"

    opens: Time | None = Field(None, alias="from", description="The earliest time.")
    until: Time | None = Field(None, description="The latest time.")

    @model_validator(mode="after")
    def _claim_something(self) -> Self:
        if self.opens is None and self.until is None:
            raise NeedsKey(
                "This `when` names no time.", "Give it `from`, `until` or both.", ("from", "until")
            )
        return self


class Card(Exhibit, Numbered):
    """A numbered card of the deck."""

    id: Id | None = Field(None, description="Your own name for it. Players never see it.")
    number: NumberUnlessId = Field(description="The number on its back.")
    title: Text | None = Field(None, description="A heading above the text.")
    text: TextUnlessShown = Field(description="What players read.")
    arrows: Many[Annotated[Arrow | NumberOrId, Shorthand()]] = Field(
        default_factory=list, description="Cards to take free: at once, or once `requires` is held."
    )
    leads: Many[Lead] = Field(default_factory=list, description="What players can do next.")
    assumes: CardEvidence | None = Field(None, description=ASSUMES)
    before: Many[NumberOrId] = Field(default_factory=list, description=BEFORE)
    when: Window | None = Field(
        None, description="When its wording expects to be first read. `check` proves it."
    )


class Question(Entry):
    """A question that players answer at the end."""

    ask: LinkedProse = Field(description="The question.")
    answer: LinkedProse = Field(description="Its answer.")
    evidence: CardEvidence = Field(description="The cards that players need to answer it.")
    hints: Many[LinkedProse] = Field(
        default_factory=list, description="Help, from gentle to plain."
    )


class Ending(Entry):
    """What the question and answer cards say."""

    noun: ClassVar[str] = "solution"

    questions: Some[Question] = Field(description="The questions, in the order printed.")
    story: LinkedProse | None = Field(None, description="What really happened.")


class Step(Entry):
    """One lead followed. A bare number or id stands for its `card`."""

    card: NumberOrId = Field(description="The card that the lead gives.")
    source: NumberOrId | None = Field(None, description="The card that the lead is on.")
    minutes: Duration | None = Field(None, description="How long the lead takes.")


class SavedRoute(Entry):
    """A playthrough that must keep working."""

    name: Annotated[Text | None, Translate.NEVER] = Field(
        None, description="What to call it in messages."
    )
    steps: Many[Annotated[Step | NumberOrId, Shorthand()]] = Field(
        description="The leads followed, in order."
    )
    solves: Flag = Field(True, description="Whether it ends with all questions answered.")


class Expectations(Entry):
    """The author's own tests."""

    noun: ClassVar[str] = "set of tests"

    shortest: LengthRange | None = Field(None, description="The shortest solve, in minutes.")
    routes: Many[SavedRoute] = Field(default_factory=list, description="Saved playthroughs.")


class CrimeStory(CaseModel):
    """A Crime Story case: a deck of timed leads."""

    noun: ClassVar[str] = "Crime Story case"

    kind: Literal["crime-story"] = Field(description="The game that this file is for.")
    timeline: Timeline = Field(description="The clock of the case.")
    suspects: Annotated[Many[Suspect], FromFile()] = Field(
        default_factory=list, description="The suspects, or a file that lists them."
    )
    start: NumberOrId | None = Field(
        None, description="The card read first. Default: the first listed."
    )
    cards: Annotated[Some[Card], FromFile()] = Field(
        description="The deck, or a file that lists it."
    )
    solution: Ending = Field(description="The questions, their answers and the story.")
    expect: Expectations | None = Field(None, description="Tests that `check` holds the case to.")
