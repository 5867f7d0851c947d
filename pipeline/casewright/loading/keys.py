"""Keys in messages, and the key that a misspelt one stands for."""

import re
from functools import lru_cache

from casewright.catalogue.input_words import spellings_in
from casewright.diagnostics.wording import nearest
from casewright.loading.shapes import Shape

# A condition in plain words, as in "30 if 12".
CONDITION = re.compile(r"([\w-]+) +(?:if|when|requires) +([\w-]+)", re.I)
_COMMON = ("notes", "ignore")
# Words that people reach for, but that look nothing like the key.
_OTHER_WORDS = {
    key: set(map(str.casefold, words)) for key, words in spellings_in("heading").items()
}


def tidy_key(typed: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", typed.casefold()))


@lru_cache(maxsize=1024)
def key_meant(typed: str, known: tuple[str, ...]) -> str | None:
    tidy = tidy_key(typed[:80])
    if tidy in known:
        return tidy
    if meant := next((key for key in known if tidy in _OTHER_WORDS.get(key, ())), None):
        return meant
    same_letters = (key for key in known if sorted(key) == sorted(tidy))
    return next(same_letters, None) or nearest(tidy, known)


def code(text: object) -> str:
    line = "".join(
        each if each.isprintable() else "�" for each in " ".join(str(text)[:200].split())
    )
    return f"`{line}`" if len(line) <= 60 else f"`{line[:59]}…`"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def own_keys(shape: Shape) -> list[str]:
    """Lists an entry's keys, the required ones first, without `notes` and `ignore`."""
    keys = [key for key in shape.fields if key not in _COMMON]
    return sorted(keys, key=lambda key: not shape.fields[key].required)
