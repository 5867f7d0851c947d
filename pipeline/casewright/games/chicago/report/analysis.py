"""Everything that the report on a mission rests on."""

from collections.abc import Sequence
from typing import get_args

from casewright.diagnostics.wording import counted
from casewright.games.chicago.addresses import INTRO, Address
from casewright.games.chicago.mission import DAYS, DIVISIONS_A_DAY, Level
from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs import MissionSolver
from casewright.games.chicago.proofs.levels import AtLevel
from casewright.games.chicago.report.players import Players
from casewright.games.chicago.resolved import Mission
from casewright.games.chicago.titles import title_of, visit_text
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.reports.graph import Edge, leading_to
from casewright.reports.questions import Moment, QuestionAnalysis, Searches
from casewright.reports.reading_time import Words, count_words
from casewright.reports.sections import CommonSections, Terms
from casewright.reports.simulation import Sample
from casewright.reports.wording import one_line, shortened

# Each search at another level, and each best score, gets this fraction of the budget.
_EACH_LEVEL = 10


def division(visits: int) -> str:
    day, part = divmod(visits, DIVISIONS_A_DAY)
    return f"{DAYS[day]} {part + 1}"


class Analysis:
    def __init__(self, case: Mission, budget: int, seed: int, runs: int) -> None:
        self.case = case
        self.play = play = Play(case, "journalist")
        solvers = {level: MissionSolver(case, level) for level in get_args(Level)}
        players = Players(play)
        self.sample = Sample(players.game, seed, runs)
        self.everywhere = players.everywhere()
        # No game runs out of leads in fewer visits. `everywhere` is one that does run out.
        self.fewest_everywhere = len(set(self.everywhere))
        if len(self.everywhere) > self.fewest_everywhere:
            self._save_returns(solvers["journalist"].unhurried, budget)
        evidence = [question.evidence for question in case.questions]
        self.proofs = QuestionAnalysis(
            solvers["journalist"], self._moments, evidence, self.sample.everything, budget
        )
        self.given = play.start().read
        self.edges = self._edges()
        linked = [address for opened in play.opens.values() for address in opened]
        self.dead_ends = [key for key in dict.fromkeys(linked) if key not in play.opens]
        self.titles = self._titles()
        terms = Terms(
            "article",
            [one_line(question.ask.plain) for question in case.questions],
            self.titles,
            visit_text,
            lambda visits: counted(visits, "visit"),
            case.time_crunch.visits,
        )
        self.common = CommonSections(self.proofs, self.sample, terms, list(play.articles))
        self.levels = [self._at_level(level, solver, budget) for level, solver in solvers.items()]
        self.reachable = self._reachable(solvers["reporter"], budget)
        experts = [address for address in play.articles if address in play.experts]
        self.roots = [key for key in play.opens if key in self.given] + experts
        onward = [edge for edge in self.edges if edge.target not in self.given]
        useful = leading_to(self.common.evidence, onward, self.roots)
        self.herrings = [
            key
            for key in self.titles
            if isinstance(key, Address)
            and key not in useful | play.experts
            and self.reachable.get(key) is not False
        ]
        self.read_words = self._read_words()

    def words(self) -> Words:
        case, counts = self.case, self.read_words
        ending = [text for each in case.questions for text in (each.ask, each.answer)]
        ending += [rating.text for rating in case.ratings]
        parts = {
            "intro": counts[INTRO],
            "articles": sum(counts[key] for key in (*self.play.articles, *self.play.passages)),
            "clues": sum(counts[clue.ref] for clue in case.clues),
            "newspapers": sum(counts[paper.ref] for paper in case.newspapers),
            "solution": count_words([*ending, case.story]),
        }
        on_route = sum(counts[key] for key in self.proofs.moments[-1].read)
        typical = self.sample.typical_words(counts | dict.fromkeys(self.dead_ends, 0))
        return Words(parts, None if self.proofs.solution.route is None else on_route, typical)

    def reasons(self, step: int) -> list[Edge]:
        """What players have read that sends them to the address of this step of the route."""
        address, moments = self.proofs.route[step - 1], self.proofs.moments
        read = moments[step - 1].read
        if address in read:
            earned = moments[step].read - read
            ways = [edge for edge in self.edges if edge.target in earned and edge.source in read]
            return [each for each in ways if each.style == "needed" and each.source != address]
        ways = [edge for edge in self.edges if edge.target == address and edge.source in read]
        links = [edge for edge in ways if edge.style == "paid"]

        def read_at(edge: Edge) -> int:
            return next(moment.time for moment in moments if edge.source in moment.read)

        return [min(links, key=read_at)] if links else ways

    def _save_returns(self, unhurried: MissionSolver, budget: int) -> None:
        """Looks for an order that reads everything with fewer return visits."""
        everything = Evidence(tuple(sorted(unhurried.within_reach())))
        found = unhurried.shortest(Budget(budget // _EACH_LEVEL), everything)
        if found.route is not None:
            in_vain = [address for address in self.everywhere if address not in self.play.articles]
            self.everywhere = min(self.everywhere, [*found.route, *in_vain], key=len)
            if found.proved:
                self.fewest_everywhere = len(self.everywhere)

    def _moments(self, route: Sequence[Ref]) -> list[Moment[Ref]]:
        states = [self.play.start()]
        for address in route:
            states.append(self.play.visit(states[-1], address))
        return [Moment(state.visits, state.read) for state in states]

    def _at_level(self, level: Level, solver: MissionSolver, budget: int) -> AtLevel:
        found = self.proofs.solution
        if level != "journalist":
            found = solver.shortest(Budget(budget // _EACH_LEVEL))
        return AtLevel(level, found, solver.best_score(Budget(budget // _EACH_LEVEL)))

    def _reachable(self, solver: MissionSolver, budget: int) -> dict[Ref, bool | None]:
        """As in `check`, a Reporter's reach counts. It takes in a Journalist's."""
        reporter = Play(self.case, "reporter")
        searches = Searches(solver, lambda route: reporter.replay(route).read, budget)
        searches.witnesses |= {game.read for game in self.sample.everything}
        return {key: searches.reachable(key) for key in self.play.opens}

    def _edges(self) -> list[Edge]:
        play = self.play
        edges = [Edge(key, clue, "free") for key, clues in play.gives.items() for clue in clues]
        edges += [Edge(key, address) for key, opened in play.opens.items() for address in opened]
        edges += [
            Edge(source, address, "needed")
            for address, article in play.articles.items()
            for _, source in (article.deduced_from.items() if article.deduced_from else ())
        ]
        for key, passage in play.passages.items():
            edges.append(Edge(passage.address, key, "framed"))
            needs = (source for _, source in passage.requires.items() if source != passage.address)
            edges += [Edge(source, key, "needed") for source in needs]
        return [edge for edge in dict.fromkeys(edges) if edge.source != edge.target]

    def _titles(self) -> dict[Ref, str]:
        case, names = self.case, self.case.names_by_address
        readings = [case.readings[0], *case.newspapers]
        readings += [each for article in case.articles for each in (article, *article.passages)]
        titles = {each.ref: title_of(each, names) for each in (*readings, *case.clues)}
        for clue in case.clues:
            if clue.id and clue.title:
                titles[clue.ref] = shortened(f"({clue.id}) {clue.title}")
        return titles | {address: shortened(names.get(address, "")) for address in self.dead_ends}

    def _read_words(self) -> dict[Ref, int]:
        counts = {reading.ref: count_words([reading.wording]) for reading in self.case.readings}
        for passage in self.case.passages:
            counts[passage.address] += count_words([passage.otherwise])
        for clue in self.case.clues:
            counts[clue.ref] += count_words([clue.title])
        for paper in self.case.newspapers:
            counts[paper.ref] += count_words([paper.title])
        return counts
