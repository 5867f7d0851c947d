"""How a deck plays."""

from casewright.games.crime_story.report.deck import report_deck

__all__ = ["report_deck"]
