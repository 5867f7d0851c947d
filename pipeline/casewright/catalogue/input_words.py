"""The words that authors may type. All languages are read, whichever the case is written in."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from casewright.catalogue.files import shipped_languages, shipped_messages
from casewright.catalogue.message import ENGLISH

Meaning = TypeVar("Meaning")


def spellings(name: str) -> list[str]:
    """Return the words of the entry `input.NAME` in all languages, the English ones first."""
    return _spellings()[f"input.{name}"]


def spellings_of(group: str, meanings: Iterable[Meaning]) -> dict[Meaning, list[str]]:
    """Return the words of the entry `input.GROUP.MEANING` for each meaning."""
    return {meaning: spellings(f"{group}.{str(meaning).lower()}") for meaning in meanings}


@cache
def _spellings() -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for language in shipped_languages():
        for key, message in shipped_messages(language, "input.").items():
            texts = message.english if language == ENGLISH else message.forms
            words[key] = list(dict.fromkeys([*words.get(key, ()), *" ".join(texts).split()]))
    return words
