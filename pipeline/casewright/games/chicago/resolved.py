"""A resolved city and a resolved mission."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from casewright.games.chicago.addresses import INTRO, Address
from casewright.games.chicago.mission import Level, TimeCrunch
from casewright.games.chicago.papers import ClueSize, Form
from casewright.model.base import LengthRange
from casewright.model.claims import Claiming
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Case, Entry, Illustrated, Numbered, Pictured, written_as
from casewright.model.words import fold


@dataclass(frozen=True, kw_only=True)
class District(Entry):
    letter: str
    name: str
    houses: int


@dataclass(frozen=True, kw_only=True)
class Listing(Entry):
    name: str
    address: Address
    category: str | None
    sort_as: str | None
    aliases: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Expert(Listing):
    about: ParsedProse | None


@dataclass(frozen=True, kw_only=True)
class Landmark(Listing):
    pass


@dataclass(frozen=True, kw_only=True)
class MapName(Entry):
    name: str
    at: tuple[Address, ...]


class NameIndex:
    """Finds directory entries by name or alias, however that is spelt."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        self._by_name: dict[str, list[Listing]] = {}
        for listing in listings:
            for name in {fold(name) for name in (listing.name, *listing.aliases)}:
                self._by_name.setdefault(name, []).append(listing)

    def find(self, name: str) -> list[Listing]:
        return self._by_name.get(fold(name), [])


@dataclass(frozen=True, kw_only=True)
class MapHouse(Entry):
    address: Address
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class OwnMap(Entry):
    image: str
    houses: tuple[MapHouse, ...]


@dataclass(frozen=True, kw_only=True)
class City(Case):
    districts: tuple[District, ...]
    directory: tuple[Listing, ...]
    experts: tuple[Expert, ...]
    landmarks: tuple[Landmark, ...]
    sort_without_article: bool
    streets: tuple[MapName, ...]
    avenues: tuple[MapName, ...]
    parks: tuple[MapName, ...]
    river: str | None
    # Its name, or whether there is one.
    lake: bool | str
    railway: bool
    map: OwnMap | None

    @property
    def letters(self) -> list[str]:
        return [district.letter for district in self.districts]

    @property
    def listings(self) -> tuple[Listing, ...]:
        """The directory's entries, the experts and the landmarks."""
        return self.directory + self.experts + self.landmarks

    @property
    def map_names(self) -> tuple[MapName, ...]:
        return self.streets + self.avenues + self.parks

    def find(self, name: str) -> list[Listing]:
        """The entries of this name or alias."""
        return self._index.find(name)

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex(self.listings)


@dataclass(frozen=True, kw_only=True)
class Reading(Illustrated, Claiming[Ref]):
    """Something that players read in play."""

    # Its name in evidence.
    ref: Ref = field(metadata=written_as(None))

    @property
    def opens(self) -> list[Ref]:
        """The addresses that its links lead to."""
        return self._linked("address")

    @property
    def gives(self) -> list[Ref]:
        """The clues that players take on reading it."""
        return self._linked("clue")

    @property
    def handouts(self) -> list[Ref]:
        """The clues and newspapers that it tells players to take."""
        return self._linked("clue", "newspaper")

    def _linked(self, *kinds: str) -> list[Ref]:
        refs = (link.target.ref for link in self.links if not link.mention)
        return [ref for ref in dict.fromkeys(refs) if ref and ref.kind in kinds]


@dataclass(frozen=True, kw_only=True)
class Passage(Reading):
    id: str
    # The address of its article.
    address: Address = field(metadata=written_as(None))
    requires: Evidence[Ref]
    otherwise: ParsedProse | None
    negative: int = 0


@dataclass(frozen=True, kw_only=True)
class Article(Reading):
    address: Address
    who: str | None
    negative: int = 0
    map_only: bool
    deduced_from: Evidence[Ref] | None
    passages: tuple[Passage, ...]


@dataclass(frozen=True, kw_only=True)
class Clue(Reading, Numbered):
    noun: ClassVar[str] = "clue"

    form: Form | None = None
    size: ClueSize | None = None
    letterhead: ParsedProse | None = None
    date: ParsedProse | None = None
    to: ParsedProse | None = None
    signed: ParsedProse | None = None
    stamp: ParsedProse | None = None

    @property
    def texts(self) -> tuple[ParsedProse, ...]:
        head, foot = (self.letterhead, self.date, self.to), (self.signed, self.stamp)
        return tuple(filter(None, (*head, *super().texts, *foot)))


@dataclass(frozen=True, kw_only=True)
class PressPicture(Pictured):
    headline: int | None


@dataclass(frozen=True, kw_only=True)
class Advertisement(Illustrated):
    title: ParsedProse | None

    @property
    def texts(self) -> tuple[ParsedProse, ...]:
        return tuple(filter(None, (self.title, *super().texts)))


@dataclass(frozen=True, kw_only=True)
class Newspaper(Reading):
    number: int
    title: str
    date: str | None
    pictures: tuple[PressPicture, ...] = ()
    advertisements: tuple[Advertisement, ...] = ()

    @property
    def texts(self) -> tuple[ParsedProse, ...]:
        captions = (each.caption for each in self.pictures if each.caption)
        boxed = (text for each in self.advertisements for text in each.texts)
        return (*super().texts, *captions, *boxed)

    @property
    def further_pictures(self) -> tuple[Pictured, ...]:
        return (*self.pictures, *self.advertisements)


@dataclass(frozen=True, kw_only=True)
class Question(Entry):
    ask: ParsedProse
    answer: ParsedProse
    points: int
    evidence: Evidence[Ref]
    hints: tuple[ParsedProse, ...]


@dataclass(frozen=True, kw_only=True)
class Rating(Entry):
    lowest: int = field(metadata=written_as("from"))
    text: ParsedProse


@dataclass(frozen=True, kw_only=True)
class SavedRoute(Entry):
    name: str | None
    level: Level
    steps: tuple[Address, ...]
    guesses: tuple[Address, ...]
    solves: bool


@dataclass(frozen=True, kw_only=True)
class Expectations(Entry):
    shortest: LengthRange | None
    routes: tuple[SavedRoute, ...]


@dataclass(frozen=True, kw_only=True)
class Mission(Case):
    number: int
    city: City
    # The supplement: entries that count for this mission alone.
    directory: tuple[Listing, ...]
    time_crunch: TimeCrunch
    intro: ParsedProse
    false_leads: tuple[str, ...]
    dead_ends: tuple[Address, ...]
    articles: tuple[Article, ...]
    clues: tuple[Clue, ...]
    newspapers: tuple[Newspaper, ...]
    questions: tuple[Question, ...]
    story: ParsedProse | None
    ratings: tuple[Rating, ...]
    expect: Expectations | None

    @property
    def numbered(self) -> tuple[Clue, ...]:
        return self.clues

    @property
    def listings(self) -> tuple[Listing, ...]:
        """All that its players can look up, in the city's directory and in its own."""
        return self.city.listings + self.directory

    def find(self, name: str) -> list[Listing]:
        """The city's entries and its own of this name or alias."""
        return self.city.find(name) + self._index.find(name)

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex(self.directory)

    @cached_property
    def names_by_address(self) -> dict[Ref, str]:
        """Who is at each address: its article's `who`, or else the first name listed there."""
        listed: dict[Ref, str] = {each.address: each.name for each in reversed(self.listings)}
        return listed | {each.ref: each.who for each in self.articles if each.who}

    def label(self, ref: Ref) -> str:
        """A reading's name for authors. A clue's has its id: `clue 2 (stub)`."""
        return f"{ref} ({self.clue_ids[ref]})" if ref in self.clue_ids else ref

    def in_words(self, ref: Ref) -> str:
        """A reading's name in a sentence, such as `the article at W26`."""
        if isinstance(ref, Address):
            return f"the article at {ref}"
        return "the intro" if ref == INTRO else self.label(ref)

    def written(self, ref: Ref) -> str:
        """What authors write for a reading. A provisional number names nothing, but an id does."""
        return f"clue {self.clue_ids[ref]}" if ref in self.clue_ids else ref

    @cached_property
    def clue_ids(self) -> dict[Ref, str]:
        return {clue.ref: clue.id for clue in self.clues if clue.id}

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(passage for article in self.articles for passage in article.passages)

    @property
    def texts(self) -> list[ParsedProse]:
        """All of its prose that may hold links: its readings first, then what gives nothing."""
        texts = [text for reading in self.readings for text in reading.texts]
        texts += [passage.otherwise for passage in self.passages if passage.otherwise]
        texts += [text for each in self.questions for text in (each.ask, each.answer, *each.hints)]
        texts += [self.story] if self.story else []
        return texts + [rating.text for rating in self.ratings]

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        """All that players read in play, the intro first."""
        intro = Reading(path=("intro",), ref=INTRO, text=self.intro, image=None)
        return (intro, *self.articles, *self.passages, *self.clues, *self.newspapers)
