"""The moment at which an entry is first read: what players can hold then, and how late it can be.

Each game answers three questions about that moment by search. Every route that an answer rests on
is replayed here by the game's play rules, and is kept as a witness for later questions.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from casewright.diagnostics import Playthrough
from casewright.model.claims import Claiming
from casewright.proof.budget import Budget, OutOfBudget
from casewright.proof.solution import Found

Item = TypeVar("Item")
Step = TypeVar("Step")


class Moment(NamedTuple, Generic[Item]):
    """The time since the start, and all that players hold."""

    time: int
    held: frozenset[Item]


@dataclass(frozen=True)
class Arrival(Generic[Item, Step]):
    """A replayed route whose last step brings an entry, and the state after that step."""

    route: tuple[Step, ...]
    time: int
    held: frozenset[Item]


class Story(ABC, Generic[Item, Step]):
    """One case, as continuity sees it.

    A search returns a route that reads the entry, or None if it is proved that there is none. It
    raises `OutOfBudget` if it can do neither.
    """

    # All that players can read, in the order of the case.
    entries: Mapping[Item, Claiming[Item]]
    # The entries that a step goes for. Each step that brings anything brings one of them.
    choices: Collection[Item]
    # The time from one space of the clock to the next, and the most that one step takes.
    tick: int
    longest_step: int

    @abstractmethod
    def start(self) -> Any:
        """The opening state of the game's play rules."""

    @abstractmethod
    def steps(self, state: Any) -> Iterable[Step]: ...

    @abstractmethod
    def follow(self, state: Any, step: Step) -> Hashable:
        """The state after one of the steps that are open."""

    @abstractmethod
    def is_open(self, state: Any, step: Step) -> bool: ...

    @abstractmethod
    def moment(self, state: Any) -> Moment[Item]: ...

    @abstractmethod
    def brings(self, entry: Item) -> frozenset[Item]:
        """The entry, and all that it hands players with no condition."""

    def implied(self, entry: Item) -> frozenset[Item]:
        """Some of what is held whenever the entry is, found without search."""
        return self.brings(entry)

    @abstractmethod
    def time_limit(self, entry: Item, budget: Budget) -> int:
        """A time after which nobody first reads the entry."""

    @abstractmethod
    def soonest(self, entry: Item, budget: Budget) -> Found[Step]: ...

    @abstractmethod
    def without(
        self, entry: Item, missing: Collection[Item], budget: Budget
    ) -> Sequence[Step] | None:
        """Searches for a first reading at which players hold none of `missing`."""

    @abstractmethod
    def along_with(self, entry: Item, other: Item, budget: Budget) -> Sequence[Step] | None:
        """Searches for a first reading at which players hold `other`."""

    @abstractmethod
    def not_before(
        self, entry: Item, time: int, known: Sequence[Step], budget: Budget
    ) -> Sequence[Step] | None:
        """Searches for a first reading at this time or later. `known` leads to an earlier one."""

    @abstractmethod
    def name(self, entry: Item) -> str: ...

    def subject(self, entry: Item) -> str:
        """Its name at the start of a sentence."""
        name = self.name(entry)
        return name[:1].upper() + name[1:]

    @abstractmethod
    def playthrough(self, route: Sequence[Step]) -> Playthrough: ...

    @abstractmethod
    def walk(self, route: Sequence[Step], entry: Item) -> str:
        """A sentence that tells a route of at least one step, up to the reading of the entry."""

    def moments(self, route: Iterable[Step]) -> Iterator[Moment[Item]]:
        """Replays a route from the opening state on, and stops at a step that is not open."""
        state = self.start()
        yield self.moment(state)
        for step in route:
            if not self.is_open(state, step):
                return
            state = self.follow(state, step)
            yield self.moment(state)


def decided(found: Found[Step]) -> tuple[Step, ...] | None:
    """A solver's answer in the form of a story's searches."""
    if found.verdict == "undecided":
        raise OutOfBudget
    return found.route


class Continuity(Generic[Item, Step]):
    """Answers from witnesses where it can, and else from the story's searches."""

    def __init__(self, story: Story[Item, Step]) -> None:
        self.story = story
        self.opening = story.moment(story.start()).held
        self.arrivals: dict[Item, list[Arrival[Item, Step]]] = {item: [] for item in story.entries}
        self.note(Arrival((), 0, self.opening), frozenset())
        # For each entry, what is proved to be held when it is first read.
        self._sure: dict[Item, set[Item]] = {}

    def note(self, arrival: Arrival[Item, Step], before: frozenset[Item]) -> None:
        for item in arrival.held - before:
            self.arrivals[item].append(arrival)

    def witness(self, route: Sequence[Step], entry: Item) -> Arrival[Item, Step]:
        """Replays a route until it reads the entry, and notes each first reading on the way."""
        before = self.opening
        for count, (time, held) in enumerate(self.story.moments(route)):
            arrival = Arrival(tuple(route[:count]), time, held)
            self.note(arrival, before)
            if entry in held:
                return arrival
            before = held
        raise AssertionError("The solver's route does not reach its goal")

    def sure(self, entry: Item) -> set[Item]:
        if entry not in self._sure:
            self._sure[entry] = {entry, *self.opening, *self.story.implied(entry)}
        return self._sure[entry]

    def without(
        self, entry: Item, missing: Collection[Item], budget: Budget
    ) -> Arrival[Item, Step] | None:
        if not self.sure(entry).isdisjoint(missing):
            return None
        found = self._answer(
            entry,
            lambda arrival: arrival.held.isdisjoint(missing),
            lambda: self.story.without(entry, missing, budget),
        )
        if found is None and len(missing) == 1:
            # Nothing is ever given back, so what was sure by then still is.
            self.sure(entry).update(*map(self.sure, missing))
        return found

    def along_with(self, entry: Item, other: Item, budget: Budget) -> Arrival[Item, Step] | None:
        def search() -> Sequence[Step] | None:
            if other in self.sure(entry):
                return self.story.without(entry, (), budget)
            return self.story.along_with(entry, other, budget)

        return self._answer(entry, lambda arrival: other in arrival.held, search)

    def earlier_than(self, entry: Item, time: int, budget: Budget) -> Arrival[Item, Step] | None:
        def search() -> Sequence[Step] | None:
            found = self.story.soonest(entry, budget)
            if found.length is not None and found.length < time:
                return found.route
            if not found.proved:
                raise OutOfBudget
            return None

        return self._answer(entry, lambda arrival: arrival.time < time, search)

    def later_than(self, entry: Item, time: int, budget: Budget) -> Arrival[Item, Step] | None:
        known = self.arrivals[entry][0].route if self.arrivals[entry] else ()
        return self._answer(
            entry,
            lambda arrival: arrival.time > time,
            lambda: self.story.not_before(entry, time + self.story.tick, known, budget),
        )

    def _answer(
        self,
        entry: Item,
        fits: Callable[[Arrival[Item, Step]], bool],
        search: Callable[[], Sequence[Step] | None],
    ) -> Arrival[Item, Step] | None:
        if known := [arrival for arrival in self.arrivals[entry] if fits(arrival)]:
            return min(known, key=lambda arrival: len(arrival.route))
        if entry in self.opening or (route := search()) is None:
            return None
        if not fits(arrival := self.witness(route, entry)):
            raise AssertionError("The solver's route does not show what it should")
        return arrival

    def trimmed(
        self, arrival: Arrival[Item, Step], entry: Item, fits: Callable[[Arrival[Item, Step]], bool]
    ) -> Arrival[Item, Step]:
        """The same kind of arrival, without the steps that it does not need."""
        for skipped in reversed(range(len(arrival.route) - 1)):
            route = arrival.route[:skipped] + arrival.route[skipped + 1 :]
            for count, (time, held) in enumerate(self.story.moments(route)):
                if entry in held:
                    shorter = Arrival(route[:count], time, held)
                    arrival = shorter if fits(shorter) else arrival
                    break
        return arrival
