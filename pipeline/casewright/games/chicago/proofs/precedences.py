"""Leaving a passage unread, put as a choice between orders of visits.

Players who never read a passage either stay away from its address, or leave it for the last time
before they hold some part of its condition. Each such case is a `Branch`, which the graph can
express. The parts of a split cover all such playthroughs, and may let others through as well.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from casewright.games.chicago.proofs.graph import MissionGraph
from casewright.games.chicago.resolved import Passage
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.causes import still_needed

_MOST_CLAUSES = 32


@dataclass(frozen=True)
class Branch:
    unused: frozenset[Ref]
    required: tuple[Ref, ...] = ()
    # A banned passage, and what players get only after their last visit to its address.
    delayed: tuple[tuple[Passage, tuple[Ref, ...]], ...] = ()

    def waits(self, graph: MissionGraph) -> dict[Ref, list[Ref]]:
        """For each delayed reading, all that must come before it."""
        waits: dict[Ref, list[Ref]] = {}
        for passage, sources in self.delayed:
            there = [each.ref for each in graph.play.articles[passage.address].passages]
            first = [passage.address, *(each for each in there if each in self.required)]
            for source in sources:
                waits.setdefault(source, []).extend(first)
        return waits

    def split(
        self, graph: MissionGraph, passage: Passage, read: Collection[Ref]
    ) -> list["Branch"] | None:
        """Decides one more thing about a banned passage that a route has read, if any is left."""
        there = [each.ref for each in graph.play.articles[passage.address].passages]
        if passage.address not in self.required:
            return self._with_and_without(passage.address)
        if all(passage is not other for other, _ in self.delayed):
            return self._by_clauses(graph, passage, there)
        for other in there:
            if other in read and other not in self.unused and other not in self.required:
                return self._with_and_without(other)
        return None

    def _with_and_without(self, source: Ref) -> list["Branch"]:
        return [
            replace(self, unused=self.unused | {source}),
            replace(self, required=(*self.required, source)),
        ]

    def _by_clauses(
        self, graph: MissionGraph, passage: Passage, there: list[Ref]
    ) -> list["Branch"] | None:
        play = graph.play
        on_arrival = play.take(graph.start.read, [passage.address])
        needed = still_needed(passage.requires, on_arrival)
        clauses = _clauses(needed) if needed else []
        if clauses is None:
            return None
        # These can come during the last visit, so the graph cannot place them after it.
        own = play.take(on_arrival, there)
        earlier = set(there[: there.index(passage.ref)])
        branches = []
        for clause in clauses:
            sources = graph.with_givers(clause)
            later = tuple(source for source in sources if source not in own)
            unused = self.unused | earlier.intersection(sources)
            branches.append(replace(self, unused=unused, delayed=(*self.delayed, (passage, later))))
        return branches


def _clauses(part: Evidence[Ref] | Ref) -> list[tuple[Ref, ...]] | None:
    """Evidence in conjunctive normal form, or None if that is too long."""
    if not isinstance(part, Evidence):
        return [(part,)]
    forms = [form for each in part.parts if (form := _clauses(each)) is not None]
    if len(forms) < len(part.parts):
        return None
    if part.needs_all:
        return [clause for form in forms for clause in form]
    if prod(map(len, forms)) > _MOST_CLAUSES:
        return None
    return [sum(choice, ()) for choice in product(*forms)]
