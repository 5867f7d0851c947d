"""Which spaces the marker can still stand on, given that nobody can wait."""

from dataclasses import dataclass

from casewright.games.crime_story.proofs.deck import Deck
from casewright.proof.budget import Budget
from casewright.proof.network import bits


@dataclass(frozen=True)
class Outlook:
    """No playthrough stands on another space or follows another lead."""

    spaces: int
    leads: int


def look_ahead(
    deck: Deck, now: int, state: int, allowed: int, horizon: int, budget: Budget
) -> Outlook:
    """Sweep the timeline as if players could follow all open leads at once.

    A space counts only if an open lead lands on it, and if the durations of leads seen so far,
    each used once, can add up to it.
    """
    allowed &= ~deck.spent(state)
    sums = landings = 1 << now
    spaces = seen = 0
    arriving: dict[int, int] = {}
    # Several leads to one card give time only once.
    longest: dict[int, int] = {}
    furthest = now
    for space in range(now, horizon + 1):
        if space > furthest:
            break
        state |= arriving.get(space, 0)
        if not (sums & landings) >> space & 1:
            continue
        spaces |= 1 << space
        state |= deck.events_by[space]
        leads = state & deck.open_at[space] & allowed
        if new := leads & ~seen:
            new = deck.unlocked(state, new)
            seen |= new
            for lead in bits(new):
                duration, card = deck.durations[lead], deck.targets[lead]
                arriving[space + duration] = arriving.get(space + duration, 0) | deck.hauls[card]
                sums = (sums | sums >> space << space + duration) & (2 << horizon) - 1
                if duration > longest.get(card, 0):
                    furthest += duration - longest.get(card, 0)
                    longest[card] = duration
        leads &= seen
        for duration, lasting in deck.lasting.items():
            if leads & lasting:
                landings |= 1 << space + duration
    budget.spend(5 + spaces.bit_count() * (2 + len(deck.lasting) // 6) + 2 * seen.bit_count())
    return Outlook(spaces, seen)
