"""How early players can be left with time on the clock and no open lead."""

from collections.abc import Sequence
from dataclasses import dataclass

from casewright.games.crime_story.play import Move, State
from casewright.games.crime_story.report.players import Game, Players, minutes

# How many choices the search tries in full before it narrows to the likeliest few.
_IN_FULL = 2_000
_LIKELIEST = 8


@dataclass(frozen=True)
class DeadStop:
    # The earliest such game that is known.
    route: Sequence[Move] | None
    # Proved: no game stops before this many minutes.
    not_before: int
    # Proved: no game stops sooner than the route or, without one, before the last space.
    is_exact: bool


class DeadStops:
    def __init__(self, players: Players) -> None:
        self._players, self._play = players, players.play
        self._step = players.play.case.timeline.step
        dearest_first = sorted(self._play.moves, key=lambda move: -move.minutes)
        self._least_cost = {move.card: move.minutes for move in dearest_first}
        self._least_cost |= {card: 0 for cards in self._play.arrows.values() for card in cards}
        self._least_cost |= {arrow.card: 0 for arrow in self._play.conditional_arrows}

    def earliest(self, games: Sequence[Game]) -> DeadStop:
        """Improve on the earliest stop in these games, or prove that nothing does."""
        best = min((game.route for game in games if game.stranded), key=minutes, default=None)
        until = self._play.length if best is None else minutes(best)
        not_before = until
        for now in range(0, until, self._step):
            if (owed := self._owed(now)) is not None:
                route, not_before = self._search(now, until, owed)
                if route is not None:
                    best, until = route, minutes(route)
                break
        return DeadStop(best, not_before, is_exact=not_before >= until)

    def _owed(self, now: int) -> dict[int, int] | None:
        """To stop now, a game must hold the card of each lead that would be open now.

        These are those cards, with the least that each costs. None if that is more than the time.
        """
        play, owed, cost = self._play, dict[int, int](), 0
        new = held = play.take(play.start().held, [card for at, card in play.events if at <= now])
        leads: list[Move] = []
        while new:
            leads += [move for card in new for move in self._players.leads_on[card]]
            reasons = {move: play.why_closed(State(now, held), move) for move in leads}
            leads = [move for move in leads if reasons[move] == "requires"]
            after = play.take(held, [move.card for move, why in reasons.items() if why is None])
            new, held = after - held, after
            for card in new:
                owed[card] = self._least_cost[card]
                cost += owed[card]
            if cost > now:
                return None
        return owed

    def _search(
        self, first: int, until: int, owed: dict[int, int]
    ) -> tuple[Sequence[Move] | None, int]:
        """A game that stops before `until`, and a proved bound. None stops before `first`."""
        play, leads_on = self._play, self._players.leads_on
        waiting: dict[int, dict[State, tuple[Move, ...]]] = {0: {play.start(): ()}}
        not_before, tried = until, 0
        for now in range(0, until, self._step):
            routes = waiting.pop(now, {})
            leads = {state: self._open_leads(state) for state in routes}
            if stopped := [state for state in routes if not leads[state]]:
                return routes[stopped[0]], min(not_before, now)
            tried += sum(map(len, leads.values()))
            states, width = list(routes), None
            if tried > _IN_FULL:
                width, not_before = _LIKELIEST, min(not_before, max(first, now + self._step))
                paid = {state: sum(owed.get(card, 0) for card in state.held) for state in states}
                by_debt = sorted(states, key=lambda state: (-paid[state], len(leads[state])))
                by_leads = sorted(states, key=lambda state: minutes(leads[state]))
                states = list(dict.fromkeys(by_debt[:width] + by_leads[:width]))
            for state in states:
                leads[state].sort(
                    key=lambda move: (move.card not in owed, len(leads_on[move.card]))
                )
                for move in leads[state][:width]:
                    after = play.follow(state, move)
                    waiting.setdefault(after.elapsed, {}).setdefault(after, (*routes[state], move))
        return None, not_before

    def _open_leads(self, state: State) -> list[Move]:
        leads = self._players.unused_leads(state)
        return [move for move in leads if not self._play.why_closed(state, move)]
