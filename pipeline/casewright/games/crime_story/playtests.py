"""Playtests of a deck."""

from collections.abc import Sequence

from casewright.games.crime_story.play import Play
from casewright.games.crime_story.resolved import CrimeStory
from casewright.games.crime_story.titles import title_of
from casewright.reports.playtests.groups import Lead, Question, Replay
from casewright.reports.playtests.investigation import InvestigationStudy
from casewright.reports.playtests.log import Move
from casewright.reports.playtests.sections import Terms
from casewright.reports.wording import shortened


class DeckStudy(InvestigationStudy):
    def __init__(self, case: CrimeStory) -> None:
        self.play = Play(case)
        self.cards = {card.number: card for card in case.cards}
        self.questions = [
            Question(each.ask.plain, each.answer.plain, each.evidence.map(str))
            for each in case.solution.questions
        ]
        titles = {str(it.number): title_of(it) for it in case.cards}
        self.terms = Terms("lead", "card", titles, self._lead_text)

    def _lead_text(self, source: int, target: int) -> str:
        text = next(lead.text for lead in self.cards[source].leads if lead.card == target)
        return f"on card {source}: {shortened(text.plain, 80)}"

    def replay(self, moves: Sequence[Move]) -> Replay:
        play, replay, steps = self.play, Replay(), []
        state = play.start()
        for number, move in enumerate((each for each in moves if each.do == "follow"), 1):
            choices = play.open_moves(state)
            alike = [
                it for it in choices if it.card == move.card and move.source in (None, it.source)
            ]
            if not alike:
                replay.breaks_at = number
                break
            # A duration may have been edited, so it only chooses among leads that are alike.
            lead = min(alike, key=lambda it: (it.minutes != move.minutes, it.minutes))
            replay.offered |= {Lead(str(it.source), str(it.card)) for it in choices}
            replay.taken.append(Lead(str(lead.source), str(lead.card)))
            state = play.follow(state, lead)
            card, source = (self.cards[it].id or it for it in (lead.card, lead.source))
            rivals = sum(it.card == lead.card for it in play.moves) > 1
            steps.append(
                {"source": source, "card": card, "minutes": lead.minutes} if rivals else card
            )
        if not replay.breaks_at and any(move.do == "finish" for move in moves):
            replay.offered |= {Lead(str(it.source), str(it.card)) for it in play.open_moves(state)}
        replay.read = set(map(str, state.held))
        replay.route = {"solves": all(play.answered(state)), "steps": steps}
        return replay
