"""What `check` and `solve` say about a deck."""

from collections.abc import Sequence

from casewright.diagnostics import Finding, lints
from casewright.diagnostics.wording import counted, listed
from casewright.games.crime_story.play import Move, Play
from casewright.games.crime_story.proofs.lost_cards import LostCards
from casewright.games.crime_story.proofs.reach import Reach
from casewright.games.crime_story.proofs.saved_routes import check_routes
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.proofs.unsolvable import QUESTIONS, explain_unsolvable
from casewright.games.crime_story.resolved import CrimeStory
from casewright.proof.budget import Budget, reasons_budget, side_budget
from casewright.proof.solution import Proof
from casewright.proof.verdicts import check_length, reachability_undecided, undecided


def prove_deck(case: CrimeStory, budget: int) -> list[Finding]:
    solver = DeckSolver(case)
    expected = case.expect.shortest if case.expect else None
    found = (solver.shortest if expected else solver.any_route)(Budget(budget))
    reach, side, reasons = Reach(solver), side_budget(budget), reasons_budget(budget)
    leads = {move.path: lead for lead, move in enumerate(solver.play.moves)}
    reach.witness(leads[move.path] for move in found.route or ())
    reach.settle_cards(side)
    # A condition or lead left undecided is not reported, so it is not worth a long wait.
    with side.share(budget // 20) as part:
        reach.settle_conditions(part)
    with side.share(budget // 20) as part:
        reach.settle_leads(part)
    lost = LostCards(solver, reach, reasons)
    findings = []
    if found.verdict == "unsolvable":
        findings.append(explain_unsolvable(solver, lost, reasons))
    elif found.verdict == "undecided":
        findings.append(undecided((*QUESTIONS, 0)))
    elif found.length == 0:
        message = "The cards held at the start answer every question, so there is nothing to play."
        hint = "Let a question need a card that only a lead or an event gives."
        findings.append(Finding(lints.SOLVED_AT_START, (*QUESTIONS, 0), message, hint))
    findings += lost.findings()
    findings += [
        reachability_undecided(("cards", place), f"card {case.label(card)}")
        for card, place in solver.deck.places.items()
        if not (reach.taken | reach.never_taken) >> place & 1
    ]
    findings += lost.closed_leads()
    findings += lost.unmet_conditions()
    if any(card.assumes or card.before or card.when for card in case.cards):
        from casewright.games.crime_story.proofs.continuity import check_deck_claims

        findings += check_deck_claims(solver, budget)
    if expected:
        findings += check_length(expected, found, _minutes)
    if case.expect:
        findings += check_routes(solver.play, case.expect.routes)
    return findings


def solve_deck(case: CrimeStory, budget: int) -> Proof:
    solver = DeckSolver(case)
    found = solver.shortest(Budget(budget))
    if found.verdict == "undecided":
        summary = "Undecided: the budget ran out with no route and no proof."
        return Proof("undecided", summary=summary, findings=(undecided((*QUESTIONS, 0)),))
    if found.route is None or found.length is None:
        reach, reasons = Reach(solver), reasons_budget(budget)
        reach.settle_cards(reasons_budget(budget))
        finding = explain_unsolvable(solver, LostCards(solver, reach, reasons), reasons)
        summary = "Unsolvable: no playthrough answers all questions."
        return Proof("unsolvable", summary=summary, findings=(finding,))
    spare = case.timeline.length - found.length
    summary = (
        f"Solvable in {_minutes(found.length)} ({counted(len(found.route), 'lead')}), "
        f"by {case.timeline.clock(found.length)}, with {_minutes(spare)} to spare. "
        + (
            "No route is shorter."
            if found.proved
            else "The budget ran out: a shorter route may exist."
        )
    )
    route = tuple(move.as_step() for move in found.route)
    walkthrough = _walkthrough(solver.play, found.route)
    return Proof("solvable", found.length, found.proved, route, summary, walkthrough)


def _minutes(count: int) -> str:
    return counted(count, "minute")


def _walkthrough(play: Play, route: Sequence[Move]) -> tuple[tuple[str, ...], ...]:
    rows = [("Time", "On card", "Lead", "Minutes", "Takes", "Answers")]
    state = play.start()
    for move in route:
        after = play.follow(state, move)
        lead = play.case.cards[int(move.path[1])].leads[int(move.path[3])]
        takes = [move.card, *sorted(after.held - state.held - {move.card})]
        answers = enumerate(zip(play.answered(state), play.answered(after), strict=True), 1)
        rows.append(
            (
                play.case.timeline.clock(state.elapsed),
                play.case.label(move.source),
                " ".join(lead.text.plain.split()),
                str(move.minutes),
                ", ".join(map(play.case.label, takes)),
                listed(number for number, (was, now) in answers if now and not was),
            )
        )
        state = after
    return tuple(rows) if route else ()
