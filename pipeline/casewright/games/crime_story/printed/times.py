"""Times of day as a case's language writes them."""

from collections.abc import Mapping


def printed_time(time: str, t: Mapping[str, str]) -> str:
    """Takes a time as bundles have it, such as 09:30."""
    hours, _, minutes = time.partition(":")
    return t["clock"].format(hours=hours, minutes=minutes)
