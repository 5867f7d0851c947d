"""Simulated players, and a search for games that run out of leads."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from casewright.games.crime_story.play import Move, Play, State
from casewright.insight.simulation import Playthrough, Policy

# How many positions the search for a dead stop looks at before it narrows to the likeliest few.
_IN_FULL = 2_000
_LIKELIEST = 10

Game = Playthrough[int, Move]


@dataclass(frozen=True)
class DeadStop:
    """How early players can be left with time on the clock and no open lead."""

    # The earliest such game that is known.
    route: Sequence[Move] | None
    # No game stops before this many minutes.
    not_before: int


class Players:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.leads_on: dict[int, list[Move]] = {card.number: [] for card in play.case.cards}
        for move in play.moves:
            self.leads_on[move.source].append(move)
        dearest_first = sorted(play.moves, key=lambda move: -move.minutes)
        self._least_cost = {move.card: move.minutes for move in dearest_first}
        self._least_cost |= {card: 0 for cards in play.arrows.values() for card in cards}

    def game(self, policy: Policy, dice: Random) -> Game:
        play, route = self.play, list[Move]()
        state, seen = play.start(), frozenset[int]()
        found: list[tuple[int, Move]] = []
        effort = 0
        while True:
            held = state.held
            found += [
                (len(route), move) for card in sorted(held - seen) for move in self.leads_on[card]
            ]
            found = [lead for lead in found if lead[1].card not in held]
            options = [lead for lead in found if play.why_closed(state, lead[1]) is None]
            effort += len(found) + len(held) // 4
            if not options:
                stranded = state.elapsed < play.length
                return Playthrough(route, held, play.answered(state), stranded, effort)
            route.append(policy.choose(options, dice))
            state, seen = play.follow(state, route[-1]), held

    def unused_leads(self, state: State) -> list[Move]:
        leads = (move for card in sorted(state.held) for move in self.leads_on[card])
        return [move for move in leads if move.card not in state.held]

    def _open_leads(self, state: State) -> list[Move]:
        return [move for move in self.unused_leads(state) if not self.play.why_closed(state, move)]

    def dead_stop(self, games: Sequence[Game]) -> DeadStop:
        """Go through the clock space by space, up to the earliest stop in the simulated games."""
        play = self.play
        best = min((game.route for game in games if game.stranded), key=minutes, default=None)
        until = play.length if best is None else minutes(best)
        step = play.case.timeline.step
        first = next((now for now in range(0, until, step) if self._may_stop(now)), until)
        if first == until:
            return DeadStop(best, until)
        waiting: dict[int, dict[State, tuple[Move, ...]]] = {0: {play.start(): ()}}
        not_before, looked_at = until, 0
        for now in range(0, until, step):
            routes = waiting.pop(now, {})
            leads = {state: self._open_leads(state) for state in routes}
            states = sorted(leads, key=lambda state: minutes(leads[state]))
            if states and not leads[states[0]]:
                return DeadStop(routes[states[0]], min(not_before, now))
            looked_at += sum(map(len, leads.values()))
            width = None
            if looked_at > _IN_FULL:
                width, not_before = _LIKELIEST, min(not_before, max(first, now + step))
            for state in states[:width]:
                for move in sorted(leads[state], key=self._onward)[:width]:
                    after = play.follow(state, move)
                    waiting.setdefault(after.elapsed, {}).setdefault(after, (*routes[state], move))
        return DeadStop(best, not_before)

    def _may_stop(self, now: int) -> bool:
        """To stop now, a game must have had time to take the card of each lead open now."""
        play = self.play
        events = [card for at, card in play.events if at <= now]
        free = held = play.take(play.start().held, events)
        cost = 0
        while cost <= now and (leads := self._open_leads(State(now, held))):
            held = play.take(held, [move.card for move in leads])
            cost = sum(self._least_cost.get(card, 0) for card in held - free)
        return cost <= now

    def _onward(self, move: Move) -> int:
        return len(self.leads_on[move.card])


def minutes(route: Sequence[Move]) -> int:
    return sum(move.minutes for move in route)
