"""Playtests of a game in which players gather evidence and answer questions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from casewright.errors import CasewrightError
from casewright.reports.playtests.groups import Group, Question, Replay
from casewright.reports.playtests.log import Log, Move
from casewright.reports.playtests.sections import Terms, results_of
from casewright.reports.playtests.study import Results, Study
from casewright.reports.playtests.tally import tally


class InvestigationStudy(Study, ABC):
    questions: Sequence[Question]
    terms: Terms

    @abstractmethod
    def replay(self, moves: Sequence[Move]) -> Replay: ...

    def results(self, logs: Sequence[Log], simulated: Mapping[str, Any]) -> Results:
        groups = [Group(log, self.replay(log.moves)) for log in logs]
        return results_of(groups, tally(groups, self.questions, simulated), self.terms)

    def route(self, log: Log) -> dict[str, object]:
        replay = self.replay(log.moves)
        if replay.breaks_at:
            raise CasewrightError(
                f"{log.file} cannot be played in the case as it stands: it breaks off at "
                f"{self.terms.step} {replay.breaks_at}. Open it in play.html to see where."
            )
        if not replay.taken:
            raise CasewrightError(f"{log.file} has no {self.terms.step} to save.")
        return replay.route
