"""One pass over the lines of a file, which masks all prose that YAML would misread or refuse."""

import re
from bisect import bisect_left
from dataclasses import replace
from functools import lru_cache

from casewright.source.masks import MASK
from casewright.source.yaml_brackets import ENTRY_IN_BRACKETS, Brackets
from casewright.source.yaml_prose import PROPERTIES, Masking, Repair
from casewright.source.yaml_text import YamlText

# Word turns the dash of a list into a longer one, or into a bullet.
_DASHES = re.compile(r" *+(?:(?:[-?:–—•](?: ++|$)|-(?=[a-z_]+: )))*+", re.M)
_KEY = re.compile(
    rf"[a-z_]++(?P<cramped>{MASK[':']}(?!//)|:(?=\[|\{{\w))"
    r"""|(?:"[^"\n]*+"|'[^'\n]*+'"""
    r"""|(?:&[\w-]+ +|\*(?=[\w-]+ :))?[^\s"'\[{#*&!|>:](?:[^\s:]| ++(?!#))*+)"""
    r" *+:(?: ++|$)",
    re.M,
)
_REST_IS_REMARK = re.compile(r" *+(?:(?<!\S)#.*+)?$", re.M)
_ONLY_REMARKS = re.compile(r"(?:\s++|(?<=\s)#.*+)*+")
_BLOCK_HEADER = re.compile(rf"[|>][-+0-9]{{0,2}}{_REST_IS_REMARK.pattern}", re.M)
_ALIAS = re.compile(rf"\*[\w-]+{_REST_IS_REMARK.pattern}", re.M)
_MARKER = re.compile(r"(?:---|\.\.\.)(?: |$)|%", re.M)
_KEY_BELOW = re.compile(r"\n *+((?:- +)?(?:[\w-]+:(?: |$)|\{[\w-]+: ))", re.M)
_ENTRY = re.compile(r"\{|[a-z_]+:")
_TOP = -1


def repair(text: YamlText) -> tuple[YamlText, list[Repair]]:
    """The repairs' offsets are those of the new text."""
    masking = Masking(text.parsed)
    _Lines(masking).scan()
    edits = sorted(dict(masking.edits).items())
    pieces, position = [], 0
    for offset, new in edits:
        pieces += [text.parsed[position:offset], new]
        position = offset + 1
    grown = [offset for offset, new in edits if len(new) > 1]

    def moved(offset: int) -> int:
        return offset + bisect_left(grown, offset)

    repairs = [
        replace(each, start=moved(each.start), end=moved(each.end), at=moved(each.at))
        for each in masking.repairs
    ]
    return YamlText(text.file, text.typed, "".join(pieces) + text.parsed[position:]), repairs


class _Lines:
    def __init__(self, masking: Masking) -> None:
        self._masking = masking
        self._text = masking.text
        # The column of the key or dash whose value is still to come.
        self._waiting: int | None = _TOP
        # Whether YAML's "? key" and ": value" lines are in use.
        self._has_long_keys = False

    def scan(self) -> None:
        position = 0
        while position < len(self._text):
            end = self._text.find("\n", self._line(position))
            position = end + 1 if end >= 0 else len(self._text)

    def _end(self, pattern: re.Pattern[str], start: int) -> int:
        match = pattern.match(self._text, start)
        return match.end() if match else start

    def _line(self, start: int) -> int:
        """Scans what starts on this line, and returns an offset on its last line."""
        text = self._text
        if _REST_IS_REMARK.match(text, start):
            return start
        if _MARKER.match(text, start):
            self._waiting = _TOP
            return start
        column = self._end(_DASHES, start)
        key = _KEY.match(text, column)
        dashes = text[start:column].rstrip()
        if key and key["cramped"] and dashes:
            item = text[column : self._end(_deeper_lines(len(dashes) - 1), column)]
            # With no second key below it, "- dr:who" is a word, as it is to YAML.
            key = key if _KEY_BELOW.search(item.replace(MASK[":"], ": ")) else None
        self._has_long_keys |= "?" in dashes
        if ":" in dashes and not self._has_long_keys:
            # Only one of the parsers would take this for a value whose key is empty.
            self._masking.edits.append((start + dashes.index(":"), MASK[":"]))
        if not dashes.isascii() and not _ENTRY.match(text, column):  # A line of dialogue.
            column, dashes, key = start + len(dashes) - len(dashes.lstrip()), "", None
        for offset in (start + n for n, sign in enumerate(dashes) if sign in "–—•"):
            self._masking.edits.append((offset, "-"))
        cramped_dash = bool(key and dashes and text[column - 1] == "-")
        if cramped_dash:
            self._masking.edits.append((column - 1, "- "))
        if key and key["cramped"]:
            self._masking.edits.append((key.start("cramped"), ": "))
        parent = (
            column - start + cramped_dash if key else len(dashes) - 1 if dashes else self._waiting
        )
        if parent is None or (not key and column - start <= parent):
            return start
        first = key.end() if key else column
        self._waiting = None
        if _REST_IS_REMARK.match(text, self._end(PROPERTIES, first)):
            self._waiting = parent
            return start
        return self._value(first, parent)

    def _value(self, first: int, parent: int) -> int:
        text, start = self._text, self._end(PROPERTIES, first)
        end = self._end(_deeper_lines(parent), start)
        if _BLOCK_HEADER.match(text, start):
            return end
        if _ALIAS.match(text, start):
            return start
        closed = None
        if text[start] in "[{\"'":
            checkpoint = self._masking.checkpoint()
            limit = self._end(_lines_before_next_entry(parent), end)
            closed = Brackets(self._masking, limit).end_of(start)
            if closed and _ONLY_REMARKS.fullmatch(text, closed, max(closed, end)):
                return closed
            self._masking.roll_back(checkpoint)
        if parent != _TOP:
            last = self._without_last_remarks(start, end)
            # Keys on further lines are in order inside of brackets.
            keys_from = closed or (last if ENTRY_IN_BRACKETS.match(text, start) else start)
            self._plain(first, start, last, _KEY_BELOW.search(text, keys_from, last))
        return end

    def _without_last_remarks(self, start: int, end: int) -> int:
        lines = self._text[start:end].split("\n")
        while len(lines) > 1 and lines[-1].lstrip()[:1] in ("", "#"):
            lines.pop()
        lines[-1] = lines[-1].partition(" #")[0].rstrip()
        return start + len("\n".join(lines))

    def _plain(self, first: int, start: int, end: int, key: re.Match[str] | None) -> None:
        if key is None:
            self._masking.as_prose(first, start, end)
            return
        self._masking.mask_signs(start, end)
        message = "This looks like a key, but it is indented as a part of the value above."
        advice = (
            "Line it up with the other keys. If it is text, write `>` after the key above "
            "and start the text on the next line."
        )
        if ENTRY_IN_BRACKETS.match(self._text, start):
            advice = (
                "Put it inside the { } above or, if a new entry starts here, put `- ` before it."
            )
        if key[1].startswith("- "):
            message = "This item of a list is indented as a part of the value above."
            advice = "Check the indentation of this line and of the one above it."
        spoiled = Repair(
            first, end, key.start(1), message, advice, certain=False, spoils_entry=True
        )
        self._masking.repairs.append(spoiled)


@lru_cache(maxsize=256)
def _deeper_lines(parent: int) -> re.Pattern[str]:
    return re.compile(rf".*+(?:\n(?: {{{parent + 1}}}.*+| *+$))*+", re.M)


@lru_cache(maxsize=256)
def _lines_before_next_entry(parent: int) -> re.Pattern[str]:
    """Both parsers let quotes and brackets run on over lines that are indented too little."""
    entry = rf" *+[-?:–—•](?: |$)|.*?[:{MASK[':']}]"
    return re.compile(rf"(?:\n(?: {{{parent + 1}}}|(?!{entry})).*+)*+", re.M)
