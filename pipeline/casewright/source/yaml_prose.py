"""Masks the signs in prose that YAML would take for syntax."""

import re
from dataclasses import dataclass, field

from casewright.source.masks import MASK
from casewright.source.yaml_errors import NO_NUMBER_SIGNS

PROPERTIES = re.compile(r"(?:(?:&[\w-]+|!!(?:str|int|float|bool|null|seq|map))(?: +|$))*", re.M)
QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"|\'(?:[^\']++|\'\')*+\'', re.S)

_OPENING_SIGN = re.compile(r"[\[\]{},&*!|>'\"%@`]|[-?:](?=\s|$)")
_IN_BLOCK = re.compile(r":(?=\s|$)|(?<=\s)#")
_IN_BRACKETS = re.compile(r"[:,\[\]{}]|(?<=\s)[#?]")
_PAIRED_QUOTES = re.compile(r'(?:[^"]|(?<![^\s(\[*—–-])"(?=\S)[^"]*(?<=\S)"(?!\w))*+')
_PAIRED_APOSTROPHES = re.compile(r"(?>'.*?\S'(?!\w)).*[^']", re.S)
_ESCAPE = re.compile(
    r"\\(?:u(?P<high>[dD][89abAB]\w\w)\\u(?P<low>[dD][c-fC-F]\w\w)"
    r"|(?P<known>[0abtnvfre \"/\\N_LP\n]|x\w\w|u(?![dD][89a-fA-F])\w{4}"
    r"|U00(?!00[dD][89a-fA-F])(?:0\w|10)\w{4})|)".replace(r"\w", "[0-9a-fA-F]")
)


@dataclass(frozen=True)
class Repair:
    """A value that was masked. All numbers are offsets in the text."""

    start: int
    end: int
    # The sign that YAML stumbles over, and why.
    at: int
    message: str
    # What to do if the value is not text at all.
    advice: str = ""
    # Whether there is only one way to read it as text.
    certain: bool = True
    spoils_entry: bool = False


@dataclass
class Masking:
    """The characters to replace in a text, and the values that they belong to."""

    text: str
    edits: list[tuple[int, str]] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)

    def checkpoint(self) -> tuple[int, int]:
        return len(self.edits), len(self.repairs)

    def roll_back(self, checkpoint: tuple[int, int]) -> None:
        del self.edits[checkpoint[0] :], self.repairs[checkpoint[1] :]

    def mask_signs(self, start: int, end: int, in_brackets: bool = False) -> list[int]:
        """Makes a plain scalar of this stretch, and returns where it had to mask."""
        signs = _IN_BRACKETS if in_brackets else _IN_BLOCK
        offsets = {match.start() for match in signs.finditer(self.text, start, end)}
        if _OPENING_SIGN.match(self.text, start, end):
            offsets.add(start)
        self.edits += [(offset, MASK[self.text[offset]]) for offset in offsets]
        return sorted(offsets)

    def as_prose(self, first: int, start: int, end: int, in_brackets: bool = False) -> None:
        """`first` is where the value starts with its anchor, and `start` without."""
        if offsets := self.mask_signs(start, end, in_brackets):
            value = self.text[start:end]
            message, advice, certain = _explain(value, self.text[offsets[0]], offsets[0] == start)
            if re.search(r"\s#(?:\s|$)", value):
                message, advice, certain = (
                    "A `#` starts a remark in the middle of this text.",
                    "",
                    False,
                )
            self.repairs.append(Repair(first, end, offsets[0], message, advice, certain))

    def keep_backslashes(self, start: int, end: int) -> None:
        """In double quotes, a backslash that starts no escape is meant as it stands."""
        if self.text[start] != '"':
            return
        escapes = list(_ESCAPE.finditer(self.text, start, end))
        is_path = any(each[0] == "\\" and self.text[each.end()].isalnum() for each in escapes)
        for escape in escapes:
            if escape["high"]:
                # JSON's way to write an emoji, which only one of the parsers knows.
                character = bytes.fromhex(escape["high"] + escape["low"]).decode("utf-16-be")
                self.edits += enumerate(character.ljust(12, MASK[""]), escape.start())
            elif not escape["known"] or (is_path and escape["known"][0].isalnum()):
                self.edits.append((escape.start(), MASK["\\"]))


def _explain(value: str, sign: str, opens: bool) -> tuple[str, str, bool]:
    """Returns a message, advice for a field that takes no text, and whether the reading is sure."""
    if not opens and sign == ",":
        return (
            "Inside { }, a comma ends the value.",
            "Write a list in brackets, [a, b], and each further key as `key: value`.",
            True,
        )
    if not opens:
        role = {":": "the end of a key", "#": "the start of a remark"}.get(
            sign, "a sign of its own"
        )
        advice = "Give each key a line of its own. Inside { }, put a comma between two keys."
        return f"YAML takes this `{sign}` for {role}.", advice, True
    if sign in "\"'":
        if not QUOTED.match(value):
            return "This quote is never closed.", "Close the quote, or delete it.", False
        paired = _PAIRED_QUOTES if sign == '"' else _PAIRED_APOSTROPHES
        return (
            "YAML ends this value at its second quotation mark, but more follows.",
            "Delete what follows the quotes.",
            bool(paired.fullmatch(value)),
        )
    if sign in "[{":
        closing = "]" if sign == "[" else "}"
        if re.match(r"\[\s*#[0-9]", value):
            return "YAML takes a `#` in this list for a remark.", NO_NUMBER_SIGNS, False
        if value.count(sign) > value.count(closing):
            return f"This `{sign}` is never closed.", f"Add the `{closing}` at its end.", False
        form = "[a, b]" if sign == "[" else "{key: value, key: value}"
        return (
            f"YAML cannot read what this `{sign}` opens.",
            f"Write it like {form}. Check its commas and brackets, and let nothing follow it.",
            True,
        )
    if sign in "|>":
        return f"After `{sign}`, the text must start on the next line.", "", False
    if sign == "-":
        advice = "Start the list on the next line, or write it like [a, b]."
        return "A list cannot start on the line of its key.", advice, "\n" not in value
    return f"In YAML, a value cannot start with `{sign}`.", "Delete it.", True
