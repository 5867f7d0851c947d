"""A mission as an AND/OR graph, from some state of play onwards."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from casewright.games.chicago.play import Play, State
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.network import ExtraNodes, Hyperedge, Network
from casewright.proof.timing import earliest


class MissionGraph:
    """Each reading is a node, and each visit a way of cost 1.

    A passage is free to whoever holds its article and its condition. That leaves out return visits,
    so a plan's cost is a lower bound on a route's length, and exact if the plan has no passage.
    """

    def __init__(self, play: Play, start: State) -> None:
        self.play, self.start = play, start
        self.sources = list(play.opens)
        self.nodes = {source: node for node, source in enumerate(self.sources)}
        limit = play.visits_allowed
        # The visits left. With no clock, a visit that is of any use reads something new.
        self.horizon = (
            len(play.articles) + len(play.passages) if limit is None else limit - start.visits
        )
        extra = ExtraNodes(len(self.sources))
        ways = [*self._ways(extra), *extra.ways]
        self.first_free_node = extra.next_node
        self.early = earliest(Network(ways), self.horizon)
        self.network = Network([way for way in ways if way in self.early.start])

    def _ways(self, extra: ExtraNodes) -> Iterator[Hyperedge]:
        play, nodes, at_start = self.play, self.nodes, self.start.read
        yield from (Hyperedge((), node) for source, node in nodes.items() if source in at_start)
        known = play.known(self.start)
        visitable = {
            address: article
            for address, article in play.articles.items()
            if play.level != "journalist" or address not in play.experts
        }
        for address, article in visitable.items():
            if address in known:
                yield Hyperedge((), nodes[address], 1)
            elif article.deduced_from:
                yield Hyperedge(extra.needs(article.deduced_from, nodes), nodes[address], 1)
        for source, node in nodes.items():
            for address in play.opens[source]:
                if address in visitable and address not in known and address != source:
                    yield Hyperedge((node,), nodes[address], 1)
            for clue in play.gives[source]:
                if clue not in at_start and clue != source:
                    yield Hyperedge((node,), nodes[clue])
        for source, passage in play.passages.items():
            if source not in at_start:
                needs = (nodes[passage.address], *extra.needs(passage.requires, nodes))
                yield Hyperedge(tuple(dict.fromkeys(needs)), nodes[source])

    @cached_property
    def soonest(self) -> dict[Ref, int]:
        """A lower bound on the visits to each reading that no bound rules out."""
        held = self.early.held
        return {source: held[node] for source, node in self.nodes.items() if node in held}

    def readable_without(self, left_out: Collection[Ref], budget: Budget) -> set[Ref]:
        """All that no bound rules out for players who read none of these."""
        budget.spend(len(self.network.ways))
        unwanted = {self.nodes[source] for source in left_out}
        network = Network([way for way in self.network.ways if way.gives not in unwanted])
        held = earliest(network, self.horizon).held
        return {source for source, node in self.nodes.items() if node in held}

    def with_givers(self, sources: Iterable[Ref]) -> list[Ref]:
        """These readings, and all that hand players one of them as a clue."""
        found = list(dict.fromkeys(source for source in sources if source in self.nodes))
        seen = set(found)
        for source in found:
            for giver in self._givers.get(source, ()):
                if giver not in seen:
                    seen.add(giver)
                    found.append(giver)
        return found

    @cached_property
    def _givers(self) -> dict[Ref, list[Ref]]:
        givers: dict[Ref, list[Ref]] = {}
        for source, clues in self.play.gives.items():
            for clue in clues:
                givers.setdefault(clue, []).append(source)
        return givers
