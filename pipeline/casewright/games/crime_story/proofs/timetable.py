"""Constraint propagation over the spaces on which each lead can begin."""

from dataclasses import dataclass, field, replace
from heapq import heapify, heappop, heappush

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.workload import (
    Work,
    crowded_stretches,
    needed_work,
    overlapping_starts,
)
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network, bits


class Impossible(Exception):
    """A timetable stands for no playthrough."""


@dataclass(slots=True)
class Timetable:
    """The playthroughs that begin with `route`, follow all `certain` leads and keep to `starts`."""

    route: tuple[int, ...]
    now: int
    state: int
    # For each lead that may still be followed, a mask of the spaces on which it can begin.
    starts: dict[int, int]
    certain: int
    # The earliest space for each node, in the order of time, and for the end of the playthrough.
    held: dict[int, int] = field(default_factory=dict)
    not_before: int = 0
    is_solved: bool = False

    def following(self, lead: int, starts: int) -> "Timetable":
        """The part in which this lead begins on one of these spaces."""
        kept = self.starts | {lead: self.starts[lead] & starts}
        return replace(self, starts=kept, certain=self.certain | 1 << lead)

    def avoiding(self, lead: int, starts: int) -> "Timetable":
        """The other part."""
        return replace(self, starts=self.starts | {lead: self.starts[lead] & ~starts})


class Propagator:
    """Narrows timetables in place, and never loses a playthrough that reaches the goals."""

    def __init__(self, deck: Deck, network: Network, goals: tuple[int, ...], unwanted: int) -> None:
        self._deck = deck
        self._network = network
        self._goals = goals
        self._unwanted = unwanted
        self._events = [way for way in network.ways if not way.needs]
        leads = sum(1 << way.move for way in network.ways if way.cost)
        # Each lead, with each other lead whose card it takes.
        self._takes = [
            (lead, other)
            for lead in bits(leads)
            for other in bits(deck.spent(deck.arrow_closure[deck.targets[lead]]) & leads)
            if other != lead
        ]

    def narrow(self, table: Timetable, horizon: int, budget: Budget) -> None:
        """Raises Impossible if no playthrough of the timetable ends by the horizon."""
        before = None
        while before != (table.certain, table.starts):
            budget.spend(40 + 2 * len(self._network.ways) + 10 * len(table.starts))
            self._play_on(table)
            self._keep_cards_free(table)
            ends = self._forward(table, horizon)
            if table.is_solved:
                return
            needed = self._backward(table, ends, horizon)
            if self._unwanted:
                self._keep_out_unwanted(table, needed)
            before = table.certain, table.starts.copy()
            self._keep_room(table, budget)
            self._fill_time(table)
            self._join_up(table)

    def _play_on(self, table: Timetable) -> None:
        """Follow the leads that must come next, by the rules themselves."""
        deck, starts = self._deck, table.starts
        while True:
            now = 1 << table.now
            lead = next((it for it in bits(table.certain) if starts.get(it) == now), None)
            if lead is None:
                break
            if not deck.open_leads(table.now, table.state) >> lead & 1:
                raise Impossible
            table.now, table.state = deck.follow(table.now, table.state, lead)
            table.route += (lead,)
            table.certain ^= 1 << lead
            if deck.cards(table.state) & self._unwanted:
                raise Impossible
        if deck.spent(table.state) & table.certain:
            raise Impossible
        for lead in bits(deck.spent(table.state)):
            starts.pop(lead, None)

    def _keep_cards_free(self, table: Timetable) -> None:
        """A lead comes before any other that takes its card."""
        starts, certain, deck = table.starts, table.certain, self._deck
        for lead, other in self._takes:
            if starts.get(lead) and starts.get(other):
                duration = deck.durations[other]
                if certain >> other & 1:
                    is_rival = deck.targets[lead] == deck.targets[other]
                    starts[lead] &= 0 if is_rival else -1 << _first(starts[other]) + duration
                if certain >> lead & 1:
                    starts[other] &= _up_to(starts[lead].bit_length() - 1 - duration)

    def _forward(self, table: Timetable, horizon: int) -> dict[Hyperedge, int]:
        """No lead begins before all that it needs is held. Returns each way's earliest end."""
        deck, using, now, old = self._deck, self._network.using, table.now, table.starts
        # Only its own lead gives the card of a lead that is certain.
        claimed = {deck.targets[lead] for lead in bits(table.certain)}
        ends = {
            way: now + _first(way.starts >> now)
            for way in self._events
            if way.starts >> now and way.gives not in claimed
        }
        queue = [(end, way.gives) for way, end in ends.items() if end <= horizon]
        queue += [(now, card) for card in bits(deck.cards(table.state))]
        heapify(queue)
        held: dict[int, int] = {}
        starts: dict[int, int] = {}
        while queue:
            time, node = heappop(queue)
            if node in held:
                continue
            held[node] = time
            for way in using[node]:
                if len(way.needs) > 1 and not all(need in held for need in way.needs):
                    continue
                if not (cost := way.cost):
                    if way.gives not in claimed:
                        ends[way] = time
                        heappush(queue, (time, way.gives))
                elif mask := (old.get(way.move, 0) & (2 << horizon) - 1 >> cost) >> time << time:
                    starts[way.move] = mask
                    ends[way] = end = (mask & -mask).bit_length() - 1 + cost
                    heappush(queue, (end, way.gives))
        table.starts, table.held = starts, held
        goals = [held.get(goal, horizon + 1) for goal in self._goals]
        table.is_solved = max(goals) == now <= horizon
        table.not_before = max(goals + [held.get(card, horizon + 1) for card in claimed])
        if table.not_before > horizon and not table.is_solved:
            raise Impossible
        return ends

    def _backward(self, table: Timetable, ends: dict[Hyperedge, int], horizon: int) -> list[int]:
        """What the goals and certain leads need must come in time. Returns the needed nodes."""
        starts, into = table.starts, self._network.into
        due = dict.fromkeys(self._goals, horizon)
        for lead in bits(table.certain):
            if lead not in starts:
                raise Impossible
            due[self._deck.targets[lead]] = horizon
        for node, time in reversed(table.held.items()):
            if node not in due or time == table.now:
                continue
            by = due[node]
            ways = [way for way in into[node] if ends.get(way, by + 1) <= by]
            if not ways:
                raise Impossible
            for way in into[node]:
                if way.move in starts:
                    starts[way.move] &= (2 << by) - 1 >> way.cost
            if len(ways) == 1:
                way = ways[0]
                if way.cost:
                    table.certain |= 1 << way.move
                    by = starts[way.move].bit_length() - 1
                for need in way.needs:
                    if by < due.get(need, by + 1):
                        due[need] = by
        return list(due)

    def _keep_out_unwanted(self, table: Timetable, needed: list[int]) -> None:
        """No lead completes a condition that gives an unwanted card."""
        deck = self._deck
        in_the_end = deck.taking(table.state | deck.events_by[table.not_before], needed)
        if deck.cards(in_the_end) & self._unwanted:
            raise Impossible
        for lead in table.starts:
            if deck.cards(deck.taking(in_the_end, [deck.targets[lead]])) & self._unwanted:
                table.starts[lead] = 0

    def _keep_room(self, table: Timetable, budget: Budget) -> None:
        """No lead takes time that the certain ones need."""
        starts, durations = table.starts, self._deck.durations
        certain = [self._work(lead, starts[lead]) for lead in bits(table.certain)]
        lengths = {durations[lead] for lead in starts}
        stretches = crowded_stretches(certain, max(lengths, default=0))
        if stretches is None:
            raise Impossible
        budget.spend(len(certain) * (len(certain) // 8 + len(stretches) // 4))
        table.not_before = max(table.not_before, table.now + sum(work[2] for work in certain))
        barred = dict.fromkeys(lengths, 0)
        for stretch in stretches:
            begin, end, free = stretch
            masks = {length: overlapping_starts(stretch, length) for length in lengths}
            for length, mask in masks.items():
                barred[length] |= mask
            for last, first, duration, lead in certain:
                if duration > free and (first < begin or last > end):
                    starts[lead] &= ~masks[duration]
        for lead in starts:
            if not table.certain >> lead & 1:
                starts[lead] &= ~barred[durations[lead]]

    def _fill_time(self, table: Timetable) -> None:
        """Nobody can wait, so leads must fill all the time until the end."""
        deck, starts = self._deck, table.starts
        # Several leads to one card pass time only once.
        by_card: dict[int, Work] = {}
        for lead, mask in starts.items():
            if mask:
                work = self._work(lead, mask)
                if other := by_card.get(card := deck.targets[lead]):
                    work = (
                        max(work[0], other[0]),
                        min(work[1], other[1]),
                        max(work[2], other[2]),
                        lead,
                    )
                by_card[card] = work
        needed = needed_work(list(by_card.values()), table.now, table.not_before)
        if needed is None:
            raise Impossible
        for work, space, amount in needed:
            fitting = []
            for lead in bits(deck.leads_to[deck.targets[work[3]]]):
                if lead in starts:
                    starts[lead] &= _up_to(space - amount) if deck.durations[lead] >= amount else 0
                    fitting += [lead] * bool(starts[lead])
            if not fitting:
                raise Impossible
            if len(fitting) == 1:
                table.certain |= 1 << fitting[0]

    def _join_up(self, table: Timetable) -> None:
        """A lead begins where another ends, and ends where another begins, or the game does."""
        starts, durations = table.starts, self._deck.durations
        arrivals, departures = 1 << table.now, -1 << table.not_before
        for lead, mask in starts.items():
            arrivals |= mask << durations[lead]
            departures |= mask
        for lead in starts:
            starts[lead] &= arrivals & departures >> durations[lead]
        if not all(starts[lead] for lead in bits(table.certain)):
            raise Impossible

    def _work(self, lead: int, starts: int) -> Work:
        duration = self._deck.durations[lead]
        return starts.bit_length() - 1 + duration, _first(starts), duration, lead


def _first(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def _up_to(space: int) -> int:
    return (2 << space) - 1 if space >= 0 else 0
