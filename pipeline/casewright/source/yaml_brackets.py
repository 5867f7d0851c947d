"""Finding prose inside { } and [ ]."""

import re

from casewright.source.limits import DEEPEST_NESTING
from casewright.source.masks import MASK
from casewright.source.yaml_prose import PROPERTIES, QUOTED, Masking

_GAP = r"(?:\s++|(?<=\s)#[^\n]*+)*+"
_NAME = r"""(?:"[^"\n]*+"|'[^'\n]*+'|[^\s:,\[\]{}"'#][^\n:,\[\]{}]*+)"""
_SPACE = re.compile(_GAP)
_KEY = re.compile(rf"{_NAME} *(?P<colon>:)?")
_CRAMPED_KEY = re.compile(rf"[a-z_]+(?={MASK[':']}(?!//))")
_VALUE_END = re.compile(rf"{_GAP}(?:}}|,{_GAP}(?:}}|{_NAME} *:|{_CRAMPED_KEY.pattern}))")
_KEY_OF_ONE_PAIR = re.compile(rf"{_NAME} *:\s++")  # As in [any: [1, 2]].
_BEFORE_NUMBER_SIGN = re.compile(r" +(?=#\S[^\n]{0,2000}})")
_ITEM = re.compile(r"(?:[^\s,\[\]{}]++|\s++(?!#))*+")
_STOPS = re.compile(r"[\[\]{},\n]|(?<=\s)#")
_KEY_LINE = re.compile(r"\s*+[\w-]+:\s")
ENTRY_IN_BRACKETS = re.compile(r"(?:\[\s*)?\{\s*[\w\"-]+:")
_ALIAS = re.compile(r"\*[\w-]+")


class Brackets:
    """Walks one bracketed value, which must end before `limit`."""

    def __init__(self, masking: Masking, limit: int) -> None:
        self._masking = masking
        self._text = masking.text
        self._limit = limit

    def end_of(self, start: int, depth: int = 0) -> int | None:
        """Where the quotes or brackets at `start` close, if they do."""
        sign = self._text[start : start + 1]
        if sign in ("[", "{") and depth < DEEPEST_NESTING:
            return self._collection(start, depth + 1)
        if quoted := QUOTED.match(self._text, start, self._limit):
            self._masking.keep_backslashes(*quoted.span())
            return quoted.end()
        return None

    def _skip(self, pattern: re.Pattern[str], start: int) -> int:
        match = pattern.match(self._text, start, self._limit)
        return match.end() if match else start

    def _collection(self, start: int, depth: int) -> int | None:
        closing, part = ("]", self._item) if self._text[start] == "[" else ("}", self._pair)
        position = start + 1
        while (position := self._skip(_SPACE, position)) < self._limit:
            if self._text[position] == closing:
                return position + 1
            end = part(position, depth)
            if end is None or end == position:
                return None
            position = self._skip(_SPACE, end)
            if self._text.startswith(",", position):
                position += 1
            elif not self._text.startswith(closing, position):
                return None
        return None

    def _item(self, start: int, depth: int) -> int | None:
        start = self._skip(PROPERTIES, self._skip(_KEY_OF_ONE_PAIR, start))
        if self._text.startswith(tuple("[{\"'"), start):
            return self.end_of(start, depth)
        end = self._skip(_ITEM, start)
        typed = self._text[start:end].rstrip()
        if typed.startswith(tuple("*&!|>%@`")) and not _ALIAS.fullmatch(typed):
            self._masking.as_prose(start, start, start + len(typed), in_brackets=True)
        return end

    def _pair(self, start: int, depth: int) -> int | None:
        if cramped := _CRAMPED_KEY.match(self._text, start, self._limit):
            self._masking.edits.append((cramped.end(), ": "))
            return self._value(cramped.end() + 1, depth)
        if self._text.startswith(tuple("%@`"), start):  # Prose, such as {% if x %}.
            return None
        key = _KEY.match(self._text, start, self._limit)
        if not key or not key["colon"]:
            return key.end() if key else None
        if self._text[key.end() : key.end() + 1] in ("[", "{", ",", "}"):
            self._masking.edits.append((key.end() - 1, ": "))
        if gap := _BEFORE_NUMBER_SIGN.match(self._text, key.end(), self._limit):
            return self._value(gap.end(), depth)
        return self._value(self._skip(_SPACE, key.end()), depth)

    def _value(self, first: int, depth: int) -> int | None:
        start = self._skip(PROPERTIES, first)
        checkpoint = self._masking.checkpoint()
        end = self.end_of(start, depth) or self._skip(_ALIAS, start)
        if _VALUE_END.match(self._text, end, self._limit):
            return end
        self._masking.roll_back(checkpoint)
        # A broken entry inside of an entry is no prose, and trying it as such would take long.
        if ENTRY_IN_BRACKETS.match(self._text, start):
            return None
        stop = self._end_of_prose(start)
        if stop is not None:
            end = start + len(self._text[start:stop].rstrip())
            self._masking.as_prose(first, start, end, in_brackets=True)
        return stop

    def _end_of_prose(self, start: int) -> int | None:
        """Prose runs on to the next key, or to the brace that closes its entry."""
        unclosed = 0
        for stop in _STOPS.finditer(self._text, start, self._limit):
            sign, at = stop[0], stop.start()
            if sign in "[{":
                unclosed += 1
            elif sign in "]}" and unclosed:
                unclosed -= 1
            elif sign == "\n" and _KEY_LINE.match(self._text, at):
                return None
            elif sign == "#":
                if "}" not in self._text[at : at + 2000].partition("\n")[0]:
                    return at
            elif sign in ",}" and not unclosed and _VALUE_END.match(self._text, at, self._limit):
                return at
        return None
