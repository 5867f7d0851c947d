"""Words, and the time that it takes to read them aloud."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from casewright.model.clock import duration_text
from casewright.model.prose import ParsedProse
from casewright.reports.model import Cell, Section, Table, Tile
from casewright.reports.wording import capital

WORDS_A_MINUTE = 150


def count_words(texts: Iterable[str | None]) -> int:
    """The words that print. A dash or a star on its own is none."""
    printed = (text.plain if isinstance(text, ParsedProse) else text for text in texts if text)
    pieces = (piece for text in printed for piece in text.split())
    return sum(piece.isalnum() or any(map(str.isalnum, piece)) for piece in pieces)


def reading_minutes(words: int) -> int:
    return math.ceil(words / WORDS_A_MINUTE)


def reading_time(words: int) -> str:
    return duration_text(reading_minutes(words))


@dataclass(frozen=True)
class Words:
    # By the JSON key of each part of the case.
    parts: Mapping[str, int]
    # What players have read at the end of the shortest route, and of a middling simulated game.
    route: int | None = None
    typical_game: int | None = None

    @property
    def total(self) -> int:
        return sum(self.parts.values())

    def figures(self) -> dict[str, object]:
        return {
            "total": self.total,
            "reading_minutes": reading_minutes(self.total),
            "words_a_minute": WORDS_A_MINUTE,
            "parts": dict(self.parts),
            "route": self.route,
            "typical_game": self.typical_game,
        }

    def tile(self) -> Tile:
        return Tile(f"{self.total:,}", f"words, {reading_time(self.total)} aloud")

    def section(self, *more: str | Table) -> Section:
        counts = [(capital(part), words) for part, words in self.parts.items() if words]
        played = [("Read on the shortest route", self.route)]
        played.append(("Read in a typical game", self.typical_game))
        rows: list[list[str | Cell]] = [
            [name, Cell(f"{words:,}", bar=words / max(self.total, 1)), reading_time(words)]
            for name, words in [*counts, ("Everything", self.total), *played]
            if words is not None
        ]
        intro = f"Times are for reading aloud at {WORDS_A_MINUTE} words a minute, with no talk."
        table = Table(["Text", "Words", "Reading time"], rows)
        return Section("words", "Words and reading time", ["counted"], [intro, table, *more])
