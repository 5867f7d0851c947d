"""The words that authors may type. All languages are read, whichever the case is written in."""

import re
from functools import cache

from casewright.catalogue.files import shipped_languages, shipped_messages
from casewright.catalogue.languages import broader_tags
from casewright.catalogue.message import ENGLISH


def spellings(name: str) -> list[str]:
    """Return the words of the entry `input.NAME` in all languages, the English ones first."""
    return _spellings()[f"input.{name}"]


def spellings_in(group: str) -> dict[str, list[str]]:
    """Return the words of each entry `input.GROUP.NAME` by its name."""
    prefix = f"input.{group}."
    found = _spellings().items()
    return {key.removeprefix(prefix): words for key, words in found if key.startswith(prefix)}


def spellings_pattern(name: str) -> str:
    """Return a regular expression for the words of `input.NAME`, in small letters."""
    return f"(?:{'|'.join(re.escape(word.lower()) for word in spellings(name))})"


def has_link_words(language: str) -> bool:
    """Tell whether authors can type a link such as [[clue 1]] with this language's own word."""
    tags = set(broader_tags(language)) & set(shipped_languages())
    key = "input.handout.clue"
    return any(tag == ENGLISH or shipped_messages(tag, "input.")[key].forms for tag in tags)


@cache
def _spellings() -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for language in shipped_languages():
        for key, message in shipped_messages(language, "input.").items():
            texts = message.english if language == ENGLISH else message.forms
            words[key] = list(dict.fromkeys([*words.get(key, ()), *" ".join(texts).split()]))
    return words
