"""What only play can show about a mission: its routes, its scores, and what is out of reach."""

from casewright.games.chicago.proofs.outcome import prove_mission, solve_mission
from casewright.games.chicago.proofs.solver import MissionSolver

__all__ = ["MissionSolver", "prove_mission", "solve_mission"]
