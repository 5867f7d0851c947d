"""Keys that an entry does not have, and keys that slipped into a text."""

import re
from functools import cache
from itertools import islice
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.diagnostics.lints import KEY_IN_TEXT
from casewright.diagnostics.wording import listed
from casewright.loading.keys import code, key_meant, own_keys, with_article
from casewright.loading.shapes import Shape, is_private
from casewright.loading.state import LoadState
from casewright.source.document import Excerpt, diagnose

_MOST_LOOKED_AT = 10


def report_unknown_key(
    state: LoadState, top: Shape, path: KeyPath, entry: dict[str, Any], key: str
) -> str | None:
    """Returns the key to read it as, if there is one."""
    shape = top.at(path) or top
    free = [
        name
        for name in shape.fields
        if name not in entry and (*path, name) not in state.source_map.misspelt
    ]
    guess = key_meant(key, tuple(shape.fields))
    hint = None if guess in free else _misplaced(key, top, path)
    guess = None if hint else guess
    lacking = [name for name in free if shape.needs(name, entry)]
    unknown = (name for name in entry if name not in shape.fields and not is_private(name))
    cramped = re.match(r"([\w-]+)[: ]\s*(.+)", key) if entry[key] is None else None
    if cramped and cramped[1] in free:
        hint = f"Put a colon and a space after the key: {code(f'{cramped[1]}: {cramped[2]}')}."
        state.damaged[(*path, cramped[1])] = cramped[2]
        guess = None
    elif guess:
        hint = f"Did you mean `{guess}`?"
    elif not hint and len(lacking) == 1 and len(list(islice(unknown, 2))) == 1:
        hint = f"This {shape.noun} has no `{lacking[0]}`: did you mean that?"
        state.damaged[(*path, lacking[0])] = entry[key]
    if not state.is_damaged(path):
        message = f"{code(key)} is not a key of {with_article(shape.noun)}."
        state.report((*path, key), message, hint or _choices(key, shape), on_key=True)
    state.damaged[(*path, key)] = entry[key]
    state.strays.setdefault(key, []).append(path)
    if guess is None or guess not in free:
        return None
    state.source_map.misspelt[(*path, guess)] = key
    return guess


def report_unrelated_keys(
    state: LoadState, shape: Shape, path: KeyPath, entry: dict[str, Any]
) -> bool:
    """Reports once a mapping that has none of the right keys, such as cards keyed by number."""
    known = tuple(shape.fields)
    required = [key for key in known if shape.fields[key].required]
    typed = list(islice((key for key in entry if not is_private(key)), _MOST_LOOKED_AT))
    if not typed or len(required) < 2 or any(key_meant(key, known) for key in typed):
        return False
    if not state.is_damaged(path):
        keys = ", ".join(f"{key}: …" for key in required)
        form = f"- {{{keys}}}" if isinstance(path[-1], int) else f"{{{keys}}}"
        message = f"{code(typed[0])} is not a key of {with_article(shape.noun)}."
        hint = f"Write {with_article(shape.noun)} like `{form}`."
        state.report((*path, typed[0]), message, hint, on_key=True)
    state.damaged.setdefault(path, entry)
    return True


def _misplaced(key: str, top: Shape, path: KeyPath) -> str | None:
    fields = (top.at(path) or top).fields.items()
    if homes := [code(name) for name, inner in fields if key in (inner.item or inner).fields]:
        return f"It belongs under {listed(homes, 'or')}: check its indentation."
    for depth in range(len(path) - 1, -1, -1):
        outer = top.at(path[:depth])
        if outer and key in outer.fields:
            return f"It is a key of the {outer.noun} around it: indent it less, or delete it."
    return None


def _choices(key: str, shape: Shape) -> str:
    if " " in key or key[:1].isupper():
        return "If this belongs to the text before it, put that whole text in quotes."
    keys = own_keys(shape)
    known = f"Its keys are {listed(map(code, keys))}. " if len(keys) <= 8 else ""
    return f"{known}For remarks of your own, use `notes` or a key that starts with `x-`."


def report_key_in_text(
    state: LoadState, shape: Shape, path: KeyPath, entry: dict[str, Any], text: str
) -> None:
    """A key that is indented too far under a block of text would be printed as a part of it."""
    for match in islice(_keys_of(shape).finditer(text), _MOST_LOOKED_AT):
        if match[1] in entry or state.is_damaged(path):
            continue
        span = state.source_map.span(path, part=Excerpt(text, *match.span(1)))
        if span.sheet is None and not span.excerpt[: span.column - 1].strip():
            message = f"This looks like the key `{match[1]}`, but it is a part of the text above."
            column = state.source_map.span(path, on_key=True).column
            hint = f"Line it up with `{path[-1]}`, in column {column}, or it will be printed."
            state.faults.append((path, diagnose(KEY_IN_TEXT, span, message, hint)))
            return


@cache
def _keys_of(shape: Shape) -> re.Pattern[str]:
    return re.compile(rf"\s({'|'.join(shape.fields)}|x-[\w-]+):[\s\[0-9]")
