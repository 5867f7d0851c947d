"""The play rules of a mission. Every route that Casewright shows has passed through them."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal

from casewright.games.chicago.addresses import INTRO
from casewright.games.chicago.mission import DIVISIONS, Level
from casewright.games.chicago.resolved import Mission, Rating
from casewright.model.names import Ref

LARGEST_TIME_BONUS = 5

Closed = Literal["out-of-time", "expert"]


@dataclass(frozen=True)
class State:
    visits: int
    # The intro, newspapers, clues, articles and passages read, named as in evidence.
    read: frozenset[Ref]
    tokens: int = 0
    # In a first game, players may go on past the Time Crunch to the end of the week.
    overtime: bool = False


class Play:
    """The rules at one level, for a mission in which `check_mission` finds no error."""

    def __init__(self, mission: Mission, level: Level = "journalist") -> None:
        self.mission = mission
        self.level = level
        self._clock: int | None = mission.time_crunch.visits
        self.articles = {article.ref: article for article in mission.articles}
        self.passages = {passage.ref: passage for passage in mission.passages}
        # The Negative tokens of each article and passage that has any.
        self.negative = {each.ref: each.negative for each in mission.articles if each.negative}
        self.negative |= {each.ref: each.negative for each in mission.passages if each.negative}
        self.experts: set[Ref] = {expert.address for expert in mission.city.experts}
        # For each thing read, the addresses that it opens and the clues that it gives.
        self.opens = {reading.ref: reading.opens for reading in mission.readings}
        self.gives = {reading.ref: reading.gives for reading in mission.readings}

    def variant(self, level: Level, visits: int | None) -> "Play":
        """The same mission at a level, with the Time Crunch after these visits, or with none."""
        play = copy(self)
        play.level, play._clock = level, visits
        return play

    @property
    def visits_allowed(self) -> int | None:
        return None if self.level == "intern" else self._clock

    def start(self) -> State:
        papers = [paper.ref for paper in self.mission.newspapers]
        return State(0, self.take(frozenset(), [INTRO, *papers]))

    def take(self, read: frozenset[Ref], sources: Iterable[Ref]) -> frozenset[Ref]:
        """`read` with these sources, and all the clues that they give."""
        taken, waiting = set(read), list(sources)
        while waiting:
            source = waiting.pop()
            if source not in taken:
                taken.add(source)
                waiting.extend(self.gives[source])
        return frozenset(taken)

    def read_at(self, read: frozenset[Ref], address: Ref) -> frozenset[Ref]:
        """`read` after a visit: the article, then once in order each passage that is earned."""
        read = self.take(read, [address])
        for passage in self.articles[address].passages:
            if passage.requires.met_by(read):
                read = self.take(read, [passage.ref])
        return read

    def has_more(self, read: frozenset[Ref], address: Ref) -> bool:
        """Whether going back to an article that was read would bring a new passage."""
        return any(
            passage.ref not in read and passage.requires.met_by(read)
            for passage in self.articles[address].passages
        )

    def known(self, state: State) -> set[Ref]:
        """The addresses that players have a reason to visit. A proof goes nowhere else."""
        known = {address for source in state.read for address in self.opens[source]}
        known |= {
            address
            for address, article in self.articles.items()
            if article.deduced_from and article.deduced_from.met_by(state.read)
        }
        return known - self.experts if self.level == "journalist" else known | self.experts

    def why_closed(self, state: State, address: Ref) -> Closed | None:
        limit = self.visits_allowed
        if limit is not None and state.visits >= (DIVISIONS - 1 if state.overtime else limit):
            return "out-of-time"
        if self.level == "journalist" and address in self.experts:
            return "expert"
        return None

    def visit(self, state: State, address: Ref) -> State:
        """Real players may try any address, known or not."""
        if reason := self.why_closed(state, address):
            raise ValueError(f"{address} cannot be visited: {reason}")
        if address not in self.articles:
            tokens = state.tokens + (self.level == "journalist")
            return replace(state, visits=state.visits + 1, tokens=tokens)
        read = self.read_at(state.read, address)
        tokens = sum(self.negative.get(source, 0) for source in read - state.read)
        tokens = 0 if self.level == "intern" else state.tokens + tokens
        return replace(state, visits=state.visits + 1, read=read, tokens=tokens)

    def play_on(self, state: State) -> State:
        return replace(state, overtime=True)

    def replay(self, route: Iterable[Ref], start: State | None = None) -> State:
        """Play a route as a proof must: without guessing an address."""
        state = start or self.start()
        for address in route:
            if address not in self.known(state):
                raise ValueError(f"Nothing read so far leads to {address}")
            state = self.visit(state, address)
        return state

    def answered(self, state: State) -> list[bool]:
        return [question.evidence.met_by(state.read) for question in self.mission.questions]

    def time_bonus(self, state: State) -> int:
        limit = self.visits_allowed
        return 0 if limit is None else max(0, min(LARGEST_TIME_BONUS, limit - state.visits))

    def score(self, state: State, right: Iterable[bool]) -> int:
        questions = zip(self.mission.questions, right, strict=True)
        points = sum(question.points for question, is_right in questions if is_right)
        return points + self.time_bonus(state) - state.tokens

    def rating(self, score: int) -> Rating | None:
        """The rating that a score earns. The lowest one also takes all scores below it."""
        ratings = sorted(self.mission.ratings, key=lambda rating: rating.lowest)
        earned = [rating for rating in ratings if rating.lowest <= score] or ratings[:1]
        return earned[-1] if earned else None
