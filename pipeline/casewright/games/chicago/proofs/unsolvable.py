"""Why no playthrough answers all of a mission's questions, and what would mend that."""

from casewright.diagnostics import Finding, Fix, Related, lints
from casewright.diagnostics.edits import Set
from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.mission import DAYS, DIVISIONS, DIVISIONS_A_DAY
from casewright.games.chicago.proofs.lost_readings import CutOff
from casewright.games.chicago.proofs.solver import MissionSolver
from casewright.games.chicago.resolved import Mission
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import UNLIMITED, Budget
from casewright.proof.causes import lacking
from casewright.proof.solution import Verdict
from casewright.proof.verdicts import find_conflict

QUESTIONS = ("questions",)


def explain_unsolvable(solver: MissionSolver, budget: Budget) -> Finding:
    questions = solver.play.mission.questions
    cut_off = CutOff(solver.at("reporter"))
    for index, question in enumerate(questions):
        if wanting := lacking(question.evidence, cut_off.readable):
            return _cut_off(solver.play.mission, cut_off, index, wanting)
    readable = solver.unhurried.within_reach()
    for index, question in enumerate(questions):
        if wanting := lacking(question.evidence, readable):
            return _behind_an_expert(solver, index, wanting)
    return _out_of_time(solver, budget)


def _cut_off(mission: Mission, cut_off: CutOff, index: int, wanting: list[Ref]) -> Finding:
    cause = cut_off.cause(wanting[0])
    reason = cut_off.reason(cause)
    name, lacks = mission.label(cause), listed(map(mission.label, wanting))
    behind = "Nobody" if cause == wanting[0] else f"The way there is by {name}, and nobody"
    message = (
        f"No playthrough answers question {index + 1}: it lacks {lacks}. "
        f"{behind} gets to {name}: {reason.clause}."
    )
    related = (Related(cut_off.paths[cause], f"nobody gets to {name}"), *reason.related)
    return Finding(lints.UNSOLVABLE, (*QUESTIONS, index), message, reason.hint, related)


def _behind_an_expert(solver: MissionSolver, index: int, wanting: list[Ref]) -> Finding:
    mission = solver.play.mission
    intern = solver.at("intern")
    route = intern.any_route(Budget(UNLIMITED), mission.questions[index].evidence).route or ()
    related = tuple(
        Related(("city", "experts", place), "closed to Journalists")
        for place, expert in enumerate(mission.city.experts)
        if expert.address in route
    )
    experts = [address for address in route if address in solver.play.experts]
    lacks = listed(map(mission.label, wanting))
    message = (
        f"No Journalist can answer question {index + 1}: it lacks {lacks}. The way there "
        f"is by an expert's address ({listed(experts)}), which Journalists may not visit."
    )
    hint = "Give this evidence another way in, or name other evidence beside it with `any`."
    return Finding(lints.UNSOLVABLE, (*QUESTIONS, index), message, hint, related)


def _out_of_time(solver: MissionSolver, budget: Budget) -> Finding:
    questions = solver.play.mission.questions

    def verdict_for(indexes: list[int]) -> Verdict:
        goal = Evidence[Ref](tuple(questions[index].evidence for index in indexes))
        with budget.share(budget.left // 4) as part:
            return solver.any_route(part, goal).verdict

    with budget.share(budget.left // 2) as part:
        found = solver.unhurried.shortest(part)
    conflict = find_conflict(len(questions), verdict_for)
    allowed = solver.horizon
    message = f"{conflict.sentence} in the {counted(allowed, 'visit')} before the Time Crunch."
    hint = "Shorten the way to the evidence, or ask for less."
    fixes: tuple[Fix, ...] = ()
    if found.route is not None and found.length is not None:
        if found.proved:
            more = counted(found.length - allowed, "more visit")
            message += f" The whole mission needs {more}: {found.length} in all."
        if found.length < DIVISIONS:
            solver.play.variant(solver.play.level, found.length).replay(found.route)
            day, division = divmod(found.length, DIVISIONS_A_DAY)
            advice = f"Move the Time Crunch to {DAYS[day]}, division {division + 1}"
            hint = f"{advice}: the mission can then be solved."
            edits = [Set(("time_crunch", "division"), division + 1)]
            # An unchanged day stays as it is written, which may be in another language.
            if day != allowed // DIVISIONS_A_DAY:
                edits.append(Set(("time_crunch", "day"), DAYS[day]))
            fixes = (Fix(advice, tuple(edits)),)
        elif found.proved:
            hint = f"The track allows {DIVISIONS - 1} visits at most. {hint}"
    crunch = Related(("time_crunch",), f"allows {counted(allowed, 'visit')}")
    related = (*conflict.related(QUESTIONS), crunch)
    path = (*QUESTIONS, conflict.questions[-1])
    return Finding(lints.UNSOLVABLE, path, message, hint, related, fixes=fixes)
