"""What players surely hold at a first reading, when that is, and how little they can know."""

from contextlib import suppress
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any, Generic

from casewright.proof.budget import Budget, OutOfBudget, in_turns
from casewright.proof.continuity import Arrival, Continuity, Item, Step

# The steps of the search for the routes that know least, which all entries share.
_EXPLORING = 4_000
# The latest time changes no verdict, so it is not worth a long wait.
_EACH_LATEST = 40_000


@dataclass(frozen=True)
class FirstReading(Generic[Item, Step]):
    """What is known of the moment at which one entry is first read. The rest is sampled."""

    surely_held: tuple[Item, ...]
    undecided: tuple[Item, ...]
    earliest: int
    earliest_proved: bool
    latest: int
    latest_proved: bool
    # The arrival at which players hold fewest entries.
    least: Arrival[Item, Step]
    least_proved: bool


class FirstReadings(Generic[Item, Step]):
    def __init__(self, continuity: Continuity[Item, Step]) -> None:
        self._continuity, self._story = continuity, continuity.story
        self._soonest_proved: set[Item] = set(continuity.opening)
        # The entries that are proved to be out of reach.
        self.unreachable: set[Item] = set()
        self._fewest_unseen = self._explore()

    def of(self, entries: list[Item], budget: Budget) -> dict[Item, FirstReading[Item, Step]]:
        """Those of the entries to which a route is found."""
        arrivals = self._continuity.arrivals
        with budget.share(budget.left // 3) as part:
            in_turns(entries, self._settle_earliest, part)
        # What is proved of early entries carries over to those behind them.
        reached = sorted((it for it in entries if arrivals[it]), key=self._earliest)
        in_turns(reached, self._settle_holdings, budget)
        latest_proved = dict.fromkeys(reached, False)
        for entry in reversed(reached):
            with budget.share(_EACH_LATEST) as part:
                latest_proved[entry] = self._settle_latest(entry, part)
        return {entry: self._reading(entry, latest_proved[entry]) for entry in reached}

    def _explore(self) -> int:
        """Plays on from the states that hold least, and returns the least that the rest hold."""
        story, start = self._story, self._story.start()
        queue: list[tuple[int, int, tuple[Step, ...], Any]] = [(0, 0, (), start)]
        seen, budget = {story.moment(start)}, Budget(_EXPLORING)
        count = 0
        with suppress(OutOfBudget):
            while queue:
                count, _, route, state = heappop(queue)
                before = story.moment(state).held
                for step in story.steps(state):
                    budget.spend()
                    after = story.follow(state, step)
                    moment = story.moment(after)
                    if moment.held != before:
                        self._continuity.note(Arrival((*route, step), *moment), before)
                        if moment not in seen:
                            seen.add(moment)
                            heappush(queue, (len(moment.held), len(seen), (*route, step), after))
            return len(story.entries) + 1
        return count + 1

    def _earliest(self, entry: Item) -> int:
        return min(arrival.time for arrival in self._continuity.arrivals[entry])

    def _settle_earliest(self, entry: Item, budget: Budget) -> bool:
        if entry in self._soonest_proved:
            return True
        found = self._story.soonest(entry, budget)
        if found.route is not None:
            self._continuity.witness(found.route, entry)
        if found.proved:
            (self.unreachable if found.route is None else self._soonest_proved).add(entry)
        return found.proved

    def _candidates(self, entry: Item) -> frozenset[Item]:
        """What all witnesses hold, and is not yet proved."""
        first, *others = (arrival.held for arrival in self._continuity.arrivals[entry])
        return first.intersection(*others) - self._continuity.sure(entry)

    def _settle_holdings(self, entry: Item, budget: Budget) -> bool:
        share = budget.left // 2
        for other in reversed(self._in_order(self._candidates(entry))):
            if other in self._candidates(entry):
                with budget.share(share) as part:
                    self._continuity.without(entry, [other], part)
        return not self._candidates(entry)

    def _in_order(self, entries: frozenset[Item] | set[Item]) -> tuple[Item, ...]:
        listed = (entry for entry in self._story.entries if entry in entries)
        return tuple(sorted(listed, key=self._earliest))

    def _settle_latest(self, entry: Item, budget: Budget) -> bool:
        """Tries the limit first, which is most often reached, and then halves the range."""
        continuity, tick = self._continuity, self._story.tick
        if entry in continuity.opening:
            return True
        limit = time = self._story.time_limit(entry, budget)
        ruled_out_after = limit
        while (latest := max(arrival.time for arrival in continuity.arrivals[entry])) < limit:
            time = max(time, latest + tick)
            arrival = None
            with budget.share(budget.left // 2) as part:
                arrival = continuity.later_than(entry, time - tick, part)
                ruled_out_after = ruled_out_after if arrival else time - tick
            limit = limit if arrival else time - tick
            time = ((arrival.time if arrival else latest) + limit + tick) // (2 * tick) * tick
        return latest >= ruled_out_after

    def _reading(self, entry: Item, latest_proved: bool) -> FirstReading[Item, Step]:
        continuity, story = self._continuity, self._story
        arrivals, sure = continuity.arrivals[entry], continuity.sure(entry)
        earliest, earliest_proved = self._earliest(entry), entry in self._soonest_proved
        # Each step that brings anything brings one of the choices.
        steps = -(-earliest // story.longest_step) if earliest_proved else 0
        besides = sure.difference(story.choices) | continuity.opening
        fewest = max(len(sure), len(besides) + steps, self._fewest_unseen)
        least = min(arrivals, key=lambda arrival: (len(arrival.held), len(arrival.route)))
        if len(least.held) > fewest:
            known = least.held
            least = continuity.trimmed(least, entry, lambda arrival: arrival.held <= known)
        return FirstReading(
            self._in_order(sure - {entry}),
            self._in_order(self._candidates(entry)),
            earliest,
            earliest_proved,
            max(arrival.time for arrival in arrivals),
            latest_proved,
            least,
            len(least.held) <= fewest,
        )
