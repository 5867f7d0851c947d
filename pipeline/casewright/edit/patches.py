"""Replacements in a text by offsets, and the same replacements in the file's own bytes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from casewright.diagnostics import Splice
from casewright.edit.refusal import EditRefused
from casewright.source.decoding import LINE_END, SAVE_AS, decode_exactly


class Patch(NamedTuple):
    start: int
    end: int
    text: str


def joined(patches: Iterable[Patch]) -> list[Patch]:
    """Sorts patches and joins those that touch. Insertions at one place keep their order."""
    result: list[Patch] = []
    for patch in sorted(patches, key=lambda each: each[:2]):
        if result and patch.start < result[-1].end:
            raise EditRefused("Two edits change the same characters. Make them one at a time.")
        if result and patch.start == result[-1].end:
            last = result.pop()
            patch = Patch(last.start, patch.end, last.text + patch.text)
        result.append(patch)
    return result


def patched(text: str, patches: Iterable[Patch], start: int = 0, end: int | None = None) -> str:
    """Returns a stretch of the text with the patches in it applied."""
    pieces = []
    for patch in joined(patches):
        pieces += [text[start : patch.start], patch.text]
        start = patch.end
    return "".join(pieces) + text[start:end]


def ended(text: str) -> str:
    """Returns the text with a last line end, so that all of its lines can be treated alike."""
    return text if text.endswith("\n") else text + "\n"


def finished(text: str, patches: Iterable[Patch]) -> list[Patch]:
    """Takes patches of `ended(text)`, and returns the smallest that do the same to `text`."""
    result = joined(patches)
    if result and result[-1].end > len(text):
        start, _, new = result.pop()
        if start > len(text):
            start, new = len(text), "\n" + new
        result.append(Patch(start if new else max(start - 1, 0), len(text), new.removesuffix("\n")))
    narrow = (_narrowed(text, patch) for patch in result)
    return [patch for patch in narrow if patch.text or patch.start < patch.end]


def _narrowed(text: str, patch: Patch) -> Patch:
    old, new = text[patch.start : patch.end], patch.text
    head, tail = common_ends(old, new)
    return Patch(patch.start + head, patch.end - tail, new[head : len(new) - tail])


def common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """Counts the characters or lines that both start with, and those that both then end with."""

    def common(one: Sequence[str], other: Sequence[str]) -> int:
        return sum(1 for _ in takewhile(bool, map(eq, one, other)))

    head = common(old, new)
    return head, common(old[head:][::-1], new[head:][::-1])


@lru_cache(maxsize=4)
def line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")[:-1]), initial=0))


def as_splices(file: Path, text: str, patches: Iterable[Patch]) -> tuple[Splice, ...]:
    starts = line_starts(text)

    def position(offset: int) -> tuple[int, int]:
        line = bisect_right(starts, offset)
        return line, offset - starts[line - 1] + 1

    return tuple(Splice(file, *position(start), *position(end), new) for start, end, new in patches)


def spliced_bytes(file: Path, content: bytes, splices: Sequence[Splice]) -> bytes:
    """Keeps the encoding, the byte-order mark and each line's end. New lines end like the last."""
    text, encoding = decode_exactly(content, file)
    ends = list(LINE_END.finditer(text))
    starts = [len(text) - len(text.lstrip("\ufeff")), *(end.end() for end in ends)]
    patches = []
    for splice in splices:
        near = max(0, min(splice.line - 1 - (splice.column == 1), len(ends) - 1))
        start = starts[splice.line - 1] + splice.column - 1
        end = starts[splice.end_line - 1] + splice.end_column - 1
        patches.append(
            Patch(start, end, splice.text.replace("\n", ends[near][0] if ends else "\n"))
        )
    try:
        return patched(text, patches).encode(encoding)
    except UnicodeEncodeError as error:
        sign = error.object[error.start]
        name = encoding.replace("cp", "Windows-")
        raise EditRefused(f"Its encoding, {name}, has no {sign!r}. {SAVE_AS}") from None
