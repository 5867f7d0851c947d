"""Search for decks in which players must follow nearly every lead to pass the time.

Playing leads in every order finds out only late that two of them clash. This search branches on
timetables, and first on the leads whose choices failed last (conflict ordering), so that it
settles a clash once.
"""

from random import Random

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.playout import Played
from casewright.games.crime_story.proofs.timetable import Impossible, Propagator, Timetable
from casewright.proof.budget import Budget
from casewright.proof.network import ANY_TIME, Hyperedge, Network

# The failures after which the first run starts afresh. Each later run may have a quarter more.
_FIRST_RUN = 12


class TimetableSearch:
    """Finds playthroughs with these ways that reach the goals and follow the `certain` leads."""

    def __init__(
        self,
        deck: Deck,
        ways: list[Hyperedge],
        goals: tuple[int, ...],
        certain: int = 0,
        unwanted: int = 0,
    ) -> None:
        self._deck = deck
        self._network = Network(ways)
        self._propagator = Propagator(deck, self._network, goals, unwanted)
        starts = {way.move: way.starts for way in ways if way.cost}
        # All that is not ruled out for good.
        self._root = Timetable((), 0, deck.first, starts, certain)
        # The timetables left to try, each with the lead whose choice made it.
        self._waiting: list[tuple[Timetable, int | None]] = [(self._root, None)]
        # The leads on which a choice has failed, the latest last.
        self._conflicts: dict[int, None] = {}
        self._random = Random(0)
        self._patience = _FIRST_RUN
        self._runs = self._failures = 0

    def find(self, horizon: int, budget: Budget) -> Played | None:
        """A playthrough that ends by the horizon, or None if there is none.

        The next call goes on where this one stopped, so its horizon must be no later.
        """
        waiting = self._waiting
        while waiting:
            # It stays on the stack until it is narrowed: the budget may end at any time.
            table, cause = waiting[-1]
            try:
                self._propagator.narrow(table, horizon, budget)
            except Impossible:
                waiting.pop()
                self._note_failure(cause)
                continue
            if table.is_solved:
                return table.now, table.route
            waiting.pop()
            if not waiting:
                self._root = table
            lead, starts = self._choice(table)
            waiting += [(table.avoiding(lead, starts), lead), (table.following(lead, starts), lead)]
        return None

    def _note_failure(self, lead: int | None) -> None:
        if lead is not None:
            self._conflicts.pop(lead, None)
            self._conflicts[lead] = None
        self._failures += 1
        if self._failures >= self._patience and len(self._waiting) > 1:
            self._waiting[:] = [(self._root, None)]
            self._runs, self._failures = self._runs + 1, 0
            self._patience += self._patience // 4

    def _choice(self, table: Timetable) -> tuple[int, int]:
        """A lead, and the spaces on which to try it first."""
        optional = [it for it, mask in table.starts.items() if mask and not table.certain >> it & 1]
        # Every other run settles which leads are followed before it asks when.
        if optional and self._runs % 2:
            failed = [lead for lead in self._conflicts if lead in optional]
            return failed[-1] if failed else self._hardest_to_place(table, optional), ANY_TIME
        for lead in reversed(self._conflicts):
            if lead in optional:
                return lead, ANY_TIME
            starts = table.starts.get(lead, 0)
            if starts.bit_count() > 1:
                middle = ((starts & -starts).bit_length() + starts.bit_length()) // 2
                return lead, (1 << middle) - 1
        now = 1 << table.now
        wanted = self._wanted_by(table)
        leads = [lead for lead, starts in table.starts.items() if starts & now]
        return min(leads, key=lambda lead: wanted[lead] + self._random.random()), now

    def _hardest_to_place(self, table: Timetable, leads: list[int]) -> int:
        def weight(lead: int) -> float:
            duration = self._deck.durations[lead] * (1 + self._random.random())
            return duration * duration / table.starts[lead].bit_count()

        return max(leads, key=weight)

    def _wanted_by(self, table: Timetable) -> dict[int, int]:
        """For each lead, the last space on which it is in time for the leads behind it too."""
        deck, starts, held = self._deck, table.starts, table.held
        wanted = {lead: mask.bit_length() - 1 for lead, mask in starts.items()}
        longest: dict[int, int] = {}
        for lead, mask in starts.items():
            if mask:
                card = deck.targets[lead]
                longest[card] = max(longest.get(card, 0), deck.durations[lead])
        due: dict[int, int] = {}
        for node in reversed(held):
            for way in self._network.into[node]:
                by = due.get(node, deck.last) - way.cost
                if way.cost:
                    if not (mask := starts.get(way.move, 0)):
                        continue
                    if way.cost < longest[node]:
                        wanted[way.move] += deck.last
                        continue
                    by = wanted[way.move] = (mask & (2 << max(by, 0)) - 1 or mask).bit_length() - 1
                for need in way.needs:
                    due[need] = min(by, due.get(need, by))
        return wanted
