"""How a mission turns out at each level, and which ratings nobody can earn."""

from collections.abc import Iterator
from dataclasses import dataclass

from casewright.diagnostics import Finding
from casewright.diagnostics.wording import counted
from casewright.games.chicago.lints import UNREACHABLE_RATING
from casewright.games.chicago.mission import Level
from casewright.games.chicago.proofs.scores import BestScore
from casewright.games.chicago.proofs.solver import MissionSolver
from casewright.games.chicago.resolved import Mission
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.solution import Found


@dataclass(frozen=True)
class AtLevel:
    level: Level
    found: Found[Ref]
    best: BestScore

    def as_data(self, mission: Mission) -> dict[str, object]:
        above = ratings_above(mission, self.best.score) if self.best.proved else []
        return {
            "verdict": self.found.verdict,
            "length": self.found.length,
            "optimal": self.found.route is not None and self.found.proved,
            "best_score": self.best.score,
            "best_score_optimal": self.best.proved,
            "ratings_out_of_reach": [mission.ratings[index].lowest for index in above],
        }

    @property
    def score_text(self) -> str:
        return f"{'' if self.best.proved else 'at least '}{self.best.score}"

    @property
    def text(self) -> str:
        length = self.found.length
        outcome = self.found.verdict if length is None else counted(length, "visit")
        bound = "at most " if length is not None and not self.found.proved else ""
        return f"{self.level.capitalize()}: {bound}{outcome}, best score {self.score_text}."


def ratings_above(mission: Mission, score: int) -> list[int]:
    """The ratings that this score does not earn. The lowest one takes all scores below it."""
    floor = min((rating.lowest for rating in mission.ratings), default=0)
    return [
        index for index, rating in enumerate(mission.ratings) if rating.lowest > max(score, floor)
    ]


def check_ratings(reporter: MissionSolver, budget: Budget) -> Iterator[Finding]:
    mission = reporter.play.mission
    readable = reporter.unhurried.within_reach() if mission.ratings else set()
    intern = sum(
        question.points for question in mission.questions if question.evidence.met_by(readable)
    )
    if not ratings_above(mission, intern):
        return
    # A Reporter can do all that a Journalist can.
    best = reporter.best_score(budget)
    if not best.proved:
        return
    top = max(intern, best.score)
    for index in ratings_above(mission, top):
        message = (
            f"No playthrough earns this rating: it begins at {mission.ratings[index].lowest}, "
            f"and the best score is {best.score} for a Reporter and {intern} for an Intern."
        )
        hint = f"Lower `from` to {top} or less, or give the questions more points."
        yield Finding(UNREACHABLE_RATING, ("ratings", index, "from"), message, hint)
