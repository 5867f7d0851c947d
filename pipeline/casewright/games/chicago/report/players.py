"""Simulated players of a mission."""

from random import Random

from casewright.games.chicago.play import Play, State
from casewright.model.names import Ref
from casewright.reports.simulation import Playthrough, Policy


class Players:
    """They never guess an address, make every deduction, and go back only for a new passage."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self._first = sorted(play.known(play.start()))
        # For each thing read, the articles that it helps to work out.
        self._hints: dict[Ref, list[Ref]] = {}
        for address, article in play.articles.items():
            for _, source in article.deduced_from.items() if article.deduced_from else ():
                self._hints.setdefault(source, []).append(address)
        # For each thing read, the articles that have a condition on it.
        self._askers: dict[Ref, list[Ref]] = {}
        for passage in play.passages.values():
            for _, source in passage.requires.items():
                self._askers.setdefault(source, []).append(passage.address)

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
                for address in self._askers.get(source, ()):
                    pays = address in state.read and play.has_more(state.read, address)
                    if pays and all(address != option for _, option in options):
                        options.append((len(route), address))
        stranded = state.visits < (play.visits_allowed or 0)
        return Playthrough(route, state.read | set(route), play.answered(state), stranded, effort)

    def everywhere(self) -> list[Ref]:
        """All addresses that players can come to know, in an order that they could visit them.

        An address stands again wherever a return to it brings a new passage.
        """
        play = self.play
        read, route = play.start().read, list[Ref]()
        while new := sorted(play.known(State(0, read)).difference(route)) or self._return(read):
            route += new
            for address in new:
                read = play.read_at(read, address) if address in play.articles else read
        return route

    def _return(self, read: frozenset[Ref]) -> list[Ref]:
        """The first address, if any, that is worth another visit."""
        play = self.play
        return [each for each in play.articles if each in read and play.has_more(read, each)][:1]

    def _opened(self, source: Ref, state: State) -> list[Ref]:
        """What `Play.known` gains by this reading, without going through all the others again."""
        hinted = (self.play.articles[address] for address in self._hints.get(source, ()))
        return self.play.opens[source] + [
            article.address
            for article in hinted
            if article.deduced_from and article.deduced_from.met_by(state.read)
        ]
