"""Where a group's time went."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from casewright.reports.playtests.log import Event, Log

# A longer silence is taken for a break, and counts neither as play nor as a pause.
BREAK_MINUTES = 30


def _waits(log: Log) -> Iterator[tuple[Event, float]]:
    """Pairs each event with the seconds of play since the one before it."""
    for before, event in pairwise(log.log.events):
        if 0 <= (seconds := event.at - before.at) <= 60 * BREAK_MINUTES:
            yield event, seconds


def seconds_played(log: Log) -> int | None:
    return round(sum(seconds for _, seconds in _waits(log))) if log.log.events else None


def pauses(log: Log) -> dict[str, int]:
    """Sums up the seconds spent at each card or address, or else in each phase of the game."""
    spent: dict[str, float] = defaultdict(float)
    for event, seconds in _waits(log):
        spent[event.phase if event.place is None else str(event.place)] += seconds
    return {place: round(seconds) for place, seconds in spent.items()}


def seconds_text(seconds: float | None) -> str:
    if seconds is None:
        return "not logged"
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 10:
        return f"{round(seconds / 60)} min"
    return f"{minutes} min {rest:02} s" if minutes else f"{rest} s"
