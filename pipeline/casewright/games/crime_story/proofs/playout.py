"""Real play of one plan: its leads in some order, and other leads to pass the time between."""

from collections.abc import Iterator
from random import Random

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.lookahead import look_ahead
from casewright.games.crime_story.proofs.schedule import Schedule
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, bits

# A playthrough's length in spaces, and its leads.
Played = tuple[int, tuple[int, ...]]


def play_in_order(deck: Deck, plan: list[Hyperedge], budget: Budget) -> Played:
    """Play a plan that the time of day has no bearing on."""
    budget.spend(len(plan))
    now, state, route = 0, deck.first, []
    for way in plan:
        if way.cost and not deck.cards(state) >> way.gives & 1:
            now += way.cost
            # An event can complete a condition, and so take the card of a later lead.
            events = deck.events_by[min(now, deck.last)] if deck.conditional_cards else 0
            state = deck.complete(state | deck.arrow_closure[way.gives] | events)
            route.append(way.move)
    return now, tuple(route)


class Playout:
    def __init__(
        self,
        deck: Deck,
        schedule: Schedule,
        allowed: int,
        unwanted: int,
        horizon: int,
        random: Random,
    ) -> None:
        self._unwanted = unwanted
        self._deck = deck
        self._schedule = schedule
        self._allowed = allowed
        self._horizon = horizon
        self._random = random

    def rush(self, budget: Budget) -> Played | None:
        """Take the first choice every time. That is enough for most plans."""
        now, state, pending, route = 0, self._deck.first, self._schedule.leads, []
        while pending or now < self._schedule.not_before:
            choice = next(self._choices(now, state, pending, budget), None)
            if choice is None:
                return None
            lead, now, state, pending = choice
            route.append(lead)
        return now, tuple(route)

    def search(self, budget: Budget) -> Played | None:
        deck, schedule = self._deck, self._schedule
        if not schedule.leads and not schedule.not_before:
            return 0, ()
        if not schedule.can_finish(schedule.leads, 0, budget):
            return None
        if not self._can_fill(0, deck.first, schedule.leads, budget):
            return None
        seen: set[tuple[int, int, int]] = set()
        path = [(-1, self._choices(0, deck.first, schedule.leads, budget))]
        while path:
            for lead, now, state, pending in path[-1][1]:
                if not pending and now >= schedule.not_before:
                    return now, (*(lead for lead, _ in path[1:]), lead)
                key = (now, pending, deck.future(now, state))
                if key in seen or not schedule.can_finish(pending, now, budget):
                    continue
                seen.add(key)
                if self._can_fill(now, state, pending, budget):
                    path.append((lead, self._choices(now, state, pending, budget)))
                    break
            else:
                path.pop()
        return None

    def _can_fill(self, now: int, state: int, pending: int, budget: Budget) -> bool:
        """Whether the leads that are left might carry the marker to the end of the plan."""
        ahead = look_ahead(self._deck, now, state, self._allowed, self._horizon, budget)
        return not pending & ~ahead.leads and ahead.spaces >> self._schedule.not_before > 0

    def _choices(
        self, now: int, state: int, pending: int, budget: Budget
    ) -> Iterator[tuple[int, int, int, int]]:
        """Each lead worth following, with the space, state and pending leads that it ends in."""
        deck = self._deck
        jobs = [job for job in self._schedule.by_urgency if pending >> job.lead & 1]
        budget.spend(5 + len(self._schedule.by_urgency) // 4)
        leads = deck.open_leads(now, state) & self._allowed
        due = sorted((job.last, job.lead) for job in jobs)[:2]
        own = [
            job.lead
            for job in jobs
            if leads >> job.lead & 1 and job.starts >> now & 1 and not job.after & pending
        ]
        for group in (own, self._fillers(now, state, leads & ~pending, budget)):
            for lead in group:
                budget.spend(3)
                limit = next((last for last, other in due if other != lead), self._horizon)
                if now + deck.durations[lead] <= limit:
                    then, after = deck.follow(now, state, lead)
                    rest = pending & ~(1 << lead)
                    if not deck.spent(after) & rest and not deck.cards(after) & self._unwanted:
                        yield lead, then, after, rest

    def _fillers(self, now: int, state: int, leads: int, budget: Budget) -> Iterator[int]:
        """The leads outside the plan, but only one of any that differ in name alone."""
        deck, chance = self._deck, self._random.random
        budget.spend(leads.bit_count())
        kinds = set()
        alive = self._allowed & deck.open_from[now] & ~deck.spent(state)

        def urgency(lead: int) -> int:
            """Low for a lead that will not keep, high for one that would use up longer ones."""
            closed = deck.spent(deck.arrow_closure[deck.targets[lead]]) & alive ^ 1 << lead
            waste = any(
                deck.targets[other] != deck.targets[lead]
                or deck.durations[other] > deck.durations[lead]
                for other in bits(closed)
            )
            keeps = deck.last_useful_starts[lead] - now
            if keeps < 0:
                keeps = deck.frames[lead].stop - now
            return 1 + keeps * (4 if waste else 1)

        for lead in sorted(bits(leads), key=lambda lead: urgency(lead) * (1 + chance())):
            if deck.is_dead_end(lead, now, state):
                kind = (deck.durations[lead], deck.frames[lead].stop)
                if kind in kinds:
                    continue
                kinds.add(kind)
            yield lead
