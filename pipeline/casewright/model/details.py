"""The details that a shop or a box gives of a game: how many play it, and for how long."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from casewright.diagnostics.wording import quoted
from casewright.model.clock import read_duration
from casewright.model.invalid import Invalid
from casewright.model.scalars import Many, Text, bare, read_whole
from casewright.model.words import fold

# The keys of a case that describe it as a product.
DETAILS = ("subtitle", "version", "credits", "players", "playing_time", "content_note")

_RANGE = re.compile(r"(?P<least>[0-9].*?) ?(?:(?:-|—|to) ?(?P<most>[0-9].*?)|(?P<open>\+))?")
_BARE = re.compile("[0-9.,]+")
_LONGEST, _LARGEST = 60, 9999


def _read_span(typed: object, read: Callable[[str], int], what: str, hint: str) -> str:
    """`read` takes one end of the range with its unit, and raises Invalid."""
    refusal = Invalid(f"{quoted(typed)} is not {what}.", hint)
    text = fold(bare(typed))[:_LONGEST].rstrip(". ")
    # In "2+ hours" and "1-2 hours", the unit stands behind the whole range.
    unit = word[0] if (word := re.search(r"[^\W\d]*$", text)) else ""
    if not (match := _RANGE.fullmatch(text.removesuffix(unit).strip())):
        raise refusal
    ends = match["least"], match["most"] or match["least"]
    try:
        least = read(ends[0] + unit if not match["most"] or _BARE.fullmatch(ends[0]) else ends[0])
        most = read(ends[1] + unit)
    except Invalid:
        raise refusal from None
    if not 0 < least <= _LARGEST or most > _LARGEST:
        raise refusal
    if most < least:
        raise Invalid(f"The range {quoted(typed)} runs backwards.", "Put the smaller number first.")
    return f"{least}–{most}" if most > least else f"{least}{match['open'] or ''}"


def _read_players(typed: object) -> str:
    def count(end: str) -> int:
        return read_whole(re.sub("players?$", "", end))

    return _read_span(typed, count, "a number of players", "Write it as 4, 1-6 or 2+.")


def _read_minutes(typed: object) -> str:
    hint = "Write minutes, as in 45, 60-90 or 120+."
    return _read_span(typed, read_duration, "a playing time", hint)


def span_ends(span: str) -> tuple[int, int | None]:
    """Returns the least and the most of `4`, `1–6` or `2+`. The last of these has no most."""
    numbers = [int(each) for each in re.findall(r"[0-9]+", span)]
    return numbers[0], None if span.endswith("+") else numbers[-1]


_SPAN_SCHEMA = WithJsonSchema({"type": ["string", "integer"], "pattern": r"^\s*\d", "minimum": 1})
# Both are kept as they print, and hold no word that an edition would have to translate.
Players = Annotated[str, BeforeValidator(_read_players), _SPAN_SCHEMA]
Minutes = Annotated[str, BeforeValidator(_read_minutes), _SPAN_SCHEMA]
Credits = Many[Text]
