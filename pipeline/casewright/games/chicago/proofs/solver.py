"""Routes through a mission, at one level."""

from collections.abc import Collection
from functools import cached_property

from casewright.games.chicago.mission import Level
from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs.avoiding import AvoidingSearch
from casewright.games.chicago.proofs.graph import MissionGraph
from casewright.games.chicago.proofs.scores import BestScore, best_score
from casewright.games.chicago.resolved import Mission
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.network import plan_from
from casewright.proof.solution import Found


class MissionSolver:
    """Searches one mission in which `check_mission` finds no error.

    No search raises `OutOfBudget`: it returns what it has, with `proved` false.
    """

    def __init__(self, case: Mission | Play, level: Level = "journalist") -> None:
        """Given a `Play`, it keeps that one's level and clock."""
        self.play = play = case if isinstance(case, Play) else Play(case, level)
        self.solution = Evidence[Ref](
            tuple(question.evidence for question in play.mission.questions)
        )
        self.graph = MissionGraph(play, play.start())
        self.sources, self.horizon = self.graph.sources, self.graph.horizon
        self._passage_nodes = {self.graph.nodes[source] for source in play.passages}

    def at(self, level: Level) -> "MissionSolver":
        return MissionSolver(self.play.variant(level, self.play.mission.time_crunch.visits))

    @cached_property
    def unhurried(self) -> "MissionSolver":
        """The same level with no Time Crunch."""
        return MissionSolver(self.play.variant(self.play.level, None))

    def within_reach(self) -> set[Ref]:
        """All that no bound rules out. With no Time Crunch, it is exactly what can be read."""
        return set(self.graph.soonest)

    def shortest(
        self,
        budget: Budget,
        goal: Evidence[Ref] | None = None,
        banned: Collection[Ref] = (),
        at_most: int | None = None,
    ) -> Found[Ref]:
        """A shortest route to the goal (default: all questions) that reads nothing banned."""
        return self._route(goal or self.solution, banned, at_most, budget, shortest=True)

    def any_route(
        self, budget: Budget, goal: Evidence[Ref] | None = None, banned: Collection[Ref] = ()
    ) -> Found[Ref]:
        return self._route(goal or self.solution, banned, None, budget, shortest=False)

    def best_score(self, budget: Budget) -> BestScore:
        return best_score(self.play, self.shortest, budget)

    def can_read(self, source: Ref, budget: Budget) -> bool | None:
        """Whether some playthrough reads this, or None if the budget ends first."""
        graph = self.graph
        if source not in graph.soonest:
            return False
        with budget.share(budget.left) as part:
            plan = plan_from(graph.early.supply, [graph.nodes[source]])
            part.spend(len(plan))
            # At worst, each passage takes a return visit of its own.
            returns = len(self._passage_nodes.intersection(way.gives for way in plan))
            if sum(way.cost for way in plan) + returns <= self.horizon:
                return True
        verdict = self.any_route(budget, Evidence((source,))).verdict
        return None if verdict == "undecided" else verdict == "solvable"

    def _route(
        self,
        goal: Evidence[Ref],
        banned: Collection[Ref],
        at_most: int | None,
        budget: Budget,
        shortest: bool,
    ) -> Found[Ref]:
        at_start = self.graph.start.read
        if not at_start.isdisjoint(banned):
            return Found(None, None, proved=True)
        if goal.met_by(at_start):
            return Found((), 0, proved=True)
        if budget.left <= 0:
            return Found(None, None, proved=False)
        horizon = self.horizon if at_most is None else min(at_most, self.horizon)
        found = AvoidingSearch(self.graph, goal, banned).run(horizon, budget, shortest)
        if found.route is not None:
            read = self.play.replay(found.route).read
            if not goal.met_by(read) or not read.isdisjoint(banned):
                raise AssertionError("The solver's route does not reach its goal")
        return found
