"""The details that a shop or a box gives of a game: how many play it, and for how long."""

import re
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.scalars import Many, Text, bare

# The keys of a case that describe it as a product.
DETAILS = ("subtitle", "version", "credits", "players", "playing_time", "content_note")

_SPAN = re.compile(r"([0-9]{1,4})\s*(?:(\+)|(?:-|—|to)\s*([0-9]{1,4}))?\s*([^\W\d]*)\.?")
# What a number is multiplied by, for each word that may follow it.
_PLAYERS = dict.fromkeys(("", "player", "players"), 1)
_MINUTES = {
    **dict.fromkeys(("", "m", "min", "mins", "minutes", "minuten", "мин", "минут"), 1),
    **dict.fromkeys(("h", "hour", "hours", "std", "stunde", "stunden", "ч", "час", "часа"), 60),
}


def _read_span(typed: object, units: dict[str, int], what: str, hint: str) -> str:
    match = _SPAN.fullmatch(bare(typed).lower()) if isinstance(typed, str | int) else None
    if not match or match[4] not in units or not int(match[1]):
        raise Invalid(f"{quoted(typed)} is not {what}.", hint)
    least, most = (int(each) * units[match[4]] for each in (match[1], match[3] or match[1]))
    if most < least:
        raise Invalid(f"The range {quoted(typed)} runs backwards.", "Put the smaller number first.")
    return f"{least}–{most}" if most > least else f"{least}{match[2] or ''}"


def _read_players(typed: object) -> str:
    return _read_span(typed, _PLAYERS, "a number of players", "Write it as 4, 1-6 or 2+.")


def _read_minutes(typed: object) -> str:
    return _read_span(typed, _MINUTES, "a playing time", "Write minutes, as in 45, 60-90 or 120+.")


def span_ends(span: str) -> tuple[int, int | None]:
    """Returns the least and the most of `4`, `1–6` or `2+`. The last of these has no most."""
    numbers = [int(each) for each in re.findall(r"[0-9]+", span)]
    return numbers[0], None if span.endswith("+") else numbers[-1]


_SPAN_SCHEMA = WithJsonSchema({"type": ["string", "integer"], "pattern": r"^\s*\d", "minimum": 1})
# Both are kept as they print, and hold no word that an edition would have to translate.
Players = Annotated[str, BeforeValidator(_read_players), _SPAN_SCHEMA]
Minutes = Annotated[str, BeforeValidator(_read_minutes), _SPAN_SCHEMA]
Credits = Many[Text]
