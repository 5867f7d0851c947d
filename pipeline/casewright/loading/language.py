"""Warns of a German or Russian case that names no `language`, and so gets English labels."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from casewright.diagnostics.lints import LANGUAGE_MISSING
from casewright.loading.shapes import Shape
from casewright.loading.state import LoadState

_FEWEST_WORDS = 40
_MOST_WORDS = 600
_WORD = re.compile(r"[^\W\d_]+")
# Common words that English, Dutch and the Nordic languages do not share with German.
_GERMAN = re.compile("und|ist|nicht|das|ein|eine[mnr]?|mit|auf|sich|sie|ich|zu[mr]?|von|für|auch")
_ENGLISH = re.compile("the|and|of|to|is|with|you|it|he|she")
_RUSSIAN_LETTERS = re.compile("[а-яё]+")
# Bulgarian has no ы or э, and Ukrainian, Belarusian and Serbian have letters that Russian lacks.
_OTHER_CYRILLIC = re.compile("[ђ-ӿ]")


def report_missing_language(state: LoadState, shape: Shape, data: dict[str, Any]) -> None:
    """A case that is set in another, as a mission is in a city, may take that one's language."""
    if state.damaged or any(
        isinstance(each, dict) and each.get("language") for each in (data, *data.values())
    ):
        return
    words = (word for text in _texts(data, shape) for word in _WORD.findall(text.lower()))
    if guess := _sure_language(list(islice(words, _MOST_WORDS))):
        tag, name = guess
        message = f"This case is written in {name}, but its labels and rules will print in English."
        hint = f"Add the line `language: {tag}`, or `language: en` to keep them so."
        state.report(("kind",), message, hint, LANGUAGE_MISSING, on_key=True)


def _texts(data: object, shape: Shape) -> Iterator[str]:
    if isinstance(data, str) and shape.form == "text" and not shape.in_project:
        yield data
    elif isinstance(data, list) and shape.item:
        for item in data:
            yield from _texts(item, shape.item)
    elif isinstance(data, dict):
        # A city's thousands of names would crowd out a mission's prose.
        for key in sorted(data.keys() & shape.fields, key=lambda k: (type(data[k]) is dict, k)):
            yield from _texts(data[key], shape.fields[key])


def _sure_language(words: list[str]) -> tuple[str, str] | None:
    def share(pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.fullmatch(word)) for word in words) / len(words)

    if len(words) < _FEWEST_WORDS:
        return None
    letters = "".join(words)
    is_russian = re.search("[ыэ]", letters) and not _OTHER_CYRILLIC.search(letters)
    if is_russian and share(_RUSSIAN_LETTERS) > 0.8:
        return "ru", "Russian"
    return ("de", "German") if share(_GERMAN) > max(0.06, 5 * share(_ENGLISH)) else None
