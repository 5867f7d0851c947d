"""Why a conditional arrow that is proved never to give its card stays idle."""

from casewright.diagnostics import Related
from casewright.games.crime_story.proofs.closed_leads import Obstacle
from casewright.games.crime_story.proofs.fixes import more_time
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.resolved import ConditionalArrow
from casewright.proof.budget import Budget

_STEPS_FOR_AN_ARROW = 100_000


def needs_its_own_card(arrow: ConditionalArrow) -> bool:
    others = {card for _, card in arrow.needs.items()} - {arrow.card}
    return not arrow.needs.met_by(others)


def explain_arrow(solver: DeckSolver, arrow: ConditionalArrow, budget: Budget) -> Obstacle:
    path = (*arrow.path, "requires")
    label = solver.play.case.label
    if needs_its_own_card(arrow):
        return Obstacle(
            f"waits for card {label(arrow.card)}, which is the card that it gives",
            (Related(path, "can be met only once the card is held"),),
            "Point the arrow at another card, or let it require other cards.",
        )
    change = None
    with budget.share(_STEPS_FOR_AN_ARROW) as part:
        change, _ = more_time(solver, part, arrow.needs)
    return Obstacle(
        f"requires cards that no playthrough holds together with card {label(arrow.source)}",
        (Related(path, "never held with this card"),),
        "Require less, or bring those cards within reach of one playthrough.",
        change,
        effect="the condition can then be met",
    )
