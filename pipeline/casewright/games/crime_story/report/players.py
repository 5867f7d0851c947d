"""Simulated players of a deck."""

from collections.abc import Sequence
from random import Random

from casewright.games.crime_story.play import Move, Play, State
from casewright.reports.simulation import Playthrough, Policy

Game = Playthrough[int, Move]


class Players:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.leads_on: dict[int, list[Move]] = {card.number: [] for card in play.case.cards}
        for move in play.moves:
            self.leads_on[move.source].append(move)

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


def minutes(route: Sequence[Move]) -> int:
    return sum(move.minutes for move in route)
