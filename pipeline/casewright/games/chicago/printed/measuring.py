"""Estimates how much room text in PT Serif takes, without the PDF engine."""

from math import ceil

_WIDTHS = (
    dict.fromkeys(" .,'’()-fijlrtI", 0.32)
    | dict.fromkeys("mwжмфшщыю&", 0.8)
    | dict.fromkeys("MWЖМФШЩЫЮ", 1.0)
)


def count_lines(text: str, width: float) -> int:
    """`width` is in ems."""
    lines, used = 0, width
    for word in text.split():
        needs = sum(_WIDTHS.get(sign, 0.67 if sign.isupper() else 0.535) for sign in word)
        if used + 0.25 + needs <= width:
            used += 0.25 + needs
        else:
            lines += ceil(needs / width)
            used = needs % width
    return max(lines, 1)
