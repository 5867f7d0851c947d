"""Playtests of a mission."""

from collections.abc import Sequence
from typing import get_args

from casewright.diagnostics.wording import listed
from casewright.games.chicago.mission import Level
from casewright.games.chicago.play import Play
from casewright.games.chicago.resolved import Mission
from casewright.games.chicago.titles import title_of
from casewright.model.names import Ref
from casewright.reports.playtests.groups import Lead, Question, Replay
from casewright.reports.playtests.investigation import InvestigationStudy
from casewright.reports.playtests.log import Move
from casewright.reports.playtests.sections import Terms
from casewright.reports.wording import some


class MissionStudy(InvestigationStudy):
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.questions = [
            Question(each.ask.plain, each.answer.plain, each.evidence.map(str))
            for each in mission.questions
        ]
        names = mission.names_by_address
        titles = {str(each.ref): title_of(each, names) for each in mission.readings}
        self.terms = Terms("visit", "text", titles, self._lead_text)

    def _lead_text(self, _: None, address: str) -> str:
        if address not in self.terms.titles:
            names = [each.name for each in self.mission.listings if each.address == address]
            return ", ".join([*names[:2], "no article"])
        sources = [each.ref for each in self.mission.readings if address in each.opens]
        return f"linked from {listed(some(sources, 4))}" if sources else ""

    def replay(self, moves: Sequence[Move]) -> Replay:
        chosen = [level for move in moves for level in get_args(Level) if move.level == level]
        play = Play(self.mission, chosen[0] if chosen else "journalist")
        replay, steps, guesses = Replay(level=play.level), list[str](), list[str]()
        state = in_time = play.start()
        for move in moves:
            if move.do == "play-on":
                state = play.play_on(state)
            if move.do not in ("visit", "finish"):
                continue
            known = play.known(state)
            replay.offered |= {Lead(None, it) for it in known if not play.why_closed(state, it)}
            if move.do == "finish":
                continue
            address = Ref(str(move.address))
            if (
                not address[:1].isalpha()
                or not address.isalnum()
                or play.why_closed(state, address)
            ):
                replay.breaks_at = len(replay.taken) + 1
                break
            replay.taken.append(Lead(None, address))
            if address not in known:
                replay.guessed.add(Lead(None, address))
            state = play.visit(state, address)
            # A saved route ends at the Time Crunch.
            if play.visits_allowed is None or state.visits <= play.visits_allowed:
                in_time = state
                steps.append(address)
                guesses += [address] * (address not in known and address not in guesses)
        replay.read = set(state.read)
        replay.route = {"level": play.level, "solves": all(play.answered(in_time)), "steps": steps}
        replay.route |= {"guesses": guesses} if guesses else {}
        return replay
