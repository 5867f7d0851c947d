"""Exact chances of a deal."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from math import comb, prod

from casewright.games.black_stories.model import EVIDENCE_CARDS


def culprit_chances(players: int, hand: int) -> dict[int, Fraction]:
    """For each number of culprits, the chance that just so many hold the most evidence."""
    # The ways to draw, by cards drawn so far, the most from one hand, and how many hands gave that.
    ways = {(0, 0, 0): 1}
    for _ in range(players):
        after: dict[tuple[int, int, int], int] = {}
        for (drawn, most, leaders), count in ways.items():
            for own in range(min(hand, EVIDENCE_CARDS - drawn) + 1):
                key = (drawn + own, max(most, own), 1 if own > most else leaders + (own == most))
                after[key] = after.get(key, 0) + count * comb(hand, own)
        ways = after
    chances: dict[int, Fraction] = {}
    for (drawn, _, leaders), count in ways.items():
        if drawn == EVIDENCE_CARDS:
            chance = Fraction(count, comb(players * hand, EVIDENCE_CARDS))
            chances[leaders] = chances.get(leaders, 0) + chance
    return dict(sorted(chances.items()))


def shared_letter_chance(suspects_by_letter: Iterable[int], players: int) -> Fraction | None:
    """The chance that two players' suspects have one letter. None with too few suspects."""
    counts = list(suspects_by_letter)
    if sum(counts) < players:
        return None
    all_different = sum(prod(chosen) for chosen in combinations(counts, players))
    return 1 - Fraction(all_different, comb(sum(counts), players))
