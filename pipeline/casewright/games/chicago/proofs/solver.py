"""Routes through a mission, at one level."""

from collections.abc import Collection, Iterator
from functools import cached_property

from casewright.games.chicago.mission import Level
from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs.scores import BestScore, best_score
from casewright.games.chicago.resolved import Mission
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.network import Hyperedge, Joints, Network, plan_from
from casewright.proof.search import PlanSearch
from casewright.proof.solution import Found
from casewright.proof.timing import earliest


class MissionSolver:
    """Searches one mission that has no errors of form or reference.

    No search raises `OutOfBudget`: it returns what it has, with `proved` false.
    """

    def __init__(self, case: Mission | Play, level: Level = "journalist") -> None:
        """Given a `Play`, it keeps that one's level and clock."""
        self.play = play = case if isinstance(case, Play) else Play(case, level)
        self.solution = Evidence[Ref](
            tuple(question.evidence for question in play.mission.questions)
        )
        self.sources = list(play.opens)
        self.nodes = {source: node for node, source in enumerate(self.sources)}
        limit = play.visits_allowed
        self.horizon = len(play.articles) if limit is None else limit
        self._start = play.start()
        self._joints = Joints(len(self.sources))
        ways = [*self._ways(), *self._joints.ways]
        self.early = earliest(Network(ways), self.horizon)
        self._network = Network([way for way in ways if way in self.early.start])

    def at(self, level: Level) -> "MissionSolver":
        return MissionSolver(self.play.variant(level, self.play.mission.time_crunch.visits))

    @cached_property
    def unhurried(self) -> "MissionSolver":
        """The same level with no Time Crunch."""
        return MissionSolver(self.play.variant(self.play.level, None))

    def _ways(self) -> Iterator[Hyperedge]:
        play, nodes, at_start = self.play, self.nodes, self._start.read
        yield from (Hyperedge((), node) for source, node in nodes.items() if source in at_start)
        known = play.known(self._start)
        visitable = {
            address: article
            for address, article in play.articles.items()
            if play.level != "journalist" or address not in play.experts
        }
        for address, article in visitable.items():
            if address in known:
                yield Hyperedge((), nodes[address], 1)
            elif article.deduced_from:
                yield Hyperedge(self._joints.needs(article.deduced_from, nodes), nodes[address], 1)
        for source, node in nodes.items():
            for address in play.opens[source]:
                if address in visitable and address not in known and address != source:
                    yield Hyperedge((node,), nodes[address], 1)
            for clue in play.gives[source]:
                if clue not in at_start and clue != source:
                    yield Hyperedge((node,), nodes[clue])

    def within_reach(self) -> set[Ref]:
        """All that no bound rules out. With no Time Crunch, it is exactly what can be read."""
        return {source for source, node in self.nodes.items() if node in self.early.held}

    def shortest(
        self,
        budget: Budget,
        goal: Evidence[Ref] | None = None,
        banned: Collection[Ref] = (),
        at_most: int | None = None,
    ) -> Found[Ref]:
        """A shortest route to the goal (default: all questions) that visits no banned address."""
        return self._route(goal or self.solution, banned, at_most, budget, shortest=True)

    def any_route(
        self, budget: Budget, goal: Evidence[Ref] | None = None, banned: Collection[Ref] = ()
    ) -> Found[Ref]:
        return self._route(goal or self.solution, banned, None, budget, shortest=False)

    def best_score(self, budget: Budget) -> BestScore:
        return best_score(self.play, self.shortest, budget)

    def can_read(self, source: Ref, budget: Budget) -> bool | None:
        """Whether some playthrough reads this, or None if the budget ends first."""
        node = self.nodes[source]
        if node not in self.early.held:
            return False
        with budget.share(budget.left) as part:
            plan = plan_from(self.early.supply, [node])
            part.spend(len(plan))
            if sum(way.cost for way in plan) <= self.horizon:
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
        if goal.met_by(self._start.read):
            return Found((), 0, proved=True)
        if budget.left <= 0:
            return Found(None, None, proved=False)
        joints = Joints(self._joints.next_node)
        goals = joints.needs(goal, self.nodes)
        needs = [*goals, *(need for way in joints.ways for need in way.needs)]
        unwanted = {self.nodes.get(source) for source in banned}
        ways = [way for way in self._network.towards(needs) if way.gives not in unwanted]
        horizon = self.horizon if at_most is None else min(at_most, self.horizon)
        search = PlanSearch(joints.ways + ways, goals, horizon, self._visits, shortest=shortest)
        found = search.run(budget)
        if found.route is not None and not goal.met_by(self.play.replay(found.route).read):
            raise AssertionError("The solver's route does not reach its goal")
        return found

    def _visits(
        self, plan: list[Hyperedge], _horizon: int, _: Budget
    ) -> tuple[int, tuple[Ref, ...]]:
        route = tuple(self.sources[way.gives] for way in plan if way.cost)
        return len(route), route
