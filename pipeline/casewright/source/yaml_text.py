"""A YAML file's lines, as typed and as given to the parser."""

import re
import unicodedata
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from casewright.diagnostics import Diagnostic, Span
from casewright.diagnostics.lints import SYNTAX
from casewright.source.document import diagnose
from casewright.source.masks import MASK

# A line and a column of the parser's text, both from 0.
Position = tuple[int, int]

_ODD_SPACES = "\xa0\u2002-\u200a\u202f\u3000"
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_VISIBLE = re.compile("[^\\s\ufeff\u200b]")
_LINE_START = re.compile(rf"(?m)^[ \t{_ODD_SPACES}]*(?:-[^\S\n]+)*(?:[\w-]+[^\S\n]*:[^\S\n]+)?")
# ruamel.yaml's two parsers disagree on these inside brackets. Masked, they are text to both.
_QUESTION_MARK = re.compile(r"\?(?:(?<=\S\?)|(?!\s))")
_INNER_COLON = re.compile(r":(?=[^\s,\[\]{}])(?<![\"'\]}]:)")


class YamlText:
    def __init__(self, file: Path, typed: str, parsed: str) -> None:
        self.file = file
        self.typed = typed
        self.parsed = parsed

    @cached_property
    def typed_lines(self) -> list[str]:
        return self.typed.split("\n")

    @cached_property
    def lines(self) -> list[str]:
        return self.parsed.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset) - 1
        return line, offset - self._line_starts[line]

    def offset(self, position: Position) -> int:
        line, column = position
        return self._line_starts[line] + column if line < len(self.lines) else len(self.parsed)

    def with_lines(self, lines: list[str]) -> "YamlText":
        return YamlText(self.file, self.typed, "\n".join(lines))

    def between(self, start: Position, end: Position) -> str:
        return self.parsed[self.offset(start) : self.offset(end)]

    def line_end(self, line: int) -> Position:
        line = min(line, len(self.lines) - 1)
        return line, len(self.lines[line].rstrip())

    def span(self, start: Position, end: Position | None = None) -> Span:
        """Without an end, it reaches to the end of the line."""
        line, column = self._as_typed(start)
        end_line, end_column = max(
            self._as_typed(end or self.line_end(start[0])), (line, column + 1)
        )
        excerpt = self.typed_lines[line]
        return Span(self.file, line + 1, column + 1, end_line + 1, end_column + 1, excerpt)

    def _as_typed(self, position: Position) -> Position:
        line, column = position
        last = max(len(self.lines) - 1 - (not self.lines[-1]), 0)
        if line > last:
            line, column = last, len(self.lines[last])
        typed, parsed = self.typed_lines[line], self.lines[line]
        if len(typed) != len(parsed):
            # Only spaces come and go, so the other characters still pair up.
            visible = len(_VISIBLE.findall(parsed, 0, column + 1))
            marks = [match.start() for match in _VISIBLE.finditer(typed)][:visible]
            on_space = not _VISIBLE.match(parsed, column)
            column = marks[-1] + on_space if marks else column
        return line, max(0, min(column, len(typed)))


def prepare(file: Path, typed: str) -> tuple[YamlText, list[Diagnostic]]:
    """Even out what editors leave behind, and report control characters."""
    text, controls = _CONTROLS.subn(" ", typed)
    if not text.isascii():
        text = _plain_spaces(text)
    if "\t" in text or "\f" in text:
        text = "\n".join(map(_without_inner_tabs, text.replace("\f", " ").split("\n")))
    if "%YAML" in text:
        text = re.sub(r"(?m)^%(?=YAML )", "#", text)
    for line_break in "\v\x85\u2028\u2029":
        text = text.replace(line_break, MASK[line_break])
    text = _INNER_COLON.sub(MASK[":"], _QUESTION_MARK.sub(MASK["?"], text))
    prepared = YamlText(file, typed, text)
    return prepared, [_control_character(prepared, controls)] if controls else []


def _plain_spaces(text: str) -> str:
    if "\ufeff" in text or "\u200b" in text:
        text = re.sub("(?m)^( *)[\ufeff\u200b]+", r"\1", text).replace("\ufeff", "\u2060")
    odd = re.compile(f"[{_ODD_SPACES}]")
    if not odd.search(text):
        return text
    text = _LINE_START.sub(lambda match: odd.sub(" ", match[0]), text)
    # Before a remark, at the end of a line and around a key in brackets, they shape no text.
    idle = rf"(?m)(?<![{_ODD_SPACES}])[{_ODD_SPACES}]++(?= *+(?:#\s|$))"
    idle += r"|[{,]\s*+(?:[a-z_]++:\s*+|(?=[\"'\[{]))"
    return re.sub(idle, lambda match: odd.sub(" ", match[0]), text)


def _without_inner_tabs(line: str) -> str:
    body = line.lstrip(" \t")
    return line[: len(line) - len(body)] + body.replace("\t", " ") if body else ""


def _control_character(text: YamlText, count: int) -> Diagnostic:
    offset = next(_CONTROLS.finditer(text.typed)).start()
    line = text.typed.count("\n", 0, offset)
    column = offset - text.typed.rfind("\n", 0, offset)
    character = text.typed[offset]
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    return diagnose(
        SYNTAX,
        Span(text.file, line + 1, column, line + 1, column + 1, text.typed_lines[line]),
        f"An invisible control character ({name}) stands here"
        + (f", the first of {count:,}." if count > 1 else "."),
        "Delete it, or type the line again. It often comes with pasted text.",
    )
