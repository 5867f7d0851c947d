"""Real play of one plan: its leads in some order, and other leads to pass the time between."""

from collections.abc import Iterator
from random import Random

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.outlook import look_ahead
from casewright.games.crime_story.proofs.schedule import Schedule, schedule_of
from casewright.proof.budget import Budget
from casewright.proof.network import Way, bits

# A playthrough's length in spaces, and its leads.
Played = tuple[int, tuple[int, ...]]


def play_in_order(deck: Deck, plan: list[Way], budget: Budget) -> Played:
    """Play a plan that the time of day has no bearing on."""
    budget.spend(len(plan))
    now, state, route = 0, deck.first, []
    for way in plan:
        if way.cost and not deck.cards(state) >> way.gives & 1:
            now += way.cost
            state |= deck.hauls[way.gives]
            route.append(way.move)
    return now, tuple(route)


class Playouts:
    """Plays plans with the `allowed` leads. Its choices look random, but are the same each run."""

    def __init__(self, deck: Deck, allowed: int) -> None:
        self._deck = deck
        self._allowed = allowed
        self._random = Random(0)

    def play(self, plan: list[Way], horizon: int, budget: Budget) -> Played | None:
        """A playthrough that follows all leads of the plan, or None if there is none."""
        budget.spend(20 + 6 * len(plan))
        schedule = schedule_of(self._deck, plan, horizon)
        if schedule is None:
            return None
        playout = _Playout(self._deck, schedule, self._allowed, horizon, self._random, budget)
        return playout.rush() or playout.search()


class _Playout:
    def __init__(
        self,
        deck: Deck,
        schedule: Schedule,
        allowed: int,
        horizon: int,
        random: Random,
        budget: Budget,
    ) -> None:
        self._deck = deck
        self._schedule = schedule
        self._allowed = allowed
        self._horizon = horizon
        self._random = random
        self._budget = budget

    def rush(self) -> Played | None:
        """Take the first choice every time. That is enough for most plans."""
        now, state, pending, route = 0, self._deck.first, self._schedule.leads, []
        while pending or now < self._schedule.not_before:
            choice = next(self._choices(now, state, pending), None)
            if choice is None:
                return None
            lead, now, state, pending = choice
            route.append(lead)
        return now, tuple(route)

    def search(self) -> Played | None:
        schedule, budget = self._schedule, self._budget
        if not schedule.can_finish(schedule.leads, 0, budget):
            return None
        seen: set[tuple[int, int, int]] = set()
        path = [(-1, self._hopeful_choices(0, self._deck.first, schedule.leads))]
        while path:
            for lead, now, state, pending in path[-1][1]:
                if not pending and now >= schedule.not_before:
                    return now, (*(lead for lead, _ in path[1:]), lead)
                key = (now, pending, self._deck.future(now, state))
                if key not in seen and schedule.can_finish(pending, now, budget):
                    seen.add(key)
                    path.append((lead, self._hopeful_choices(now, state, pending)))
                    break
            else:
                path.pop()
        return None

    def _hopeful_choices(
        self, now: int, state: int, pending: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """The choices, unless the leads left cannot carry the marker to where the plan needs it."""
        ahead = look_ahead(self._deck, now, state, self._allowed, self._horizon, self._budget)
        if not pending & ~ahead.leads and ahead.spaces >> self._schedule.not_before:
            yield from self._choices(now, state, pending)

    def _choices(self, now: int, state: int, pending: int) -> Iterator[tuple[int, int, int, int]]:
        """Each lead worth following, with the space, state and pending leads that it ends in."""
        deck = self._deck
        jobs = [job for job in self._schedule.by_urgency if pending >> job.lead & 1]
        self._budget.spend(5 + len(self._schedule.by_urgency) // 4)
        leads = deck.open_leads(now, state) & self._allowed
        due = sorted((job.last, job.lead) for job in jobs)[:2]
        own = [
            job.lead
            for job in jobs
            if leads >> job.lead & 1 and job.starts >> now & 1 and not job.after & pending
        ]
        for group in (own, self._fillers(now, state, leads & ~pending)):
            for lead in group:
                self._budget.spend(3)
                limit = next((last for last, other in due if other != lead), self._horizon)
                if now + deck.durations[lead] <= limit:
                    then, after = deck.follow(now, state, lead)
                    rest = pending & ~(1 << lead)
                    if not deck.spent(after) & rest:
                        yield lead, then, after, rest

    def _fillers(self, now: int, state: int, leads: int) -> Iterator[int]:
        """The leads outside the plan, but only one of any that differ in name alone."""
        deck, chance = self._deck, self._random.random
        self._budget.spend(leads.bit_count())
        kinds = set()
        # Those about to close come first, on the whole: the others will keep.
        for lead in sorted(bits(leads), key=lambda lead: (deck.frames[lead].stop - now) * chance()):
            if deck.is_dead_end(lead, now, state):
                kind = (deck.durations[lead], deck.frames[lead].stop)
                if kind in kinds:
                    continue
                kinds.add(kind)
            yield lead
