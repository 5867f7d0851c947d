"""The format of a Chicago mission."""

from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from casewright.games.chicago.addresses import AddressText, PassageId, Source, SourceEvidence
from casewright.games.chicago.city import City, Listing
from casewright.games.chicago.papers import Advertisement, PressPicture, Stationery
from casewright.model.base import CaseModel, LengthRange
from casewright.model.claims import ASSUMES, BEFORE
from casewright.model.entry import Entry
from casewright.model.ids import Id, Numbered, NumberUnlessId
from casewright.model.invalid import Invalid
from casewright.model.names import RefersTo
from casewright.model.pictures import Exhibit, Illustrated, TextUnlessShown
from casewright.model.scalars import (
    Count,
    Flag,
    FromFile,
    LinkedProse,
    Many,
    Signed,
    Some,
    StandIn,
    Text,
    Whole,
)
from casewright.model.translatable import Translate
from casewright.model.words import Vocabulary

Day = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
Level = Literal["intern", "reporter", "journalist"]

DAYS: tuple[Day, ...] = get_args(Day)
DIVISIONS_A_DAY = 4
DIVISIONS = len(DAYS) * DIVISIONS_A_DAY

_DAYS: Vocabulary[Day] = Vocabulary("a day of the week", "day", DAYS)
LEVELS: Vocabulary[Level] = Vocabulary("a level", "level", get_args(Level))


class TimeCrunch(Entry):
    """The division of the track on which the mission ends."""

    noun: ClassVar[str] = "Time Crunch"

    day: Annotated[Day, BeforeValidator(_DAYS.read), _DAYS] = Field(
        description="The day of the week."
    )
    division: Annotated[int, Field(ge=1, le=DIVISIONS_A_DAY), Whole, StandIn("4")] = Field(
        description="The part of that day: 1 (7–11 h), 2 (11–15), 3 (15–19) or 4 (19–23)."
    )

    @model_validator(mode="after")
    def _allow_a_visit(self) -> Self:
        if self.visits == 0:
            raise Invalid(
                "The marker starts on Monday's first division, so this leaves no visit.",
                "Move the Time Crunch to a later day or division.",
            )
        return self

    @property
    def visits(self) -> int:
        """How many visits it allows, which is also its place on the track, counted from 0."""
        return DAYS.index(self.day) * DIVISIONS_A_DAY + self.division - 1


class Passage(Illustrated):
    """A part of an article that players read only if they hold some evidence."""

    id: PassageId = Field(description="Its name in evidence, after the word `passage`.")
    requires: SourceEvidence = Field(description="What players must hold to read it.")
    text: LinkedProse = Field(description="The passage. Its [[links]] open further addresses.")
    otherwise: LinkedProse | None = Field(
        None, description="What the others read instead. It may hold [[?mentions]], but no links."
    )
    negative: Count = Field(0, description="How many Negative tokens players receive for it, once.")
    assumes: SourceEvidence | None = Field(None, description=ASSUMES)
    before: Many[Source] = Field(default_factory=list, description=BEFORE)


class Article(Illustrated):
    """What players read when they visit an address."""

    address: AddressText = Field(description="The address visited, such as W26.")
    who: Annotated[Text, RefersTo("name")] | None = Field(
        None, description="Whom the directory must list at this address."
    )
    text: LinkedProse = Field(description="The article. Its [[links]] open further addresses.")
    negative: Count = Field(0, description="How many Negative tokens players receive here.")
    map_only: Flag = Field(False, description="Found on the map; not in the directory.")
    deduced_from: SourceEvidence | None = Field(
        None, description="What lets players work this address out without a link."
    )
    passages: Many[Passage] = Field(
        default_factory=list, description="Parts with a condition, read in order after the text."
    )
    assumes: SourceEvidence | None = Field(None, description=ASSUMES)
    before: Many[Source] = Field(default_factory=list, description=BEFORE)


class Clue(Stationery, Exhibit, Numbered):
    """A handout in a numbered envelope."""

    id: Id | None = Field(None, description="Your own name for it, as in `[[clue stub]]`.")
    number: NumberUnlessId = Field(description="The number on its envelope.")
    title: Text | None = Field(None, description="What it is.")
    text: TextUnlessShown = Field(description="What it says or shows.")
    assumes: SourceEvidence | None = Field(None, description=ASSUMES)
    before: Many[Source] = Field(default_factory=list, description=BEFORE)


class Newspaper(Illustrated):
    """A newspaper, which players may read from the start."""

    number: Count = Field(description="The number that the mission calls it by.")
    title: Text = Field(description="The name on its masthead.")
    date: Text | None = Field(None, description="The date under the masthead, as printed.")
    text: LinkedProse = Field(description="Its items. A paragraph all in **bold** is a headline.")
    pictures: Many[PressPicture] = Field(
        default_factory=list, description="Pictures in its columns."
    )
    advertisements: Many[Advertisement] = Field(
        default_factory=list, description="Boxed advertisements at its foot."
    )


class Question(Entry):
    """A question that players answer at the end."""

    ask: LinkedProse = Field(description="The question.")
    answer: LinkedProse = Field(description="Its answer.")
    points: Count = Field(description="What a right answer scores.")
    evidence: SourceEvidence = Field(description="What players must have read to answer it.")
    hints: Many[LinkedProse] = Field(
        default_factory=list, description="Help, from gentle to plain."
    )


class Rating(Entry):
    """A verdict on the players' score."""

    lowest: Signed = Field(alias="from", description="The lowest score that earns it.")
    text: LinkedProse = Field(description="The verdict.")


class SavedRoute(Entry):
    """A playthrough that must keep working."""

    name: Annotated[Text | None, Translate.NEVER] = Field(
        None, description="What to call it in messages."
    )
    level: Annotated[Level, BeforeValidator(LEVELS.read), LEVELS] = Field(
        "journalist", description="The level that it is played at."
    )
    steps: Many[AddressText] = Field(description="The addresses visited, in order.")
    guesses: Many[AddressText] = Field(
        default_factory=list, description="Steps that players tried without a link to them."
    )
    solves: Flag = Field(True, description="Whether it ends with all questions answered.")


class Expectations(Entry):
    """The author's own tests."""

    noun: ClassVar[str] = "set of tests"

    shortest: LengthRange | None = Field(None, description="A Journalist's fewest visits.")
    routes: Many[SavedRoute] = Field(default_factory=list, description="Saved playthroughs.")


class Mission(CaseModel):
    """A mission for Once upon a time in Chicago."""

    kind: Literal["chicago-mission"] = Field(description="The game that this file is for.")
    number: Count = Field(description="The number on its book and its answer envelope.")
    city: Annotated[City, FromFile("chicago-city")] = Field(
        description="The city, or the path of its file."
    )
    directory: Annotated[Many[Listing], FromFile(file_name="supplement")] = Field(
        default_factory=list,
        description="Entries for this mission alone, or a file that lists them.",
    )
    time_crunch: TimeCrunch = Field(description="When time runs out.")
    intro: LinkedProse = Field(description="The first page of the book.")
    false_leads: Many[Text] = Field(
        default_factory=list, description="Names in the story that the directory lacks on purpose."
    )
    dead_ends: Many[AddressText] = Field(
        default_factory=list, description="Linked addresses that have no article on purpose."
    )
    articles: Annotated[Many[Article], FromFile()] = Field(
        description="The articles, or a file that lists them."
    )
    clues: Many[Clue] = Field(default_factory=list, description="Handouts in envelopes.")
    newspapers: Many[Newspaper] = Field(default_factory=list, description="The newspapers.")
    questions: Some[Question] = Field(description="The questions on the book's last page.")
    story: LinkedProse | None = Field(None, description="What really happened, for the answers.")
    ratings: Many[Rating] = Field(default_factory=list, description="Verdicts on the score.")
    expect: Expectations | None = Field(None, description="Tests that `check` holds the case to.")
