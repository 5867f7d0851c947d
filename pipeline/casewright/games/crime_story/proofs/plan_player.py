"""Playing one plan under time frames, with other leads to pass the time."""

from random import Random

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.playout import Played, Playout
from casewright.games.crime_story.proofs.schedule import schedule_of
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge


class PlanPlayer:
    """Plays plans with the `allowed` leads, and never takes an `unwanted` card.

    Its choices look random, but are the same on each run.
    """

    def __init__(self, deck: Deck, allowed: int, unwanted: int = 0) -> None:
        self._deck = deck
        self._allowed = allowed
        self._unwanted = unwanted
        self._random = Random(0)

    def play(self, plan: list[Hyperedge], horizon: int, budget: Budget) -> Played | None:
        """A playthrough that follows all leads of the plan, or None if there is none."""
        budget.spend(20 + 6 * len(plan))
        deck, nodes = self._deck, (way.gives for way in plan)
        if self._unwanted and deck.cards(deck.taking(deck.first, nodes)) & self._unwanted:
            return None
        schedule = schedule_of(deck, plan, horizon)
        if schedule is None:
            return None
        playout = Playout(deck, schedule, self._allowed, self._unwanted, horizon, self._random)
        return playout.rush(budget) or playout.search(budget)
