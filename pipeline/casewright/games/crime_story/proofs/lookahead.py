"""Which spaces the marker can still stand on, given that nobody can wait."""

from dataclasses import dataclass
from heapq import heappop, heappush

from casewright.games.crime_story.proofs.deck import Deck
from casewright.proof.budget import Budget
from casewright.proof.network import bits


@dataclass(frozen=True)
class Lookahead:
    """No playthrough stands on another space or follows another lead."""

    spaces: int
    leads: int


def look_ahead(
    deck: Deck, now: int, state: int, allowed: int, horizon: int, budget: Budget
) -> Lookahead:
    """Sweep the timeline as if players could follow all open leads at once.

    A space counts only if an open lead lands on it, if the durations of the leads seen so far
    can add up to it, and if those leads can fill all the time before it.
    """
    allowed &= deck.open_from[now] & ~deck.spent(state)
    sums = landings = 1 << now
    spaces = seen = 0
    arriving: dict[int, int] = {}
    to_pass = _TimeToPass(deck, allowed)
    for space in range(now, horizon + 1):
        state |= arriving.get(space, 0)
        if (sums & landings) >> space & 1:
            spaces |= 1 << space
            state |= deck.events_by[space]
            if deck.conditional_cards:
                state = deck.complete(state)
            leads = state & deck.open_at[space] & allowed
            for lead in bits(deck.unlocked(state, leads & ~seen)):
                seen |= 1 << lead
                end = space + deck.durations[lead]
                arriving[end] = arriving.get(end, 0) | deck.arrow_closure[deck.targets[lead]]
                sums = (sums | sums >> space << end) & (2 << horizon) - 1
                to_pass.add(lead)
            leads &= seen
            for duration, lasting in deck.lasting.items():
                if leads & lasting:
                    landings |= 1 << space + duration
        if not to_pass.fill(space):
            break
    budget.spend(5 + spaces.bit_count() * (3 + len(deck.lasting) // 6) + 4 * seen.bit_count())
    return Lookahead(spaces, seen)


class _TimeToPass:
    """The time that leads can pass, as if it could be spent a space at a time."""

    def __init__(self, deck: Deck, allowed: int) -> None:
        self._deck = deck
        self._allowed = allowed
        # Several leads to one card pass time only once.
        self._longest: dict[int, int] = {}
        # For each card: the space by which its lead must end, and the spaces it has left to pass.
        self._unused: list[list[int]] = []

    def add(self, lead: int) -> None:
        deck = self._deck
        card, duration = deck.targets[lead], deck.durations[lead]
        more = duration - self._longest.get(card, 0)
        if more > 0:
            self._longest[card] = duration
            rivals = deck.leads_to[card] & self._allowed
            end = deck.frames[lead].stop - 1 + duration
            if rivals != 1 << lead:
                end = max(deck.frames[it].stop - 1 + deck.durations[it] for it in bits(rivals))
            heappush(self._unused, [end, more])

    def fill(self, space: int) -> bool:
        """Pass one space with the lead that is due first, if any is left."""
        unused = self._unused
        while unused and (unused[0][0] <= space or not unused[0][1]):
            heappop(unused)
        if unused:
            unused[0][1] -= 1
        return bool(unused)
