"""Casewright checks, proves and prints detective board-game cases."""
