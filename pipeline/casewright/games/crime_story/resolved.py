"""A resolved Crime Story case. A card is referred to by its number, and times are minutes."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from casewright.model.base import LengthRange
from casewright.model.claims import Claiming
from casewright.model.clock import DAY, time_text
from casewright.model.evidence import Evidence
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Case, Entry, Numbered, Pictured, written_as


@dataclass(frozen=True, kw_only=True)
class Event(Entry):
    at: int
    card: int


@dataclass(frozen=True, kw_only=True)
class Timeline(Entry):
    start: int
    end: int
    step: int
    events: tuple[Event, ...]

    @property
    def length(self) -> int:
        return self.elapsed(self.end)

    def elapsed(self, time: int) -> int:
        """The minutes from the start until this time of day."""
        return (time - self.start) % DAY

    def clock(self, elapsed: int) -> str:
        """The time of day, as printed, this many minutes after the start."""
        return time_text(self.start, later=elapsed)


@dataclass(frozen=True, kw_only=True)
class Suspect(Pictured):
    name: str
    about: ParsedProse | None


@dataclass(frozen=True, kw_only=True)
class Lead(Entry):
    text: ParsedProse
    card: int
    minutes: int
    opens: int | None = field(metadata=written_as("from"))
    until: int | None
    requires: Evidence[int] | None


@dataclass(frozen=True, kw_only=True)
class ConditionalArrow(Entry):
    source: int = field(metadata=written_as(None))
    card: int
    requires: Evidence[int]

    @property
    def needs(self) -> Evidence[int]:
        """All that players must hold: the card that it is on, and what it requires."""
        return Evidence((self.source, self.requires))


@dataclass(frozen=True, kw_only=True)
class Window(Entry):
    opens: int | None = field(metadata=written_as("from"))
    until: int | None


@dataclass(frozen=True, kw_only=True)
class Card(Numbered, Claiming[int]):
    noun: ClassVar[str] = "card"

    # Only the arrows that have no condition.
    arrows: tuple[int, ...]
    conditional_arrows: tuple[ConditionalArrow, ...] = field(metadata=written_as(None))
    leads: tuple[Lead, ...]
    when: Window | None = None


@dataclass(frozen=True, kw_only=True)
class Question(Entry):
    ask: ParsedProse
    answer: ParsedProse
    evidence: Evidence[int]
    hints: tuple[ParsedProse, ...]


@dataclass(frozen=True, kw_only=True)
class Ending(Entry):
    questions: tuple[Question, ...]
    story: ParsedProse | None


@dataclass(frozen=True, kw_only=True)
class Step(Entry):
    card: int
    source: int | None
    minutes: int | None


@dataclass(frozen=True, kw_only=True)
class SavedRoute(Entry):
    name: str | None
    steps: tuple[Step, ...]
    solves: bool


@dataclass(frozen=True, kw_only=True)
class Expectations(Entry):
    shortest: LengthRange | None
    routes: tuple[SavedRoute, ...]


@dataclass(frozen=True, kw_only=True)
class CrimeStory(Case):
    timeline: Timeline
    suspects: tuple[Suspect, ...]
    start_card: int = field(metadata=written_as("start"))
    cards: tuple[Card, ...]
    solution: Ending
    expect: Expectations | None

    @property
    def numbered(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def start_number(self) -> int:
        return self.start_card

    def label(self, number: int) -> str:
        """A card's number with its id or title, for authors: `7 (cabin)`."""
        return self._labels.get(number) or str(number)

    @cached_property
    def _labels(self) -> dict[int, str]:
        return {card.number: card.label for card in self.cards}

    @property
    def conditional_arrows(self) -> list[ConditionalArrow]:
        return [arrow for card in self.cards for arrow in card.conditional_arrows]
