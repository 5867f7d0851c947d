"""Hiding a character from the YAML parser without moving any other.

A sign that is meant as text is swapped for a Unicode noncharacter, which YAML takes for a
letter, and swapped back in the value. Lines and columns stay true.
"""

import re

# The empty sign is padding, which leaves nothing in the value.
_SIGNS = ["", *"?:#,[]{}\"'\\*&!|>%@`-\v\x85\u2028\u2029"]
_MASKS = "".join(chr(0xFDD0 + index) for index in range(len(_SIGNS)))

MASK = dict(zip(_SIGNS, _MASKS, strict=True))
_UNMASK = dict(zip(_MASKS, _SIGNS, strict=True))
_MASKED = re.compile(f"[{_MASKS}]")


def unmask(text: str) -> str:
    return _MASKED.sub(lambda match: _UNMASK[match[0]], text)
