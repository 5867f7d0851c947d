"""The cold read of a deck."""

from casewright.games.crime_story.play import Move
from casewright.games.crime_story.proofs import DeckSolver
from casewright.games.crime_story.proofs.continuity import DeckStory, deck_claims
from casewright.games.crime_story.resolved import Card, CrimeStory
from casewright.games.crime_story.titles import title_of
from casewright.proof.continuity import Continuity
from casewright.reports.cold_read import ColdReader, Named, Wording
from casewright.reports.wording import one_line

PLAYERS = "Every playthrough counts, also one that goes on after the case is solved."


def deck_reader(case: CrimeStory, budget: int) -> ColdReader[int, Move]:
    story = DeckStory(DeckSolver(case))
    continuity = Continuity(story)
    return ColdReader(
        continuity,
        deck_claims(story, continuity),
        {card.number: _wording(card) for card in case.cards},
        case.timeline.clock,
        lambda route, index: str(route[index].card),
        budget,
        has_times=True,
    )


def _wording(card: Card) -> Wording[int]:
    texts = (*card.texts, *(lead.text for lead in card.leads))
    offered = {lead.card for lead in card.leads} | {it.card for it in card.conditional_arrows}
    named = (int(link.target.ref.key) for text in texts for link in text.links if link.target.ref)
    return Wording(
        Named(card.number, f"Card {card.number}", card.id or card.number, title_of(card)),
        card.gist,
        [f"{one_line(lead.text.plain)} (card {lead.card})" for lead in card.leads],
        [number for number in named if number not in offered],
    )
