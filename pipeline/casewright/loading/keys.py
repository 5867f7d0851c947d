"""What to say about a key that an entry does not have."""

import re
from collections.abc import Iterable
from functools import lru_cache

from casewright.diagnostics.wording import listed, nearest
from casewright.loading.shapes import Shape

_COMMON = ("notes", "ignore")


def tidy_key(typed: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", typed.casefold()))


@lru_cache(maxsize=1024)
def key_meant(typed: str, known: tuple[str, ...]) -> str | None:
    tidy = tidy_key(typed[:80])
    if tidy in known:
        return tidy
    same_letters = (key for key in known if sorted(key) == sorted(tidy))
    return next(same_letters, None) or nearest(tidy, known)


def code(text: object) -> str:
    line = " ".join(str(text).split())
    return f"`{line}`" if len(line) <= 60 else f"`{line[:59]}…`"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def own_keys(shape: Shape) -> list[str]:
    """Its keys but for those that every entry has, the required ones first."""
    keys = [key for key in shape.fields if key not in _COMMON]
    return sorted(keys, key=lambda key: not shape.fields[key].required)


def unknown_key_hint(typed: str, shape: Shape, above: Iterable[Shape]) -> str:
    if re.match(r"[\w-]+:\S", typed):
        return f"Put a space after the colon: {code(typed.replace(':', ': ', 1))}."
    if len(typed.split()) > 2:
        return "If this belongs to the text before it, put that whole text in quotes."
    for outer in above:
        if typed in outer.fields:
            return f"It is a key of the {outer.noun} around it: indent it less."
    for key, inner in shape.fields.items():
        if typed in (inner.item or inner).fields:
            return f"It belongs under `{key}`: check its indentation."
    keys = own_keys(shape)
    known = f"Its keys are {listed(map(code, keys))}. " if len(keys) <= 8 else ""
    return f"{known}For remarks of your own, use `notes` or a key that starts with `x-`."
