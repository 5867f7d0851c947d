"""Pictures and tables in a bundle.

A `text` holds all the words of its entry, so that a reader which knows no tables or captions
loses none. One that sets them itself takes `body` for the rest.
"""

from typing import Any

from pydantic import Field

from casewright.bundles.base import Bundler, Part, Prose, optional
from casewright.model import resolved
from casewright.model.prose import ParsedProse, joined
from casewright.model.table import Table as ParsedTable


class Pictured(Part):
    """Something that may have a picture."""

    image: str | None = optional("Its picture, as a path from the bundle's folder.")
    alt: str | None = optional("What the picture shows, for players who cannot see it.")
    fit: str | None = optional("`wide`, `crop` or `full`. Only the last two may be cropped.")
    focus: list[int] | None = optional("The point to keep, in percent from the left and the top.")
    caption: Prose | None = optional("A line below the picture.")


class Row(Part):
    """A row of a table."""

    cells: list[Prose] = Field(description="Its cells. A single one runs across the table.")
    ruled: bool = optional("A rule stands above it.", False)


class Table(Part):
    """A table, such as a timetable or a ledger."""

    rows: list[Row] = Field(description="Its rows. One may lack its last cells.")
    head: bool = Field(description="Whether the first row names the columns.")
    figures: list[bool] = Field(description="For each column, whether it is set flush right.")


class Illustrated(Pictured):
    """A text with its picture and table."""

    text: Prose = Field(description="All that it says, with the words of captions and tables.")
    body: Prose | None = optional("Its running text alone, if `text` holds more than that.")
    table: Table | None = optional("A table below the running text.")


def picture_fields(entry: resolved.Pictured, bundler: Bundler) -> dict[str, Any]:
    """The fields of `Pictured`."""
    return {
        "image": bundler.image(entry.image),
        "alt": entry.alt,
        "fit": None if entry.fitting == "whole" else entry.fitting,
        "focus": entry.focus and list(entry.focus),
        "caption": entry.caption and bundler.prose(entry.caption),
    }


def text_fields(entry: resolved.Illustrated, bundler: Bundler) -> dict[str, Any]:
    """The fields of `Illustrated`."""
    # An older reader cannot show a further picture, and would show a picture alone with no words.
    unseen = [*entry.further_pictures, *([] if entry.wording else [entry])]
    whole = joined([entry.wording, *(ParsedProse.of_words(each.alt or "") for each in unseen)])
    return picture_fields(entry, bundler) | {
        "text": bundler.prose(whole),
        "body": None if whole == entry.text else bundler.prose(entry.text),
        "table": _table(entry.cells, bundler) if entry.cells else None,
    }


def _table(table: ParsedTable, bundler: Bundler) -> Table:
    rows = [Row(cells=list(map(bundler.prose, row.cells)), ruled=row.ruled) for row in table.rows]
    return Table(rows=rows, head=table.has_head, figures=list(table.figures))
