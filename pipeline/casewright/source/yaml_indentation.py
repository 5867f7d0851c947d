"""The ways to indent a line differently, and the message that asks for one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from casewright.diagnostics import Diagnostic, Label, Rule
from casewright.diagnostics.wording import counted
from casewright.source.document import diagnose
from casewright.source.yaml_text import YamlText

_START = re.compile(r" *(?P<dash>[-–—•] +(?=\S)|-$)?(?:(?P<key>[a-z_][a-z_0-9-]*):(?: |$))?")
_BLOCK_HEADER = re.compile(r": +[|>][-+0-9]{0,2} *(?:#.*)?$")
_STEP = 2
# How many filled lines around a mistake are parsed again for each move that is tried.
_LINES_AROUND = 25


@dataclass(frozen=True)
class Line:
    """A line that is neither empty nor a comment. Its number and columns count from 0."""

    number: int
    text: str
    indent: int
    has_dash: bool
    key: str | None
    # Where it goes on after its dash.
    inner: int


@dataclass(frozen=True)
class Move:
    """A line goes to another column, and the lines up to `last` go along."""

    line: Line
    last: int
    column: int

    def applied(self, number: int, text: str) -> str:
        if not self.line.number <= number <= self.last:
            return text
        return " " * (indent_of(text) + self.column - self.line.indent) + text.lstrip(" ")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def lines_around(text: YamlText, number: int) -> list[Line]:
    """The lines near one, after the lines that they are nested in: a small file of its own."""
    lines = list(_filled_lines(text))
    index = sum(line.number < number for line in lines)
    first, end = max(0, index - _LINES_AROUND), index + _LINES_AROUND
    # Brackets and quotes may run over several lines, so the cut comes before an entry.
    while end < min(len(lines), index + 4 * _LINES_AROUND) and not lines[end].has_dash:
        end += 1
    return [*reversed(_parents(lines[: first + 1])), *lines[first:end]]


def _filled_lines(text: YamlText) -> Iterator[Line]:
    for number, line in enumerate(text.lines):
        if line.strip()[:1] not in "#" and (start := _START.match(line)):
            indent = indent_of(line)
            inner = max(indent, start.end("dash"))
            yield Line(number, line, indent, bool(start["dash"]), start["key"], inner)


def _parents(lines: list[Line]) -> list[Line]:
    """The lines that the last one is nested in, the nearest first."""
    chain = lines[-1:]
    for line in reversed(lines[:-1]):
        child = chain[-1]
        # A list may stand in the same column as its key.
        if line.indent < child.indent + (child.has_dash and not line.has_dash):
            chain.append(line)
    return chain[1:]


def is_in_block(lines: list[Line], line: Line) -> bool:
    """Whether the last key above this line starts a `|` or `>` block."""
    above = [each for each in lines if each.key and each.number < line.number]
    return bool(above and _BLOCK_HEADER.search(above[-1].text))


def possible_moves(lines: list[Line], number: int) -> Iterator[Move]:
    """The moves that might mend a mistake which shows on a line, the likeliest first."""
    shown = sum(line.number <= number for line in lines)
    suspects = [*reversed(lines[max(0, shown - 3) : shown]), *_parents(lines[: shown - 1])]
    together = []
    for line in dict.fromkeys(suspects):
        index = lines.index(line)
        ends = {_last_from(lines[index:], line.indent + deeper) for deeper in (0, 1)}
        for column in _columns(lines, index):
            yield Move(line, line.number, column)
            together += [Move(line, last, column) for last in sorted(ends - {line.number})]
    yield from together


def _last_from(lines: list[Line], column: int) -> int:
    """The number of the last line before one that starts to the left of `column`."""
    end = next((n for n, line in enumerate(lines) if n and line.indent < column), len(lines))
    return lines[end - 1].number


def _columns(lines: list[Line], index: int) -> list[int]:
    line = lines[index]
    above = [*lines[max(0, index - 1) : index], *_parents(lines[:index])]
    columns = {0, *(column for each in above for column in (each.indent, each.inner))}
    columns |= {each.inner + _STEP for each in above[:1]}
    columns |= {each.indent - less for each in lines[index + 1 : index + 2] for less in (0, _STEP)}
    usual = {each.indent for each in lines if _are_alike(each, line)}
    return sorted(
        (column for column in columns if column >= 0 and column != line.indent),
        key=lambda column: (column not in usual, column % _STEP, abs(column - line.indent), column),
    )


def _are_alike(one: Line, other: Line) -> bool:
    return one is not other and (one.has_dash, one.key) == (other.has_dash, other.key)


def describe_move(text: YamlText, lines: list[Line], move: Move, rule: Rule) -> Diagnostic:
    line, shift = move.line, move.column - move.line.indent
    more = sum(line.number < each.number <= move.last for each in lines)
    subject = f"Lines {line.number + 1} to {move.last + 1} are" if more else "This line is"
    hint = (
        f"{'Add' if shift > 0 else 'Delete'} {counted(abs(shift), 'space')} at the start of "
        f"{'each, so that the first' if more else 'the line, so that it'} "
        f"starts in column {move.column + 1}."
    )
    key_end = (line.number, line.inner + len(line.key)) if line.key else None
    return diagnose(
        rule,
        text.span((line.number, line.indent), key_end),
        f"{subject} indented too {'little' if shift > 0 else 'far'}.",
        hint,
        *_sibling_label(text, lines, move),
    )


def _sibling_label(text: YamlText, lines: list[Line], move: Move) -> Iterator[Label]:
    """The key or dash above that the moved line will stand under."""
    for line in reversed(lines[: lines.index(move.line)]):
        if move.line.has_dash:
            is_sibling = line.has_dash and line.indent == move.column
        else:
            is_sibling = line.inner == move.column and bool(line.key) == bool(move.line.key)
        if is_sibling:
            start = line.number, move.column
            yield Label(text.span(start, (line.number, move.column + 1)), "line it up with this")
        if is_sibling or line.indent < move.column:
            return
