"""A comparison of two texts, word by word."""

from difflib import SequenceMatcher
from typing import Literal

Run = tuple[Literal["same", "removed", "added"], str]

_CONTEXT = 6
# Matching takes quadratic time. Beyond this, the commonest words start no match.
_MOST_WORDS = 3000


def word_diff(before: str | None, after: str | None) -> list[Run]:
    """Long stretches of equal words are cut. A line break counts as the word ¶."""
    old, new = _words(before), _words(after)
    runs: list[Run] = []
    long = len(old) + len(new) > _MOST_WORDS
    steps = SequenceMatcher(None, old, new, autojunk=long).get_opcodes()
    for place, (step, start, end, new_start, new_end) in enumerate(steps):
        if step == "equal":
            runs.append(("same", _cut(old[start:end], place > 0, place < len(steps) - 1)))
        else:
            runs.append(("removed", " ".join(old[start:end])))
            runs.append(("added", " ".join(new[new_start:new_end])))
    return [run for run in runs if run[1]]


def _words(text: str | None) -> list[str]:
    return (text or "").replace("\n", " ¶ ").split()


def _cut(words: list[str], keep_start: bool, keep_end: bool) -> str:
    start, end = _CONTEXT * keep_start, _CONTEXT * keep_end
    if len(words) <= start + end + 2:
        return " ".join(words)
    return " ".join([*words[:start], "…", *words[len(words) - end :]])
