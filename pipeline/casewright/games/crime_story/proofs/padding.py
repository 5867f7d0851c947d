"""Playing a plan that needs nearly every other lead to pass the time.

Trying those leads in every order finds out only late that two of them clash. Here they join the
plan one by one, or are done without, so that its schedule sees a clash at once.
"""

from dataclasses import dataclass, replace
from random import Random

from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.playout import Played, Playout
from casewright.games.crime_story.proofs.schedule import schedule_of
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Network, plan_from
from casewright.proof.timing import earliest

_STEPS_FOR_A_TRY = 1_500


@dataclass(frozen=True)
class _Padded:
    """The playthroughs in which the plan's ways come first to their cards, and no refused way."""

    plan: list[Hyperedge]
    allowed: int
    refused: frozenset[Hyperedge] = frozenset()


class PlanPlayer:
    """Plays plans with the `allowed` leads, and never takes an `unwanted` card.

    Its choices look random, but are the same on each run.
    """

    def __init__(self, deck: Deck, network: Network, allowed: int, unwanted: int = 0) -> None:
        self._unwanted = unwanted
        self._deck = deck
        self._network = network
        self._allowed = allowed
        self._random = Random(0)
        self._hopeless: list[tuple[frozenset[Hyperedge], int]] = []
        self._playable: set[frozenset[Hyperedge]] = set()

    def play(self, plan: list[Hyperedge], horizon: int, budget: Budget) -> Played | None:
        """A playthrough that follows all leads of the plan, or None if there is none."""
        if any(horizon <= limit and core.issubset(plan) for core, limit in self._hopeless):
            return None
        padded = _Padded(plan, self._allowed)
        playout = self._playout(padded, horizon, budget)
        if playout is None:
            return None
        if played := playout.rush(budget):
            return played
        with budget.share(_STEPS_FOR_A_TRY + budget.left // 4) as part:
            return playout.search(part)
        # If the way to its latest card cannot be played, neither can any plan that shares it.
        early = earliest(Network(plan), horizon)
        core = frozenset(ways := plan_from(early.supply, [next(reversed(early.held))]))
        if len(core) < len(plan) and core not in self._playable:
            with budget.share(budget.left // 2) as part:
                if not self._pad(_Padded(ways, self._allowed), horizon, part):
                    self._hopeless.append((core, horizon))
                    return None
                self._playable.add(core)
        return self._pad(padded, horizon, budget)

    def _playout(self, padded: _Padded, horizon: int, budget: Budget) -> Playout | None:
        budget.spend(20 + 6 * len(padded.plan))
        schedule = schedule_of(self._deck, padded.plan, horizon)
        if schedule is None:
            return None
        return Playout(self._deck, schedule, padded.allowed, self._unwanted, horizon, self._random)

    def _pad(self, first: _Padded, horizon: int, budget: Budget) -> Played | None:
        waiting = [first]
        while waiting:
            padded = waiting.pop()
            playout = self._playout(padded, horizon, budget)
            if playout is None or not (usable := playout.usable_leads(budget)):
                continue
            parts = self._split(replace(padded, allowed=usable), playout, budget)
            with budget.share(_STEPS_FOR_A_TRY if parts else budget.left) as part:
                if played := playout.search(part):
                    return played
                continue
            budget.spend(0)
            waiting += parts
        return None

    def _split(self, padded: _Padded, playout: Playout, budget: Budget) -> list[_Padded]:
        """Take in all that the plan cannot do without, or else try the weightiest way both ways."""
        deck = self._deck
        nodes = {way.gives for way in padded.plan}
        budget.spend(len(self._network.ways) // 2)
        ways = [
            way
            for way in self._network.ways
            if way.gives not in nodes and way not in padded.refused and nodes.issuperset(way.needs)
        ]
        certain: dict[int, Hyperedge] = {}
        weights: dict[Hyperedge, tuple[int, int]] = {}
        for way in ways:
            if way.cost and padded.allowed >> way.move & 1:
                left = playout.usable_leads(budget, without=1 << way.move)
                if not left:
                    certain.setdefault(way.gives, way)
                weights[way] = left.bit_count(), len(deck.frames[way.move])
            elif not way.cost and playout.comes_about(way):
                if all(self._is_out(padded, other, way) for other in self._network.into[way.gives]):
                    certain[way.gives] = way
                weights[way] = 0, 0
        if certain:
            return [self._with(padded, list(certain.values()))]
        if not weights:
            return []
        way = min(weights, key=lambda way: weights[way])
        allowed = padded.allowed & ~(1 << way.move) if way.cost else padded.allowed
        return [_Padded(padded.plan, allowed, padded.refused | {way}), self._with(padded, [way])]

    def _is_out(self, padded: _Padded, rival: Hyperedge, way: Hyperedge) -> bool:
        if rival.cost:
            return not padded.allowed >> rival.move & 1
        return rival is way or rival in padded.refused

    def _with(self, padded: _Padded, ways: list[Hyperedge]) -> _Padded:
        allowed = padded.allowed
        for way in ways:
            if way.gives < len(self._deck.leads_to):
                allowed &= ~self._deck.leads_to[way.gives] | (1 << way.move if way.cost else 0)
        return _Padded([*padded.plan, *ways], allowed, padded.refused)
