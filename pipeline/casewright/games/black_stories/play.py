"""The play rules of Black Stories: the deal, the evidence, the culprits and the score.

Players are known by their seats, from 0. To name a suspect is to name the seat that has them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from casewright.games.black_stories.model import EVIDENCE_CARDS, HAND_SIZES, Symbol
from casewright.games.black_stories.resolved import Box

Item = TypeVar("Item")

RIGHT_SUSPECT = 2
RIGHT_CULPRIT = 2
UNRECOGNISED_CARD = -1
WRONG_CULPRIT = -1


@dataclass(frozen=True)
class Deal:
    # For each seat: its suspect's place in the box's list, and its card numbers, ascending.
    suspects: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    # The dealt cards that become evidence, in the order read.
    evidence: tuple[int, ...]

    @property
    def owners(self) -> list[int]:
        """The seat that each piece of evidence points to."""
        seats = {card: seat for seat, hand in enumerate(self.hands) for card in hand}
        return [seats[card] for card in self.evidence]

    @property
    def culprits(self) -> frozenset[int]:
        """The seats with the most evidence against them."""
        counts = Counter(self.owners)
        return frozenset(seat for seat in counts if counts[seat] == max(counts.values()))


@dataclass(frozen=True)
class Sheet:
    """What one player writes down: a seat for each piece of evidence, and the culprits."""

    guesses: tuple[int, ...]
    accused: frozenset[int]


@dataclass(frozen=True)
class Score:
    right_suspects: int
    right_culprits: int
    unrecognised_cards: int
    wrong_culprits: int

    @property
    def total(self) -> int:
        return (
            self.right_suspects * RIGHT_SUSPECT
            + self.right_culprits * RIGHT_CULPRIT
            + self.unrecognised_cards * UNRECOGNISED_CARD
            + self.wrong_culprits * WRONG_CULPRIT
        )


def case_cards(box: Box, symbol: Symbol) -> list[int]:
    return sorted({card.number for card in box.cards if symbol in card.symbols})


def hand_size(box: Box, symbol: Symbol, players: int) -> int | None:
    """The cards for each player, fewer if a draft lacks some, or None if so many cannot play."""
    if players not in HAND_SIZES or players > len(box.suspects):
        return None
    size = min(HAND_SIZES[players], len(case_cards(box, symbol)) // players)
    return size if size * players >= EVIDENCE_CARDS else None


def deal(box: Box, symbol: Symbol, players: int, seed: int) -> Deal:
    """A seed gives the same deal here and in play.html."""
    size = hand_size(box, symbol, players)
    if size is None:
        raise ValueError(f"The {symbol} case cannot be dealt to {players} players")
    numbers = _random_numbers(seed)
    suspects = _shuffled(range(len(box.suspects)), numbers)[:players]
    dealt = _shuffled(case_cards(box, symbol), numbers)[: size * players]
    hands = (sorted(dealt[seat * size : (seat + 1) * size]) for seat in range(players))
    evidence = _shuffled(dealt, numbers)[:EVIDENCE_CARDS]
    return Deal(tuple(suspects), tuple(map(tuple, hands)), tuple(evidence))


def scores(dealt: Deal, sheets: Sequence[Sheet]) -> list[Score]:
    """One for each seat. An own card costs a point whether or not its owner recognised it."""
    owners, culprits = dealt.owners, dealt.culprits
    recognised_by = [
        {seat for seat, sheet in enumerate(sheets) if sheet.guesses[piece] == owner}
        for piece, owner in enumerate(owners)
    ]
    return [
        Score(
            right_suspects=sum(seat in seats for seats in recognised_by),
            right_culprits=len(sheet.accused & culprits),
            unrecognised_cards=sum(
                owner == seat and seats <= {seat}
                for owner, seats in zip(owners, recognised_by, strict=True)
            ),
            wrong_culprits=len(sheet.accused - culprits),
        )
        for seat, sheet in enumerate(sheets)
    ]


def winners(results: Sequence[Score]) -> list[int]:
    best = max(score.total for score in results)
    return [seat for seat, score in enumerate(results) if score.total == best]


def _random_numbers(seed: int) -> Iterator[int]:
    """32-bit numbers, by a recipe short enough to repeat in JavaScript: a counter, well mixed."""
    while True:
        seed = (seed + 0x9E3779B9) % 2**32
        mixed = (seed ^ seed >> 16) * 0x85EBCA6B % 2**32
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 % 2**32
        yield mixed ^ mixed >> 16


def _shuffled(items: Sequence[Item], numbers: Iterator[int]) -> list[Item]:
    left = list(items)
    return [left.pop(next(numbers) % len(left)) for _ in items]
