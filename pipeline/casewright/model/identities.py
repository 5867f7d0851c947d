"""What lets a saved game find its case's cards and questions again after they were renumbered."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any


def case_version(bundle: Mapping[str, Any]) -> str:
    """Returns a digest that changes with anything that players can see."""
    return _digest(json.dumps(bundle, sort_keys=True))


def identities(bundle: Mapping[str, Any]) -> dict[str, dict[str, dict[str, str]]]:
    """Gives each reading and each question its fingerprint, and its id if it has one."""
    readings = {str(card["number"]): _identity(card, "id") for card in bundle.get("cards", ())}
    for entry in (*bundle.get("articles", ()), *bundle.get("clues", ())):
        readings[entry["id"]] = _identity(entry, "name")
    questions = enumerate(bundle.get("questions", ()))
    return {
        "readings": readings,
        "questions": {str(index): _identity({"ask": each["ask"]}) for index, each in questions},
    }


def _identity(entry: Mapping[str, Any], id_key: str = "") -> dict[str, str]:
    texts = [each["text"] for each in entry.values() if isinstance(each, dict) and "text" in each]
    # A text may mention other cards by number, so its digits do not count.
    words = re.sub(r"[\d\s]+", "", "".join(texts))
    identity = {"fingerprint": _digest(words or entry.get("image", ""))}
    return identity | ({"id": entry[id_key].lower()} if entry.get(id_key) else {})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]
