"""What reports and the studio call a card, beside its number."""

from casewright.games.crime_story.resolved import Card
from casewright.reports.wording import shortened


def title_of(card: Card) -> str:
    """Returns its title, or else its id, or else its opening words."""
    return shortened(card.title or card.id or shortened(card.gist.plain, 30))
