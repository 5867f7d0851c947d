"""Why no playthrough answers all questions, and what would mend that."""

from casewright.diagnostics import Finding, Related, lints
from casewright.diagnostics.wording import counted
from casewright.games.crime_story.proofs.fixes import (
    more_time,
    wider_frame,
)
from casewright.games.crime_story.proofs.lost_cards import LostCards, cards_named
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget
from casewright.proof.causes import lacking
from casewright.proof.solution import Verdict
from casewright.proof.verdicts import Conflict, find_conflict

QUESTIONS = ("solution", "questions")


def explain_unsolvable(solver: DeckSolver, lost: LostCards, budget: Budget) -> Finding:
    questions = solver.play.case.solution.questions
    wanting = {index: lacking(asked.evidence, lost.others) for index, asked in enumerate(questions)}
    index = next((index for index, cards in wanting.items() if cards), None)
    hint = "Shorten the way to this evidence, widen the frames on the way, or ask for less."
    if index is None:
        conflict = _conflict(solver, budget)
        message, related = f"{conflict.sentence}.", conflict.related(QUESTIONS)
        if len(conflict.questions) == 1:
            message = f"{conflict.sentence}: its cards are never all held at once."
    else:
        conflict = Conflict([index], is_least=True)
        card = wanting[index][0]
        cause = lost.cause(card)
        reason = lost.reason(cause)
        case = solver.play.case
        behind = f"Card {card} lies behind card {case.label(cause)}, and nobody"
        behind = behind if cause != card else "Nobody"
        message = (
            f"{conflict.sentence}: it lacks {cards_named(case, wanting[index], 'and')}. "
            f"{behind} gets card {cause}: {reason.clause}."
        )
        place = Related(("cards", solver.deck.places[cause]), f"nobody gets card {cause}")
        hint, related = reason.hint, (place, *reason.related)
    path = (*QUESTIONS, conflict.questions[-1])
    change, is_least = more_time(solver, budget)
    if change and is_least:
        message += f" The case needs {counted(change.minutes, 'more minute')}."
    if change is None:
        blamed = Evidence[int](tuple(questions[index].evidence for index in conflict.questions))
        change = wider_frame(solver.play.case, solver.moves_towards(blamed), _is_solvable, budget)
    if change:
        hint = f"{change.advice}: the case can then be solved."
        if all(place.path != change.path for place in related):
            amount = (
                f"{counted(change.minutes, 'minute')} earlier"
                if change.path[-1] == "from"
                else counted(change.minutes, "more minute")
            )
            related += (Related(change.path, f"{amount} would do"),)
    fixes = (change.fix,) if change else ()
    return Finding(lints.UNSOLVABLE, path, message, hint, related, fixes=fixes)


def _conflict(solver: DeckSolver, budget: Budget) -> Conflict:
    questions = solver.play.case.solution.questions

    def verdict_for(indexes: list[int]) -> Verdict:
        goal = Evidence[int](tuple(questions[index].evidence for index in indexes))
        with budget.share(budget.left // 4) as part:
            return solver.any_route(part, goal).verdict

    return find_conflict(len(questions), verdict_for)


def _is_solvable(solver: DeckSolver, budget: Budget) -> bool:
    return solver.any_route(budget).route is not None
