"""The report on a mission."""

from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.proofs import solve_mission
from casewright.games.chicago.report import sections
from casewright.games.chicago.report.analysis import Analysis
from casewright.games.chicago.report.city import GAME
from casewright.games.chicago.report.cold_read import PLAYERS, mission_reader
from casewright.games.chicago.resolved import Mission
from casewright.model.names import Ref
from casewright.reports.cold_read import ColdReads
from casewright.reports.cold_read_section import cold_read_section
from casewright.reports.model import Report, Tile
from casewright.reports.wording import some

_SETTING = (
    "Each is a Journalist's, and goes on to the Time Crunch. The players never guess an address, "
    "and make every deduction as soon as they can."
)


def report_mission(case: Mission, budget: int, seed: int, runs: int) -> Report:
    mission = Analysis(case, budget, seed, runs)
    setting = _SETTING + " They go back only where a new passage waits." * bool(case.passages)
    common, words, hardest = mission.common, mission.words(), mission.levels[-1]
    score = Tile(str(hardest.best.score), "best score" + " found" * (not hardest.best.proved))
    cold = mission_reader(case, budget).read_all()
    return Report(
        case,
        GAME,
        _summary(mission),
        [*common.tiles(), score, mission.sample.tile(), words.tile()],
        [
            *common.reasons_section(lambda: solve_mission(case, budget, "journalist")),
            sections.graph_section(mission),
            sections.walkthrough_section(mission),
            sections.levels_section(mission),
            common.questions_section(str),
            mission.sample.section(common.terms.asks, setting),
            common.choke_section(mission.herrings),
            sections.herring_section(mission),
            sections.dead_stop_section(mission),
            words.section(common.lengths(mission.read_words)),
            cold_read_section(cold, PLAYERS),
        ],
        {**common.figures(_step), **_figures(mission, cold), "words": words.figures()},
    )


def _summary(mission: Analysis) -> list[str]:
    common, solution = mission.common, mission.proofs.solution
    if solution.length is None:
        opening = common.failure() + _easier_levels(mission)
    elif not solution.route:
        opening = "The mission is solved before anyone makes a visit."
    else:
        opening = (
            f"A Journalist can solve the mission in {counted(solution.length, 'visit')}, of the "
            f"{common.terms.limit} that the Time Crunch allows."
        )
        opening += "" if solution.proved else " A quicker way may exist."
    shape = [sections.dead_stop_sentence(mission), *common.choke_sentence()]
    if mission.herrings:
        shape.append(f"The mission has {counted(len(mission.herrings), 'red herring')}.")
    if lost := [mission.case.label(key) for key, can in mission.reachable.items() if can is False]:
        shape.append(f"Nobody can reach {listed(some(lost))} in time.")
    return [opening, mission.sample.sentence(), " ".join(shape)]


def _easier_levels(mission: Analysis) -> str:
    intern, reporter, _ = (standing.found for standing in mission.levels)
    if reporter.length is not None:
        return f" With the experts, a Reporter can do it in {counted(reporter.length, 'visit')}."
    if intern.length is not None:
        return (
            f" An Intern, who has no clock, can do it in {counted(intern.length, 'visit')}; the "
            f"Time Crunch allows {mission.common.terms.limit}."
        )
    return ""


def _step(address: Ref) -> dict[str, object]:
    return {"address": address}


def _figures(mission: Analysis, cold: ColdReads) -> dict[str, object]:
    known, limit = len(mission.everywhere), mission.common.terms.limit
    return {
        "levels": [
            {
                "level": standing.level,
                **standing.as_data(mission.case),
                "best_route": [_step(address) for address in standing.best.route],
            }
            for standing in mission.levels
        ],
        "red_herrings": mission.herrings,
        "out_of_leads": {
            "at": known if known < limit else None,
            "route": [_step(address) for address in mission.everywhere] if known < limit else None,
            "not_before": min(mission.fewest_everywhere, limit),
            "addresses": len(set(mission.everywhere)),
        },
        "readings": cold.with_holdings(
            mission.common.readings(mission.read_words, mission.reachable)
        ),
    }
