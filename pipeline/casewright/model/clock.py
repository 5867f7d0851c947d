"""Times of day and durations, both held as minutes."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.scalars import LARGEST_NUMBER, StandIn
from casewright.model.words import fold

DAY = 24 * 60

_TIME = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})")
_DURATION = re.compile(r"(-?[0-9]{1,9}) ?(?:min)?")


def read_time(typed: object) -> int:
    match = _TIME.fullmatch(fold(str(typed)))
    if not match or int(match[1]) > 23 or int(match[2]) > 59:
        raise Invalid(f"{quoted(typed)} is not a time of day.", "Write it like 9:30 or 21:30.")
    return int(match[1]) * 60 + int(match[2])


def read_duration(typed: object) -> int:
    match = _DURATION.fullmatch(fold(str(typed)))
    if not match:
        raise Invalid(f"{quoted(typed)} is not a number of minutes.", "Write it like 30 or 30 min.")
    return int(match[1])


def time_text(minutes: int) -> str:
    return f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def duration_text(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest:02}" if rest else f"{hours} h"


Time = Annotated[
    int,
    BeforeValidator(read_time),
    StandIn("0:00"),
    WithJsonSchema({"type": "string", "pattern": "^(([01]?[0-9]|2[0-3])[:.][0-5][0-9]|24[:.]00)$"}),
]
Duration = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), BeforeValidator(read_duration)]
