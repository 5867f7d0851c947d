"""The rules that only Black Stories has."""

from casewright.diagnostics import Rule

BOX_SIZE = Rule("box-size", "warning", "The box does not have 4 cases, 12 suspects and 60 cards.")
TOO_FEW_SUSPECTS = Rule(
    "too-few-suspects", "error", "With under 6 suspects, a full table cannot play.", unfinished=True
)
SYMBOL_COUNT = Rule(
    "symbol-count", "error", "A case's symbol is not on exactly 30 cards.", unfinished=True
)
UNEVEN_LETTERS = Rule("uneven-letters", "warning", "The letters are spread unevenly over suspects.")
SIMILAR_CARDS = Rule("similar-cards", "warning", "Two cards of a case are too alike to tell apart.")
PLAYER_COUNT = Rule("player-count", "warning", "`players` goes beyond the 3 to 6 that can play.")
