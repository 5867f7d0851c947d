"""The leads of one plan as jobs to put in order, for players who are allowed to wait."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from casewright.games.crime_story.proofs.deck import Deck
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network, bits
from casewright.proof.timing import earliest, fits, latest


@dataclass(frozen=True, slots=True)
class Job:
    lead: int
    duration: int
    first: int
    last: int
    # Bit t is set if it can begin on space t.
    starts: int
    # The leads that must be followed before it.
    after: int


class Schedule:
    """Sets of jobs are masks of leads."""

    def __init__(self, jobs: list[Job], not_before: int) -> None:
        self.by_urgency = sorted(jobs, key=lambda job: (job.last + job.duration, job.first))
        self.leads = sum(1 << job.lead for job in jobs)
        # The plan may end with an event.
        self.not_before = not_before
        self._tasks = sorted(
            ((job.first, job.last + job.duration, job.duration), 1 << job.lead) for job in jobs
        )
        self._works_until: dict[int, int] = {}
        self._fails_from: dict[int, int] = {}

    def can_finish(self, pending: int, now: int, budget: Budget) -> bool:
        """Whether some order of the pending jobs keeps all their frames."""
        known = self._known(pending, now, budget)
        if known is not None:
            return known
        path = [(pending, now, self._next_jobs(pending, now))]
        while path:
            pending, now, options = path[-1]
            for rest, then in options:
                known = self._known(rest, then, budget)
                if known:
                    self._works_until |= {pending: now for pending, now, _ in path}
                    return True
                if known is None:
                    path.append((rest, then, self._next_jobs(rest, then)))
                    break
            else:
                self._fails_from[pending] = now
                path.pop()
        return False

    def _known(self, pending: int, now: int, budget: Budget) -> bool | None:
        budget.spend(1)
        if not pending or now <= self._works_until.get(pending, -1):
            return True
        if now >= self._fails_from.get(pending, now + 1):
            return False
        budget.spend(4 + len(self._tasks) // 4 + pending.bit_count())
        if fits([task for task, lead in self._tasks if pending & lead], now):
            return None
        self._fails_from[pending] = now
        return False

    def _next_jobs(self, pending: int, now: int) -> Iterator[tuple[int, int]]:
        ready = []
        for job in self.by_urgency:
            if pending >> job.lead & 1 and not job.after & pending:
                later = job.starts >> now
                if not later:
                    return
                ready.append((now + (later & -later).bit_length() - 1, job))
        # Waiting for one job is pointless if another fits into the wait.
        soonest = min((start + job.duration for start, job in ready), default=0)
        for start, job in ready:
            if start < soonest:
                yield pending ^ 1 << job.lead, start + job.duration


def schedule_of(deck: Deck, plan: list[Hyperedge], horizon: int) -> Schedule | None:
    """The plan's jobs, or None if one of them has no time at which it could begin."""
    plan = _with_arrows_in_mind(deck, plan)
    network = Network(plan)
    early = earliest(network, horizon)
    last = latest(network, [way.gives for way in plan], horizon)
    if any(early.start.get(way, horizon + 1) > last.get(way, -1) for way in plan):
        return None
    rests_on: dict[int, int] = {}
    jobs = []
    for way, first in early.start.items():
        after = 0
        for need in way.needs:
            after |= rests_on[need]
        rests_on[way.gives] = after | 1 << way.move if way.cost else after
        if way.cost:
            starts = way.starts & (2 << last[way]) - (1 << first)
            jobs.append(Job(way.move, way.cost, first, last[way], starts, after))
    return Schedule(jobs, max(early.held.values(), default=0))


def _with_arrows_in_mind(deck: Deck, plan: list[Hyperedge]) -> list[Hyperedge]:
    """A lead has to wait for each lead of the plan whose card its arrows would take."""
    led_to = sum(1 << way.gives for way in plan if way.cost)
    ways = []
    for way in plan:
        taken = (
            deck.cards(deck.arrow_closure[way.gives]) & led_to & ~(1 << way.gives)
            if way.cost
            else 0
        )
        ways.append(replace(way, needs=tuple({*way.needs, *bits(taken)})) if taken else way)
    return ways
