"""A deck in the form that search needs: time in spaces, and a table's whole state in one integer.

From its lowest bits up, a state says which leads are on held cards, which leads point to held
cards, and which cards are held. Taking a card is then one `|`, unless arrows have conditions.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casewright.games.crime_story.play import Play
from casewright.games.crime_story.resolved import ConditionalArrow
from casewright.model.evidence import Evidence
from casewright.proof.network import bits

_FRAMES_AHEAD = 2


@dataclass(frozen=True, slots=True)
class Hand:
    """The cards of a state, as evidence looks them up."""

    places: dict[int, int]
    cards: int

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and bool(self.cards >> self.places[number] & 1)


class _Condition(NamedTuple):
    """A conditional arrow. Its masks are parts of a state."""

    # The cards that it cannot do without, and the card that it gives.
    watched: int
    needs: int
    # What it requires, if that leaves a choice.
    choice: Evidence[int] | None
    adds: int


class Deck:
    """Leads go by their index in `play.moves`, and cards by their place in the deck."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.step = step = play.case.timeline.step
        self.last = play.length // step
        self.places = {card.number: place for place, card in enumerate(play.case.cards)}
        self.count = len(play.moves)
        self.all_leads = (1 << self.count) - 1
        self.durations = [move.minutes // step for move in play.moves]
        self.targets = [self.places[move.card] for move in play.moves]
        self.gated = sum(1 << lead for lead, move in enumerate(play.moves) if move.requires)
        required = {
            card for move in play.moves if move.requires for _, card in move.requires.items()
        }
        required |= {card for arrow in play.conditional_arrows for _, card in arrow.needs.items()}
        self._keys = sum(1 << 2 * self.count + self.places[card] for card in required)
        self._pointed_at = {self.places[card] for cards in play.arrows.values() for card in cards}
        self._pointed_at |= {self.places[arrow.card] for arrow in play.conditional_arrows}
        self.lasting: dict[int, int] = {}
        self.leads_to = [0] * len(self.places)
        for lead, duration in enumerate(self.durations):
            self.leads_to[self.targets[lead]] |= 1 << lead
            self.lasting[duration] = self.lasting.get(duration, 0) | 1 << lead
        # What taking each card adds to a state, with the arrows that have no condition.
        self.arrow_closure = self._arrow_closures()
        self._conditions = [self._condition(arrow) for arrow in play.conditional_arrows]
        # The cards that a conditional arrow can bring.
        self.conditional_cards = 0
        for condition in self._conditions:
            self.conditional_cards |= self.cards(condition.adds)
        self.first = self.complete(self.arrow_closure[self.places[play.case.start_card]])
        # What the events up to each space have added.
        self.events_by = [0] * (self.last + 1)
        for at, card in play.events:
            self.events_by[at // step] |= self.arrow_closure[self.places[card]]
        # The space of the first event that gives each card, whatever else is held.
        self.due: dict[int, int] = {}
        for space in range(1, self.last + 1):
            before = self.events_by[space - 1]
            self.due |= dict.fromkeys(bits(self.cards(self.events_by[space] & ~before)), space)
            self.events_by[space] |= before
        self.frames = [self._frame(lead) for lead in range(self.count)]
        self.open_at, self.open_from = self._calendar()

    def _condition(self, arrow: ConditionalArrow) -> _Condition:
        named = {card for _, card in arrow.needs.items()}
        certain = [card for card in named if not arrow.needs.met_by(named - {card})]
        needs = sum(1 << 2 * self.count + self.places[card] for card in certain)
        place = self.places[arrow.card]
        return _Condition(
            needs | 1 << 2 * self.count + place,
            needs,
            None if arrow.needs.met_by(certain) else arrow.requires,
            self.arrow_closure[place],
        )

    def _arrow_closures(self) -> list[int]:
        places, count = self.places, self.count
        own = [1 << 2 * count + place for place in range(len(places))]
        for lead, move in enumerate(self.play.moves):
            own[places[move.source]] |= 1 << lead
            own[places[move.card]] |= 1 << count + lead
        arrow_closure = [0] * len(own)
        for number, place in reversed(places.items()):
            closure, waiting = 0, [number]
            while waiting:
                card = waiting.pop()
                if not closure >> 2 * count + places[card] & 1:
                    closure |= arrow_closure[places[card]] or own[places[card]]
                    if not arrow_closure[places[card]]:
                        waiting += self.play.arrows[card]
            arrow_closure[place] = closure
        return arrow_closure

    def _frame(self, lead: int) -> range:
        """The spaces on which the clock allows a lead, and no event has given its card yet."""
        move = self.play.moves[lead]
        last = min(move.closes // self.step, self.last - self.durations[lead])
        return range(
            move.opens // self.step, min(last + 1, self.due.get(self.targets[lead], last + 1))
        )

    def _calendar(self) -> tuple[list[int], list[int]]:
        """For each space, the leads whose frame is open there, and there or later."""
        open_at = [0] * (self.last + 2)
        for lead, frame in enumerate(self.frames):
            if frame:
                open_at[frame.start] ^= 1 << lead
                open_at[frame.stop] ^= 1 << lead
        for space in range(self.last + 1):
            open_at[space + 1] ^= open_at[space]
        open_from = open_at.copy()
        for space in reversed(range(self.last + 1)):
            open_from[space] |= open_from[space + 1]
        return open_at, open_from

    @cached_property
    def last_useful_starts(self) -> list[int]:
        """For each lead, the last space on which it is in time for the frames behind it too."""
        last = [frame.stop - 1 for frame in self.frames]
        for _ in range(_FRAMES_AHEAD):
            for lead in reversed(range(self.count)):
                for behind in bits(self.arrow_closure[self.targets[lead]] & self.all_leads):
                    if (by := last[behind] - self.durations[lead]) >= self.frames[lead].start:
                        last[lead] = min(last[lead], by)
        return last

    def cards(self, state: int) -> int:
        return state >> 2 * self.count

    def spent(self, state: int) -> int:
        """The leads whose card has left the deck."""
        return state >> self.count & self.all_leads

    def meets(self, state: int, evidence: Evidence[int] | None) -> bool:
        return evidence is None or evidence.met_by(Hand(self.places, self.cards(state)))

    def unlocked(self, state: int, leads: int) -> int:
        """Those of the leads whose `requires` is held."""
        for lead in bits(leads & self.gated):
            if not self.meets(state, self.play.moves[lead].requires):
                leads ^= 1 << lead
        return leads

    def open_leads(self, now: int, state: int) -> int:
        leads = state & self.open_at[now] & ~(state >> self.count)
        return self.unlocked(state, leads) if leads & self.gated else leads

    def follow(self, now: int, state: int, lead: int) -> tuple[int, int]:
        now += self.durations[lead]
        state |= self.arrow_closure[self.targets[lead]] | self.events_by[now]
        return now, self.complete(state) if self._conditions else state

    def complete(self, state: int) -> int:
        """A state with all that its conditional arrows give."""
        before = None
        while state != before:
            before = state
            for watched, needs, choice, adds in self._conditions:
                if state & watched == needs != watched and self.meets(state, choice):
                    state |= adds
        return state

    def taking(self, state: int, nodes: Iterable[int]) -> int:
        """A state with the cards among these nodes, and all that arrows then give."""
        for node in nodes:
            if node < len(self.places):
                state |= self.arrow_closure[node]
        return self.complete(state)

    def complete_cards(self, cards: int) -> int:
        return self.cards(self.complete(cards << 2 * self.count)) if self._conditions else cards

    def future(self, now: int, state: int) -> int:
        """The part of a state that still bears on which leads can be followed."""
        alive = self.open_from[now]
        return state & (alive & ~(state >> self.count) | alive << self.count | self._keys)

    def is_dead_end(self, lead: int, now: int, state: int) -> bool:
        """Whether following a lead changes nothing but the time, and only it takes its card."""
        card = self.targets[lead]
        if card in self._pointed_at:
            return False
        alive = self.open_from[now] & ~(state >> self.count)
        bearing = alive | alive << self.count | self._keys
        return self.arrow_closure[card] & ~state & bearing == 1 << self.count + lead
