"""Puts a log into the case's present numbers, as the player's renumbering.js does."""

import re
from collections.abc import Mapping
from typing import Any

from casewright.reports.playtests.log import Identities, Identity, Log

# What a card, an article or a question is called once it cannot be found.
LOST = -1

_READING_KEYS = ("card", "source", "address", "hands", "evidence", "place", "read")
_ADDRESS = re.compile(r"[^\W\d_]+\d+")


def renumbered(log: Log, today: Identities) -> Log:
    readings = _matched(log.identities.readings, today.readings)
    questions = _matched(log.identities.questions, today.questions)

    def renamed(value: Any, key: str = "") -> Any:
        if isinstance(value, list):
            return [renamed(each, key) for each in value]
        if isinstance(value, dict):
            return {at: renamed(each, at) for at, each in value.items()}
        names = questions if key == "question" else readings if key in _READING_KEYS else {}
        if str(value) not in names:
            return value
        if (now := names[str(value)]) is None:
            return LOST
        return int(now) if isinstance(value, int) and now.isdecimal() else now

    def answer_key(match: re.Match[str]) -> str:
        return f"answer-{questions.get(match[1], match[1])}"

    data = log.model_dump()
    jottings = {re.sub(r"^answer-(\d+)$", answer_key, k): v for k, v in log.jottings.items()}
    played = renamed({key: data[key] for key in ("moves", "read", "log")})
    return Log.model_validate(data | played | {"jottings": jottings})


def _matched(saved: Mapping[str, Identity], today: Mapping[str, Identity]) -> dict[str, str | None]:
    """Maps each saved name to today's, or to None if that cannot be told."""
    found: dict[str, str | None] = {}
    for name, identity in saved.items():
        by_id = [key for key, each in today.items() if identity.id and each.id == identity.id]
        by_text = [key for key, each in today.items() if each.fingerprint == identity.fingerprint]
        alike = by_id or by_text
        found[name] = alike[0] if len(alike) == 1 else None
    # A rewritten text keeps its address. It keeps its number only if no other has moved.
    moved = any(now not in (None, name) for name, now in found.items())
    return {
        name: now or (name if not moved or _ADDRESS.fullmatch(name) else None)
        for name, now in found.items()
    }
