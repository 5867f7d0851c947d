"""Everything that the report on a deck rests on."""

from collections import Counter
from collections.abc import Sequence

from casewright.games.crime_story.graph import lead_graph
from casewright.games.crime_story.play import Move
from casewright.games.crime_story.proofs import DeckSolver
from casewright.games.crime_story.report.dead_stops import DeadStops
from casewright.games.crime_story.report.players import Players
from casewright.games.crime_story.resolved import Card, ConditionalArrow, CrimeStory, Lead
from casewright.games.crime_story.titles import title_of
from casewright.model.clock import duration_text, time_text
from casewright.reports.graph import Edge, leading_to
from casewright.reports.questions import Moment, QuestionAnalysis
from casewright.reports.reading_time import Words, count_words
from casewright.reports.sections import CommonSections, Terms
from casewright.reports.simulation import Sample
from casewright.reports.wording import one_line, shortened


class Analysis:
    def __init__(self, case: CrimeStory, budget: int, seed: int, runs: int) -> None:
        solver = DeckSolver(case)
        self.case, self.clock = case, case.timeline.clock
        self.play = play = solver.play
        leads = (lead for card in case.cards for lead in card.leads)
        self.leads: dict[Move, Lead] = dict(zip(play.moves, leads, strict=True))
        self.players = Players(play)
        self.sample = Sample(self.players.game, seed, runs)
        questions = case.solution.questions
        self.proofs = QuestionAnalysis(
            solver,
            self._moments,
            [question.evidence for question in questions],
            self.sample.everything,
            budget,
        )
        self.given = play.start().held
        # The cards that come without any lead.
        self.unasked = play.take(self.given, [card for _, card in play.events])
        self.leads_to: dict[int, list[Move]] = {card.number: [] for card in case.cards}
        for move in play.moves:
            self.leads_to[move.card].append(move)
        chosen = [card for card, ways in self.leads_to.items() if ways and card not in self.unasked]
        terms = Terms(
            "card",
            [one_line(question.ask.plain) for question in questions],
            {card.number: title_of(card) for card in case.cards},
            self.clock,
            duration_text,
            play.length,
        )
        self.common = CommonSections(self.proofs, self.sample, terms, chosen)
        self.reachable = {card: self.proofs.searches.reachable(card) for card in self.leads_to}
        self.roots = [str(case.start_card), *(str(card) for _, card in sorted(play.events))]
        durations = Counter(move.minutes for move in play.moves).most_common(1)
        self.usual_minutes = durations[0][0] if durations else case.timeline.step
        self.edges = self._edges()
        given = {str(card) for card in self.given}
        onward = [edge for edge in self.edges if edge.target not in given]
        useful = leading_to(map(str, self.common.evidence), onward, self.roots)
        self.herrings = [
            card for card in chosen if str(card) not in useful and self.reachable[card] is not False
        ]
        self.dead_stop = DeadStops(self.players).earliest(self.sample.everything)
        self.card_words = {card.number: _words(card) for card in case.cards}

    def lead_text(self, move: Move) -> str:
        return shortened(self.leads[move].text.plain, 90)

    def frame(self, move: Move) -> str:
        lead = self.leads[move]
        opens, until = (None if at is None else time_text(at) for at in (lead.opens, lead.until))
        if opens and until:
            return f"{opens}–{until}"
        return f"from {opens}" if opens else f"until {until}" if until else ""

    def words(self) -> Words:
        case, proofs = self.case, self.proofs
        ending = [text for each in case.solution.questions for text in (each.ask, each.answer)]
        parts = {
            "cards": sum(self.card_words.values()),
            "suspects": count_words(
                text for one in case.suspects for text in (one.name, one.about)
            ),
            "solution": count_words([*ending, case.solution.story]),
        }
        on_route = sum(self.card_words[card] for card in proofs.moments[-1].read)
        solved = proofs.solution.route is not None
        return Words(
            parts, on_route if solved else None, self.sample.typical_words(self.card_words)
        )

    def _moments(self, route: Sequence[Move]) -> list[Moment[int]]:
        states = [self.play.start()]
        for move in route:
            states.append(self.play.follow(states[-1], move))
        return [Moment(state.elapsed, state.held) for state in states]

    def _edges(self) -> list[Edge]:
        route, held = self.proofs.route, self.proofs.moments[-1].read
        edges = []
        for card, target, link in lead_graph(self.play).edges(data=True):
            ends, move = (str(card), str(target)), link["to"]
            if isinstance(arrow := move, ConditionalArrow):
                met = card in held and arrow.needs.met_by(held)
                if link["kind"] == "arrow":
                    edges.append(Edge(*ends, "free", f"with {arrow.requires.text()}", met))
                else:
                    edges.append(Edge(*ends, "needed", on_route=met))
            elif link["kind"] == "arrow":
                edges.append(Edge(*ends, "free", on_route=card in held))
            elif link["kind"] == "requires":
                edges.append(Edge(*ends, "needed", on_route=move in route and card in held))
            else:
                frame = self.frame(move)
                cost = "" if move.minutes == self.usual_minutes else f"{move.minutes} min"
                label = ", ".join(filter(None, [cost, frame]))
                edges.append(Edge(*ends, "framed" if frame else "paid", label, move in route))
        return list(dict.fromkeys(edges))


def _words(card: Card) -> int:
    return count_words([card.title, card.wording, *(lead.text for lead in card.leads)])
