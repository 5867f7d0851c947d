"""Finding a part of a value in the characters that were typed for it.

Reading folds lines, drops quotes and composes accents, but it keeps the order of the visible
characters. So the n-th of those in the value is the n-th in the source.
"""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from casewright.source.document import Excerpt
from casewright.source.masks import unmask

_UNITS = {
    '"': r"(?s)\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)|.",
    "'": r"(?s)''|.",
}


def locate(part: Excerpt, typed: str, style: str = "") -> tuple[int, int]:
    """The offsets in `typed`, which has no quotes or block header around it."""
    starts, counts = _typed_counts(typed, style)
    before = _value_counts(part.text)
    first, last = (before[max(0, min(offset, len(part.text)))] for offset in (part.start, part.end))
    start = min(bisect_right(counts, first), len(counts))
    end = min(bisect_right(counts, max(last - 1, first)) + 1, len(counts))
    return starts[start], starts[end]


@lru_cache(maxsize=4)
def _typed_counts(typed: str, style: str) -> tuple[list[int], list[int]]:
    units = re.findall(_UNITS[style], typed) if style in _UNITS else list(typed)
    starts = list(accumulate(map(len, units), initial=0))
    return starts, list(accumulate(map(_weight, units)))


@lru_cache(maxsize=4)
def _value_counts(text: str) -> list[int]:
    return list(accumulate(map(_weight, text), initial=0))


@lru_cache(maxsize=4096)
def _weight(unit: str) -> int:
    if len(unit) > 2:
        unit = chr(int(unit[2:], 16))
    elif len(unit) == 2:
        return int(unit[1] in "'\"\\/")
    categories = map(unicodedata.category, unicodedata.normalize("NFD", unmask(unit)))
    return sum(category[0] not in "ZM" and category not in ("Cc", "Cf") for category in categories)
