"""Times of day and durations, both held as minutes."""

import re
from typing import Annotated

from pydantic import Field, WithJsonSchema

from casewright.catalogue.input_words import spellings, spellings_pattern
from casewright.diagnostics.wording import quoted
from casewright.model.invalid import Invalid
from casewright.model.scalars import LARGEST_NUMBER, StandIn, Unknown, bare, number_from
from casewright.model.schema_forms import AlsoTyped, in_any_case
from casewright.model.words import fold

DAY = 24 * 60

_TIME = re.compile(
    rf"(?P<hours>[0-9]{{1,2}})(?:(?:[:.]| ?{spellings_pattern('clock.separator')} ?)"
    r"(?P<minutes>[0-9]{2})(?::00(?:\.0+)?)?)?"
    rf" ?(?:(?P<half>a|p)\.? ?m\.?|(?P<unit>{spellings_pattern('clock.hour')})"
    rf"|{spellings_pattern('clock.minute')})?"
)
# Spreadsheets put a date before a time. Their own first days mean that none was typed.
_DATE = re.compile(r"(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4})(?:[ t]|$)")
_NO_DATE = re.compile("1899|1900|1904|1970")
_PART_OF_DAY = re.compile(r"0[.,][0-9]{3,20}")
_NAMED_TIMES = {
    **dict.fromkeys(map(fold, spellings("time.midnight")), 0),
    **dict.fromkeys(map(fold, spellings("time.noon")), DAY // 2),
}
_HOURS = rf"{spellings_pattern('duration.hours')}\.?"
_MINUTES = rf"(?:{spellings_pattern('duration.minutes')}|'|′)\.?"
_AND = spellings_pattern("conjunction.and")
_IN_MINUTES = re.compile(rf"([+-]?[0-9]{{1,9}})(?:[.,]00?)? ?(?:{_MINUTES})?")
_IN_HOURS = re.compile(
    rf"([0-9]{{1,4}}) ?{_HOURS}(?:,? ?(?:{_AND} )?([0-5]?[0-9]) ?(?:{_MINUTES})?)?"
)
# Other decimals, as in 1.30 h, may be meant as minutes; and 30:00 may be minutes and seconds.
_IN_PARTS_OF_HOURS = re.compile(rf"([0-9]{{1,4}})[.,](0|5|25|75) ?{_HOURS}")
_ON_A_CLOCK = re.compile(rf"(0?[0-4]):([0-5][0-9])(?::00)? ?(?:{_HOURS})?")


def read_time(typed: object) -> int:
    text = fold(bare(typed))
    date = _DATE.match(text)
    minutes = _minutes_of_day(text[date.end() :] if date else text)
    if date and not minutes and not (minutes == 0 and _NO_DATE.search(date[0])):
        raise Invalid(
            f"{quoted(typed)} is a date, not a time of day.",
            "Write it like 9:30. In a spreadsheet, format the column as Text first.",
        )
    if minutes is None:
        hint = "Write it like 9:30 or 21:30."
        if short := re.fullmatch(r"([01]?[0-9]|2[0-3])[.,]([1-5])", text):
            hint = f"Write {short[1]}:{short[2]}0 if you mean that: spreadsheets drop a last zero."
        elif len(re.findall(r"[0-9][:.][0-9]{2}", text)) == 2:
            hint = "Write one time. A time frame takes two keys, `from` and `until`."
        raise Invalid(f"{quoted(typed)} is not a time of day.", hint)
    return minutes


def _minutes_of_day(text: str) -> int | None:
    if _PART_OF_DAY.fullmatch(text):
        exact = float(text.replace(",", ".")) * DAY
        return round(exact) % DAY if abs(exact - round(exact)) < 0.02 else None
    match = _TIME.fullmatch(text)
    if not match or not (match["minutes"] or match["half"] or match["unit"]):
        return _NAMED_TIMES.get(text)
    hours, minutes = int(match["hours"]), int(match["minutes"] or 0)
    if match["half"] == "a":
        hours = hours % 12 if hours <= 12 else DAY
    elif match["half"] == "p" and hours < 12:
        hours = hours + 12 if hours else DAY
    total = hours * 60 + minutes
    return total % DAY if minutes < 60 and total <= DAY else None


def read_duration(typed: object) -> int:
    text = fold(bare(typed))
    if match := _IN_MINUTES.fullmatch(text):
        return int(match[1])
    if match := _IN_HOURS.fullmatch(text) or _ON_A_CLOCK.fullmatch(text):
        return int(match[1]) * 60 + int(match[2] or 0)
    if match := _IN_PARTS_OF_HOURS.fullmatch(text):
        return round(float(f"{match[1]}.{match[2]}") * 60)
    hint = "Write it like 30, 30 min or 1 h 15."
    raise Invalid(f"{quoted(typed)} is not a number of minutes.", hint)


def time_text(time: int, later: int = 0) -> str:
    """A time of day, or the time that many minutes `later`."""
    if isinstance(time, Unknown):
        return str(time)
    minutes = time + later
    return f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def duration_text(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest:02}" if rest else f"{hours} h"


# A bare hour and a time past 24:00 are refused. To an editor, 10.30 is a number.
_TIME_FORMS = in_any_case(
    rf"(?![0-9]+$|2[5-9]|[3-9][0-9]|[0-9]+[:.][6-9]){_TIME.pattern}|{'|'.join(_NAMED_TIMES)}"
)
_DURATION_FORMS = in_any_case(
    "|".join(each.pattern for each in (_IN_MINUTES, _IN_HOURS, _IN_PARTS_OF_HOURS, _ON_A_CLOCK))
)

Time = Annotated[
    int,
    number_from(read_time),
    StandIn(Unknown(0)),
    WithJsonSchema(
        {"type": ["string", "number"], "pattern": _TIME_FORMS, "minimum": 0, "maximum": 24}
    ),
]
Duration = Annotated[
    int,
    Field(ge=1, le=LARGEST_NUMBER),
    number_from(read_duration),
    AlsoTyped("string", pattern=_DURATION_FORMS),
]
