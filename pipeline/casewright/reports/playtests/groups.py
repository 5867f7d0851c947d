"""One group's game, seen against the case as it stands."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from casewright.model.evidence import Evidence
from casewright.reports.playtests.log import Log

Verdict = Literal["right", "guessed", "prose", "graph", "unmarked"]


@dataclass(frozen=True)
class Question:
    ask: str
    answer: str
    evidence: Evidence[str]


@dataclass(frozen=True)
class Lead:
    """A choice that players may have. Cards and addresses are named as in report.json."""

    # None where it is an address, which many texts may lead to.
    source: str | None
    target: str


@dataclass
class Replay:
    """A log's moves, played by today's rules as far as those allow."""

    read: set[str] = field(default_factory=set)
    offered: set[Lead] = field(default_factory=set)
    taken: list[Lead] = field(default_factory=list)
    # The addresses that they tried before anything led there.
    guessed: set[Lead] = field(default_factory=set)
    # The number, from 1, of the first lead or visit that the rules refuse.
    breaks_at: int | None = None
    # The keys of a saved route.
    route: dict[str, object] = field(default_factory=dict)
    level: str | None = None


@dataclass(frozen=True)
class Group:
    log: Log
    replay: Replay

    @cached_property
    def held(self) -> set[str]:
        """What they held in their own game, whatever has been edited since."""
        return self.replay.read if self.log.read is None else set(map(str, self.log.read))

    @cached_property
    def seen(self) -> set[str]:
        """What they held, or read in a move that they undid."""
        return self.held | {str(item) for each in self.log.events("move") for item in each.read}

    @property
    def finished(self) -> bool:
        return any(move.do == "reveal" for move in self.log.moves)

    def verdict(self, index: int, question: Question) -> Verdict:
        wrote = any(self.log.jotted(key) for key in self.log.jottings if key.startswith("answer-"))
        # A group that only looked at the answers has not got them all wrong.
        if not self.finished or not (wrote or any(move.do == "mark" for move in self.log.moves)):
            return "unmarked"
        marks = [m.right for m in self.log.moves if m.do == "mark" and m.question == index]
        had_evidence = question.evidence.met_by(self.seen)
        if marks and marks[-1]:
            return "right" if had_evidence else "guessed"
        return "prose" if had_evidence else "graph"
