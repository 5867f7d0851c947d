"""Prose that players read in play, with the handouts that it gives them."""

from dataclasses import dataclass

from markupsafe import Markup

from casewright.games.chicago.resolved import Reading
from casewright.printing.markup import prose
from casewright.printing.pictures_and_tables import artwork, caption_of, table_of


@dataclass(frozen=True)
class Condition:
    """The line that sends players to a passage, and what the others read instead."""

    line: Markup
    otherwise: Markup | None


@dataclass(frozen=True)
class PrintedReading:
    text: Markup
    image: Markup
    # Such as ("clue", "2"). They are spelt out, since a link's own words may hide the number.
    takes: list[tuple[str, str]]
    # What players circle on their strip, if a condition asks for this reading.
    letter: str | None = None
    conditions: tuple[Condition, ...] = ()


def printed_reading(reading: Reading) -> PrintedReading:
    return PrintedReading(
        prose(reading.text, reading.text.path) + table_of(reading),
        artwork(reading) + caption_of(reading),
        [(handout.kind, handout.key) for handout in reading.handouts],
    )
