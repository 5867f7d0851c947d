"""Simulated players of a mission."""

from random import Random

from casewright.games.chicago.play import Play, State
from casewright.model.names import Ref
from casewright.report.simulation import Playthrough, Policy


class Players:
    """They never guess an address and never go back, but they make every deduction."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self._first = sorted(play.known(play.start()))
        # For each thing read, the articles that it helps to work out.
        self._hints: dict[Ref, list[Ref]] = {}
        for address, article in play.articles.items():
            for _, source in article.deduced_from.items() if article.deduced_from else ():
                self._hints.setdefault(source, []).append(address)

    def game(self, policy: Policy, dice: Random) -> Playthrough[Ref, Ref]:
        play, route = self.play, list[Ref]()
        state = play.start()
        options = [(0, address) for address in self._first]
        known = set(self._first) | play.experts
        effort = 0
        while options and state.visits != play.visits_allowed:
            effort += len(options) + len(state.read) // 4
            route.append(policy.choose(options, dice))
            options = [option for option in options if option[1] != route[-1]]
            before, state = state.read, play.visit(state, route[-1])
            for source in sorted(state.read - before):
                for address in self._opened(source, state):
                    if address not in known:
                        known.add(address)
                        options.append((len(route), address))
        stranded = state.visits < (play.visits_allowed or 0)
        return Playthrough(route, state.read | set(route), play.answered(state), stranded, effort)

    def everywhere(self) -> list[Ref]:
        """All addresses that players can come to know, in an order that they could visit them."""
        play = self.play
        read, route = play.start().read, list[Ref]()
        while new := sorted(play.known(State(0, read)).difference(route)):
            route += new
            read = play.take(read, [address for address in new if address in play.articles])
        return route

    def _opened(self, source: Ref, state: State) -> list[Ref]:
        """What `Play.known` gains by this reading, without going through all the others again."""
        hinted = (self.play.articles[address] for address in self._hints.get(source, ()))
        return self.play.opens[source] + [
            article.address
            for article in hinted
            if article.deduced_from and article.deduced_from.met_by(state.read)
        ]
