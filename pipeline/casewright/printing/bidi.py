"""Groups the runs of a paragraph by writing direction.

WeasyPrint orders the letters within one element, but not the elements of a line. So a phrase that
runs against its paragraph, and has emphasis or a link inside, needs an element of its own.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from unicodedata import bidirectional

from casewright.model.prose import Paragraph, Run

# Left-to-right letters, right-to-left letters and digits. Anything else is neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1"}
_OPPOSITE = {"ltr": re.compile(r"R(?:[^L]*[R1])?"), "rtl": re.compile(r"L(?:[^R]*[L1])?")}


def by_direction(runs: Paragraph) -> tuple[str, list[tuple[str, Paragraph]]]:
    """Returns the paragraph's direction, which is that of its first letter, and its stretches."""
    text = "".join(run.text for run in runs)
    classes = "".join(_CLASSES.get(bidirectional(each), " ") for each in text)
    if "R" not in classes:
        return "ltr", [("ltr", runs)]
    base, other = ("rtl", "ltr") if classes.lstrip(" 1")[0] == "R" else ("ltr", "rtl")
    edges = [0, *(at for found in _OPPOSITE[base].finditer(classes) for at in found.span())]
    spans = enumerate(zip(edges, [*edges[1:], len(text)], strict=True))
    return base, [
        (other if index % 2 else base, tuple(_slice(runs, start, end)))
        for index, (start, end) in spans
        if start < end
    ]


def _slice(runs: Paragraph, start: int, end: int) -> Iterator[Run]:
    for run in runs:
        if text := run.text[max(start, 0) : max(end, 0)]:
            yield replace(run, text=text)
        start, end = start - len(run.text), end - len(run.text)
