"""What only play can show about a deck: its routes, and what is out of reach."""

from casewright.games.crime_story.proofs.outcome import prove_deck, solve_deck
from casewright.games.crime_story.proofs.solver import DeckSolver

__all__ = ["DeckSolver", "prove_deck", "solve_deck"]
