"""The report on a deck."""

from casewright.diagnostics.wording import counted
from casewright.games.crime_story.play import Move
from casewright.games.crime_story.proofs import solve_deck
from casewright.games.crime_story.report import sections
from casewright.games.crime_story.report.analysis import Analysis
from casewright.games.crime_story.report.cold_read import PLAYERS, deck_reader
from casewright.games.crime_story.report.players import minutes
from casewright.games.crime_story.resolved import CrimeStory
from casewright.model.clock import duration_text
from casewright.reports.cold_read import ColdReads
from casewright.reports.cold_read_section import cold_read_section
from casewright.reports.model import Report, Tile
from casewright.reports.wording import named


def report_deck(case: CrimeStory, budget: int, seed: int, runs: int) -> Report:
    deck = Analysis(case, budget, seed, runs)
    common, words = deck.common, deck.words()
    herrings = Tile(f"{len(deck.herrings)} of {len(case.cards)}", "cards are red herrings")
    cold = deck_reader(case, budget).read_all()
    return Report(
        case,
        "Crime Story",
        _summary(deck),
        [*common.tiles(), deck.sample.tile(), herrings, words.tile()],
        [
            *common.reasons_section(lambda: solve_deck(case, budget)),
            sections.graph_section(deck),
            sections.walkthrough_section(deck),
            common.questions_section(lambda move: move.card),
            deck.sample.section(common.terms.asks, "Each goes on until no lead is open."),
            common.choke_section(deck.herrings),
            sections.herring_section(deck),
            sections.dead_stop_section(deck),
            words.section(common.lengths(deck.card_words)),
            cold_read_section(cold, PLAYERS),
        ],
        {**common.figures(Move.as_step), **_figures(deck, cold), "words": words.figures()},
    )


def _summary(deck: Analysis) -> list[str]:
    common, solution = deck.common, deck.proofs.solution
    if solution.length is None or common.slack is None:
        opening = common.failure()
    elif not solution.route:
        opening = "The case is solved before anyone follows a lead."
    else:
        spare = duration_text(common.slack) if common.slack else "no time"
        opening = (
            f"The case can be solved by {deck.clock(solution.length)}, in "
            f"{counted(len(solution.route), 'lead')}, with {spare} to spare."
        )
        opening += "" if solution.proved else " A quicker way may exist."
    shape = common.choke_sentence()
    if count := len(deck.herrings):
        shape.append(f"The deck has {counted(count, 'red herring')}.")
    if lost := [card for card, reached in deck.reachable.items() if reached is False]:
        shape.append(f"Nobody can obtain {named('card', lost)}.")
    shape.append(sections.dead_stop_sentence(deck))
    return [opening, deck.sample.sentence(), " ".join(shape)]


def _figures(deck: Analysis, cold: ColdReads) -> dict[str, object]:
    route = deck.dead_stop.route
    return {
        "red_herrings": deck.herrings,
        "out_of_leads": {
            "at": None if route is None else minutes(route),
            "route": None if route is None else [move.as_step() for move in route],
            "not_before": deck.dead_stop.not_before,
            "exact": deck.dead_stop.is_exact,
            "simulated": [
                {"at": time, "shares": [round(share, 4) for share in shares]}
                for time, shares in sections.stop_times(deck).items()
            ],
        },
        "readings": cold.with_holdings(deck.common.readings(deck.card_words, deck.reachable)),
    }
