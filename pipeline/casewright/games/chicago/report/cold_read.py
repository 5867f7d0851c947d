"""The cold read of a mission."""

from collections.abc import Mapping, Sequence

from casewright.games.chicago.proofs import MissionSolver
from casewright.games.chicago.proofs.continuity import MissionStory
from casewright.games.chicago.resolved import Article, Clue, Mission, Passage, Reading
from casewright.games.chicago.titles import title_of, visit_text
from casewright.model.names import Ref
from casewright.proof.continuity import Continuity
from casewright.proof.continuity_claims import claims_on_holdings
from casewright.reports.cold_read import ColdReader, Named, Wording
from casewright.reports.wording import capital, one_line

PLAYERS = (
    "Every Reporter's playthrough counts that guesses no address, also one that goes on after the "
    "mission is solved."
)


def mission_reader(case: Mission, budget: int) -> ColdReader[Ref, Ref]:
    story = MissionStory(MissionSolver(case, "reporter"))
    continuity = Continuity(story)
    names = case.names_by_address
    return ColdReader(
        continuity,
        list(claims_on_holdings(continuity)),
        {reading.ref: _wording(case, names, reading) for reading in case.readings},
        visit_text,
        _step_text,
        budget,
    )


def _step_text(route: Sequence[Ref], index: int) -> str:
    return f"{route[index]} again" if route[index] in route[:index] else route[index]


def _wording(case: Mission, names: Mapping[Ref, str], reading: Reading) -> Wording[Ref]:
    ref, lines = reading.ref, []
    if isinstance(reading, Article):
        lines = [
            f"Without passage {passage.id}: {one_line(passage.otherwise.plain)}"
            for passage in reading.passages
            if passage.otherwise
        ]
    # To mention a person is not to say that players have been to see them.
    mentioned = (link.target.ref for link in reading.links if link.mention)
    return Wording(
        Named(str(ref), capital(ref), str(case.written(ref)), title_of(reading, names)),
        reading.gist,
        lines,
        [each for each in mentioned if each and each.kind == "clue"],
        takes_claims=isinstance(reading, Article | Passage | Clue),
    )
