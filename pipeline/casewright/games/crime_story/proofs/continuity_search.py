"""A search for a first reading of a card that comes late, or after another card.

It is a depth-first search with restarts. A delete relaxation cuts off states from which no such
reading can follow, and its relaxed plan says which leads to try first.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from casewright.games.crime_story.proofs.lookahead import look_ahead
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget
from casewright.proof.network import bits

_QUICK_DIVE = 2_500
_FIRST_RUN = 20_000


class Prospect(NamedTuple):
    """What the relaxation leaves possible from a state."""

    # No last lead begins or ends on a later space.
    last_start: int
    last_end: int
    # The leads of its plan for one of the last leads.
    helpful: int


class ArrivalSearch:
    """Cards go by their place in the deck, and time by spaces."""

    def __init__(self, solver: DeckSolver, card: int, wanted: int = 0, not_before: int = 0) -> None:
        """`wanted` is a mask of the cards that must be held by the end of the last lead."""
        self._solver, self._deck = solver, (deck := solver.deck)
        self._card, self._wanted, self._not_before = 1 << card, wanted, not_before
        arrows = [
            (arrow.needs, self._mask(arrow.needs), deck.arrow_closure[deck.places[arrow.card]])
            for arrow in solver.play.conditional_arrows
        ]
        # Until the last lead, no arrow that would give the card has had its turn.
        self._arrows = [arrow for arrow in arrows if not deck.cards(arrow[2]) & self._card]
        # The last lead must bring one of these: the card, or one that an arrow to it waits for.
        self._triggers = self._card
        for _ in arrows:
            for _, named, adds in arrows:
                self._triggers |= named if deck.cards(adds) & self._triggers else 0
        self._last_named = 0
        for _, named, adds in arrows:
            self._last_named |= named if deck.cards(adds) & (self._triggers | wanted) else 0
        self._adds = [deck.arrow_closure[target] for target in deck.targets]
        self._needs = [
            1 << deck.places[move.source] | self._mask(move.requires) for move in solver.play.moves
        ]
        self._bringing = self._leads_that_bring(self._triggers)
        self._telling = self._leads_that_bring(self._triggers | wanted)
        self._giving = self._leads_that_bring(self._card)
        # The states from which every way has been tried.
        self._dead: set[tuple[int, int, int]] = set()
        self._random = Random(0)

    def _mask(self, evidence: Evidence[int] | None) -> int:
        cards = {card for _, card in evidence.items()} if evidence else ()
        return sum(1 << self._deck.places[card] for card in cards)

    def _leads_that_bring(self, cards: int) -> int:
        deck = self._deck
        return sum(1 << lead for lead, adds in enumerate(self._adds) if deck.cards(adds) & cards)

    def run(self, budget: Budget) -> tuple[int, ...] | None:
        """The leads of such a playthrough, or None if there is none. Raises `OutOfBudget`."""
        # The bounds of the opening state hold for all later ones, and are most often enough.
        if not (opening := self.prospect(0, self._deck.first, budget)):
            return None
        with budget.share(min(_QUICK_DIVE, budget.left // 2)) as part:
            return self._search(part, 0, opening)
        steps, noise = _FIRST_RUN, 0.0
        while True:
            budget.spend()
            with budget.share(steps) as part:
                return self._search(part, noise)
            steps, noise = steps * 3 // 2, 1.0

    def _search(
        self, budget: Budget, noise: float, prospect: Prospect | None = None
    ) -> tuple[int, ...] | None:
        deck = self._deck
        choices = partial(self._choices, noise=noise, prospect=prospect, budget=budget)
        path = [(-1, self._key(0, deck.first), choices(0, deck.first))]
        while path:
            for lead, now, state in path[-1][2]:
                if deck.cards(state) & self._card:
                    return (*(lead for lead, _, _ in path[1:]), lead)
                if (key := self._key(now, state)) not in self._dead:
                    path.append((lead, key, choices(now, state)))
                    break
            else:
                self._dead.add(path.pop()[1])
        return None

    def _key(self, now: int, state: int) -> tuple[int, int, int]:
        return now, self._deck.future(now, state), self._deck.cards(state) & self._wanted

    def _choices(
        self, now: int, state: int, noise: float, prospect: Prospect | None, budget: Budget
    ) -> Iterator[tuple[int, int, int]]:
        """A lead that ends the search if there is one, else those that do not bring the card."""
        deck, onward, kinds = self._deck, [], set()
        leads = deck.open_leads(now, state)
        budget.spend(5 + 3 * leads.bit_count())
        for lead in bits(leads):
            then, after = deck.follow(now, state, lead)
            if not deck.cards(after) & self._card:
                onward.append((lead, then, after))
            elif then >= self._not_before and not self._wanted & ~deck.cards(after):
                yield lead, then, after
        if not onward or not (prospect := prospect or self.prospect(now, state, budget)):
            return

        helpful = prospect.helpful

        def rank(choice: tuple[int, int, int]) -> tuple[bool, float]:
            lead, chance = choice[0], noise * self._random.random()
            helps = bool(helpful >> lead & 1) and chance < 0.9
            keeps = deck.frames[lead].stop - now
            return not helps, keeps * (1 + 2 * chance) - deck.durations[lead] / deck.last

        for lead, then, after in sorted(onward, key=rank):
            if then > prospect.last_start:
                continue
            if not self._telling >> lead & 1 and deck.is_dead_end(lead, now, state):
                # Such leads differ in name alone.
                if (kind := (deck.durations[lead], deck.frames[lead].stop)) in kinds:
                    continue
                kinds.add(kind)
            yield lead, then, after

    def prospect(self, now: int, state: int, budget: Budget) -> Prospect | None:
        """Sweeps the timeline as if players could follow at once all leads but the last."""
        deck = self._deck
        allowed, horizon = self._before_the_card(now, state, budget)
        ahead = look_ahead(deck, now, state, allowed, horizon, budget)
        unspent = self._solver.leads & ~deck.spent(state)
        triggers = self._triggers & ~deck.cards(state)
        budget.spend(10 + ahead.spaces.bit_count() * (4 + len(self._arrows)))
        # What each lead or arrow was the first to give, and the cards that it needs.
        supply: list[tuple[int, int, int]] = []
        arriving: dict[int, list[int]] = {}
        seen, relaxed, last_start, last_end, final = 0, state, -1, -1, -1
        for space in range(now, horizon + 1):
            for lead in arriving.get(space, ()):
                supply.append(
                    (deck.cards(self._adds[lead] & ~relaxed), self._needs[lead], 1 << lead)
                )
                relaxed |= self._adds[lead]
            if not ahead.spaces >> space & 1:
                continue
            relaxed = self._with_arrows(relaxed | deck.events_by[space], supply)
            leads = deck.unlocked(relaxed, relaxed & deck.open_at[space] & unspent)
            for lead in bits(leads & allowed & ~seen):
                arriving.setdefault(space + deck.durations[lead], []).append(lead)
            seen |= leads
            for lead in bits(leads & self._last_leads(space, triggers)):
                budget.spend(2)
                end, after = deck.follow(space, relaxed, lead)
                goal = self._card | self._wanted
                if end >= self._not_before and not goal & ~deck.cards(after):
                    last_start, last_end = space, max(end, last_end)
                    final = lead if final < 0 else final
        if final < 0:
            return None
        needed, helpful = self._needs[final] | self._wanted | self._last_named, 0
        for gives, needs, way in reversed(supply):
            if gives & needed:
                needed, helpful = needed | needs, helpful | way
        return Prospect(last_start, last_end, helpful & ~(1 << final))

    def _before_the_card(self, now: int, state: int, budget: Budget) -> tuple[int, int]:
        """The leads that can be followed, and the last space that can be reached, without it."""
        deck, card = self._deck, self._card
        allowed, held = self._solver.leads & ~self._giving, deck.cards(state)
        if self._triggers != card:
            budget.spend(len(self._solver.play.conditional_arrows) * self._bringing.bit_count())
            for lead in bits(allowed & self._bringing):
                if (
                    deck.complete_cards(held | self._solver.implied.get(deck.targets[lead], 0))
                    & card
                ):
                    allowed ^= 1 << lead
        for space in sorted({space for space in deck.due.values() if space > now}):
            if deck.complete_cards(held | deck.cards(deck.events_by[space])) & card:
                return allowed, space - 1
        return allowed, deck.last

    def _with_arrows(self, state: int, supply: list[tuple[int, int, int]]) -> int:
        deck, before = self._deck, None
        while state != before:
            before = state
            for needs, named, adds in self._arrows:
                if adds & ~state and deck.cards(state) & named and deck.meets(state, needs):
                    supply.append((deck.cards(adds & ~state), named, 0))
                    state |= adds
        return state

    def _last_leads(self, space: int, triggers: int) -> int:
        """The leads that bring one of the triggers from this space, or reach an event that does."""
        deck, leads = self._deck, self._bringing
        coming = triggers & ~deck.cards(deck.events_by[space])
        if coming & deck.cards(deck.events_by[-1]):
            for duration, lasting in deck.lasting.items():
                if coming & deck.cards(deck.events_by[min(space + duration, deck.last)]):
                    leads |= lasting
        return leads
