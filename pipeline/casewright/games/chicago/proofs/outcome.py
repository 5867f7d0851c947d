"""What `check` and `solve` say about a mission."""

from collections.abc import Sequence
from typing import get_args

from casewright.diagnostics import Finding, lints
from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.mission import DAYS, DIVISIONS_A_DAY, Level
from casewright.games.chicago.play import Play
from casewright.games.chicago.proofs.levels import AtLevel, check_ratings
from casewright.games.chicago.proofs.lost_readings import check_reach
from casewright.games.chicago.proofs.saved_routes import check_routes
from casewright.games.chicago.proofs.solver import MissionSolver
from casewright.games.chicago.proofs.unsolvable import QUESTIONS, explain_unsolvable
from casewright.games.chicago.resolved import Mission
from casewright.model.names import Ref
from casewright.proof.budget import Budget, reasons_budget, side_budget
from casewright.proof.solution import Found, Proof
from casewright.proof.verdicts import check_length, undecided


def prove_mission(case: Mission, budget: int) -> list[Finding]:
    solver = MissionSolver(case)
    expected = case.expect.shortest if case.expect else None
    found = (solver.shortest if expected else solver.any_route)(Budget(budget))
    side, reasons = side_budget(budget), reasons_budget(budget)
    findings = list(_why_no_route(solver, found, reasons))
    if found.length == 0:
        message = "What is read at the start answers every question, so there is nothing to play."
        hint = "Let a question need an article, or a clue that only an article gives."
        findings.append(Finding(lints.SOLVED_AT_START, (*QUESTIONS, 0), message, hint))
    reporter = solver.at("reporter")
    findings += check_reach(reporter, side, reasons)
    findings += check_ratings(reporter, side)
    if any(reading.assumes or reading.before for reading in case.readings):
        from casewright.games.chicago.proofs.continuity import check_mission_claims

        findings += check_mission_claims(reporter, budget)
    if expected:
        findings += check_length(expected, found, lambda visits: counted(visits, "visit"))
    if case.expect:
        findings += check_routes(solver.play, case.expect.routes)
    return findings


def solve_mission(case: Mission, budget: int, level: Level = "journalist") -> Proof:
    solver = MissionSolver(case, level)
    found = solver.shortest(Budget(budget))
    # Two other routes and three scores share what the verdict leaves them.
    share = side_budget(budget).left // 5
    levels = {level: AtLevel(level, found, solver.best_score(Budget(share)))}
    for other in get_args(Level):
        if other != level:
            at = solver.at(other)
            levels[other] = AtLevel(other, at.shortest(Budget(share)), at.best_score(Budget(share)))
    others = " ".join(outcome.text for outcome in levels.values() if outcome.level != level)
    return Proof(
        found.verdict,
        found.length,
        optimal=found.route is not None and found.proved,
        route=tuple({"address": address} for address in found.route or ()),
        summary=f"{_verdict(solver.play, found)} Best score: {levels[level].score_text}.\n{others}",
        walkthrough=_walkthrough(solver.play, found.route or ()),
        details={
            "level": level,
            "best_score": levels[level].best.score,
            "levels": {name: levels[name].as_data(case) for name in get_args(Level)},
        },
        findings=_why_no_route(solver, found, reasons_budget(budget)),
    )


def _why_no_route(solver: MissionSolver, found: Found[Ref], budget: Budget) -> tuple[Finding, ...]:
    if found.route is not None:
        return ()
    return (explain_unsolvable(solver, budget) if found.proved else undecided((*QUESTIONS, 0)),)


def _verdict(play: Play, found: Found[Ref]) -> str:
    who = f"{'an' if play.level == 'intern' else 'a'} {play.level.capitalize()}"
    if found.length is None:
        if found.proved:
            return f"Unsolvable for {who}: no playthrough answers all questions."
        return f"Undecided for {who}: the budget ran out with no route and no proof."
    limit = play.visits_allowed
    spare = "" if limit is None else f", with {limit - found.length} to spare"
    claim = (
        "No route is shorter." if found.proved else "The budget ran out: a shorter route may exist."
    )
    return f"Solvable for {who} in {counted(found.length, 'visit')}{spare}. {claim}"


def _walkthrough(play: Play, route: Sequence[Ref]) -> tuple[tuple[str, ...], ...]:
    timed = play.visits_allowed is not None
    clues: dict[str, str] = {clue.ref: f"clue {clue.label}" for clue in play.mission.clues}
    rows = [("Division" if timed else "Visit", "Address", "Who", "Takes", "Answers")]
    state = play.start()
    for address in route:
        after = play.visit(state, address)
        day, division = divmod(after.visits, DIVISIONS_A_DAY)
        takes: list[str] = sorted(
            after.read - state.read - {address}, key=lambda clue: (len(clue), clue)
        )
        takes = [clues.get(each, each) for each in takes]
        if tokens := after.tokens - state.tokens:
            takes.append(counted(tokens, "Negative token"))
        answers = enumerate(zip(play.answered(state), play.answered(after), strict=True), 1)
        rows.append(
            (
                f"{DAYS[day]} {division + 1}" if timed else str(after.visits),
                f"{address} again" if address in state.read else address,
                play.mission.names_by_address.get(address, ""),
                ", ".join(takes),
                listed(number for number, (was, now) in answers if now and not was),
            )
        )
        state = after
    return tuple(rows) if route else ()
