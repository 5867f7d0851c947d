"""Changing only the words that differ in a text, whatever its quotes or line breaks."""

import re
from difflib import SequenceMatcher
from pathlib import Path

from casewright.edit.changes import same
from casewright.edit.patches import Patch, patched
from casewright.edit.yaml_values import escaped, is_plain
from casewright.model.scalars import tidy_text
from casewright.source.document import Blank, Unreadable
from casewright.source.yaml_file import read_yaml

_GAP = re.compile(r"([ \t\n]+)")
_WORD_IN_QUOTES = re.compile(r"(?:[^ \t\n\\]|\\[^nt \n])+")
_WORD = re.compile(r"[^ \t\n]+")


def reworded(typed: str, style: str, old: str, new: str, indent: str) -> list[Patch] | None:
    """Returns patches for a scalar as it is typed, or None if its words cannot be paired up.

    Further lines of the scalar start with `indent`, unless it has such lines already.
    """
    is_block = style in ("|", ">")
    first = typed.find("\n") + 1 if is_block else len(style)
    last = len(typed) if is_block else len(typed) - len(style)
    words = (_WORD_IN_QUOTES if style == '"' else _WORD).finditer(typed, first, last)
    # Words and the gaps between them take turns, in the typed text as in the values.
    edges = [edge for word in words for edge in word.span()]
    before, after = _GAP.split(old.strip(" \t\n")), _GAP.split(new)
    if len(edges) != len(before) + 1 or not new or (is_block and not first):
        return None
    if further := re.search(r"\n([ \t]+)\S", typed):
        indent = further[1]
    before = [tidy_text(each) or each for each in before]
    return [
        Patch(edges[start], edges[end], "".join(_spelt(each, style, indent) for each in tokens))
        for start, end, tokens in _differences(before, after)
    ]


def _differences(before: list[str], after: list[str]) -> list[tuple[int, int, list[str]]]:
    """Compares words alone, since gaps are too alike to tell where they belong."""
    blocks = SequenceMatcher(None, before[::2], after[::2], len(before) > 4000)
    found, old, new = [], 0, 0
    kept = [
        (2 * (block.a + n), 2 * (block.b + n))
        for block in blocks.get_matching_blocks()
        for n in range(block.size)
    ]
    for old_word, new_word in [*kept, (len(before), len(after))]:
        start, end, tokens = old, old_word, after[new:new_word]
        while start < end and tokens and before[start] == tokens[0]:
            start, tokens = start + 1, tokens[1:]
        while start < end and tokens and before[end - 1] == tokens[-1]:
            end, tokens = end - 1, tokens[:-1]
        if end - start == len(tokens):
            found += [(n, n + 1, [it]) for n, it in enumerate(tokens, start) if it != before[n]]
        else:
            found.append((start, end, tokens))
        old, new = old_word + 1, new_word + 1
    return found


def _spelt(token: str, style: str, indent: str) -> str:
    if style == '"':
        return escaped(token)
    if style == "'":
        token = token.replace("'", "''")
    return re.sub(r"\n(?!\n)", f"\n{indent}", token)


def reads_as(typed: str, patches: list[Patch], new: str, around: tuple[str, str]) -> bool:
    """Says whether the patched scalar means `new`, and leaves its reader in no new doubt."""
    changed = patched(typed, patches)
    if changed in (new, f'"{new}"') and is_plain(new, True) and not {'"', "\\"} & set(new):
        return True
    try:
        document = read_yaml(Path(), changed.join(around))
    except Unreadable:
        return False
    data = document.data
    values = list(data.values()) if isinstance(data, dict) else data
    if not isinstance(values, list) or not same(values, [new]) or isinstance(values[0], Blank):
        return False
    # Prose that needs our tolerant reader may stay so, but an edit must not make it so.
    return not document.ambiguities or (
        all(each.wrong == "outside text" for each in document.ambiguities)
        and not is_plain(" ".join(typed.split()), "}" in around[1] or "]" in around[1])
        and _signs(changed) == _signs(typed)
    )


def _signs(typed: str) -> list[str]:
    return re.findall(r"""^\W|[:,#\[\]{}"]""", typed)
