"""The file that the browser player saves. docs/json.md describes its format."""

import base64
import json
import re
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

FORMAT = 1

# A card's number, or the id of something read.
Name = int | str
Index = Annotated[int, Field(ge=-1, le=10_000)]


class BadLog(Exception):
    """The message says why a file cannot be used, as a sentence about "it"."""


class _Part(BaseModel):
    # Unknown keys pass, so that a later player can log more.
    model_config = ConfigDict(extra="ignore", strict=True, allow_inf_nan=False)


class Move(_Part):
    """A move of any game. Each kind of move has only some of these keys."""

    do: str
    card: Name | None = None
    source: Name | None = None
    minutes: int | None = None
    level: str | None = None
    address: Name | None = None
    question: Index | None = None
    right: bool = False
    symbol: str | None = None
    hands: list[list[int]] = []
    evidence: list[int] = []
    guesses: list[int] = []
    accused: list[int] = []


class Event(_Part):
    at: Annotated[float, Field(ge=0, le=1e10)]
    event: str
    phase: str = ""
    place: Name | None = None
    move: Move | None = None
    read: list[Name] = []
    text: str = ""
    linked: bool = False
    question: Index | None = None
    hint: Index | None = None


class Events(_Part):
    started: str | None = None
    events: list[Event] = []


class Identity(_Part):
    id: str | None = None
    fingerprint: str


class Identities(_Part):
    readings: dict[str, Identity] = {}
    questions: dict[str, Identity] = {}


class CaseLabel(_Part):
    kind: str
    name: str
    title: str
    version: str | None = None


class Log(_Part):
    """One group's game."""

    # The file's path from the folder of playtests.
    file: str
    case: CaseLabel
    moves: list[Move]
    read: list[Name] | None = None
    log: Events = Events()
    jottings: dict[str, Any] = {}
    identities: Identities = Identities()

    def events(self, *kinds: str) -> list[Event]:
        return [each for each in self.log.events if each.event in kinds]

    def jotted(self, key: str) -> str:
        text = self.jottings.get(key)
        return text.strip() if isinstance(text, str) else ""


def parse_log(text: str, file: str) -> Log:
    """Raises BadLog for any text that is not a whole saved game."""
    if not re.search(r'"saved\s+game"|"game"\s*:', text):
        if "# casewright:" in text:
            raise BadLog("It is an exported route. Ask for the file from “Save the game”.")
        raise BadLog("It is not a game saved by the browser player.")
    try:
        # A mail program may have wrapped the text, or put a greeting around it.
        joined = re.sub(r"[\r\n]", "", text)
        outer, _ = json.JSONDecoder().raw_decode(joined, joined.index("{"))
        if isinstance(outer.get("format"), int) and outer["format"] > FORMAT:
            raise BadLog("It was saved by a later Casewright. Update Casewright to read it.")
        game = json.loads(base64.b64decode("".join(str(outer["game"]).split()), validate=True))
        content = {**game, "case": outer["case"], "file": file}
        # Half of an emoji is valid JSON, but cannot be written to any file.
        whole = json.dumps(content, ensure_ascii=False).encode(errors="replace")
        return Log.model_validate_json(whole)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"][:3])) or "its content"
        raise BadLog(f"It is damaged at {where}. Ask the group to save it again.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadLog("It is damaged or cut short. Ask the group to save it again.") from None
