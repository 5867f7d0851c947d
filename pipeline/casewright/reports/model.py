"""A report as a game hands it over. Every string in it is plain text, never markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from casewright.model.resolved import Case
from casewright.reports.cold_read import ColdReads
from casewright.reports.graph import Graph

FORMAT = 1
_LONG = 30

Basis = Literal["proved", "sampled", "counted", "undecided"]
Tone = Literal["plain", "good", "doubt", "bad"]


@dataclass(frozen=True)
class Tile:
    """A headline figure."""

    value: str
    label: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Cell:
    text: str
    # A smaller line below the text.
    note: str = ""
    # From 0 to 1: draws a bar beside the text.
    bar: float | None = None
    # The key of the graph's node that this cell is about.
    node: str | None = None
    tone: Tone = "plain"


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    caption: str = ""
    # Closed until the reader asks for it.
    folded: bool = False


def long_table(head: Sequence[str], rows: Sequence[Sequence[str | Cell]]) -> Table:
    """A table that is folded away if it would push the rest of the page out of sight."""
    return Table(head, rows, f"All {len(rows):,}", True) if len(rows) > _LONG else Table(head, rows)


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int
    text: str
    detail: str = ""
    style: Literal["step", "idle", "spare", "reach", "point"] = "step"


@dataclass(frozen=True)
class Lane:
    name: str
    stretches: Sequence[Stretch]


@dataclass(frozen=True)
class Track:
    """Lanes along the game's clock, which runs from 0 to `length`."""

    length: int
    ticks: Sequence[tuple[int, str]]
    lanes: Sequence[Lane]


Block = str | Table | Track | Graph | ColdReads


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str
    # How far its figures can be trusted.
    basis: Sequence[Basis]
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    case: Case
    game: str
    # A few plain sentences on how the case plays.
    summary: Sequence[str]
    tiles: Sequence[Tile]
    sections: Sequence[Section]
    # The keys of report.json that belong to this kind of case.
    details: Mapping[str, object]

    @property
    def figures(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "kind": self.case.kind,
            "title": self.case.title,
            "draft": self.case.draft,
            "summary": list(self.summary),
            **self.details,
        }

    @property
    def graph(self) -> Graph | None:
        blocks = (block for section in self.sections for block in section.blocks)
        return next((block for block in blocks if isinstance(block, Graph)), None)
