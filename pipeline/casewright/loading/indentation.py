"""Finding the line that is indented wrongly, by trying moves until the keys fit their entries.

A parser only notices where reading becomes impossible, which is often a later line, and it
cannot know which entry a key belongs to.
"""

import re
from collections.abc import Iterator
from functools import cache

from casewright.diagnostics import Diagnostic, KeyPath, Rule
from casewright.diagnostics.lints import DUPLICATE, SCHEMA, SYNTAX
from casewright.loading.shapes import Shape
from casewright.source.document import Ambiguity, Unreadable
from casewright.source.yaml_document import YamlDocument
from casewright.source.yaml_file import read_prepared
from casewright.source.yaml_indentation import (
    Line,
    Move,
    describe_move,
    is_in_block,
    lines_around,
    possible_moves,
)
from casewright.source.yaml_nodes import walk
from casewright.source.yaml_text import YamlText

_MOST_MOVES = 10
_MOST_SEARCHES_IN_VAIN = 3
_RULES = {rule.name: rule for rule in (SYNTAX, DUPLICATE)}


def read_realigned(text: YamlText, shape: Shape) -> YamlDocument:
    """Reads a file as if its lines stood right, with an error for each that does not.

    Raises Unreadable.
    """
    reading = _Reading(text, shape)
    errors: list[Diagnostic] = []
    in_vain: set[int] = set()
    while len(errors) < _MOST_MOVES and len(in_vain) < _MOST_SEARCHES_IN_VAIN:
        number = min(reading.mistakes.keys() - in_vain, default=None)
        if number is None:
            break
        lines = lines_around(text, number)
        move = _best_move(text, lines, number, shape)
        if move:
            moved = text.with_lines([move.applied(*each) for each in enumerate(text.lines)])
            after = _Reading(moved, shape)
            if after.improves_on(reading, number):
                errors.append(describe_move(text, lines, move, reading.mistakes[number]))
                text, reading = moved, after
                in_vain.clear()  # This mistake may have stood in the way of mending another.
                continue
        in_vain.add(number)
    if reading.document is None:
        raise Unreadable(*errors, *reading.refusals)
    reading.document.ambiguities += [Ambiguity(None, error) for error in errors]
    return reading.document


class _Reading:
    """A text as parsed, with the mistakes that wrong indentation can cause."""

    def __init__(self, text: YamlText, shape: Shape) -> None:
        self.document: YamlDocument | None = None
        self.refusals: tuple[Diagnostic, ...] = ()
        try:
            self.document = read_prepared(text)
            faults = [e.diagnostic for e in self.document.ambiguities if e.wrong == "always"]
        except Unreadable as unreadable:
            self.refusals = unreadable.diagnostics
            faults = list(self.refusals)
        # The rule that each line breaks, by its number from 0.
        self.mistakes: dict[int, Rule] = {}
        if self.document:
            for path in _misplaced(self.document.data, shape, (), _all_keys(shape)):
                self.mistakes[self.document.span(path, on_key=True).line - 1] = SCHEMA
        self.mistakes |= {
            each.line - 1: _RULES[each.rule] for each in faults if each.rule in _RULES
        }

    def improves_on(self, other: "_Reading", number: int) -> bool:
        if self.document is None and other.document is not None:
            return False
        return all(line > number or line in other.mistakes for line in self.mistakes) and (
            number not in self.mistakes
        )


def _misplaced(data: object, shape: Shape, path: KeyPath, known: set[str]) -> Iterator[KeyPath]:
    """The keys that belong to another entry, and the entries that stand for single values."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _misplaced(item, shape.item or shape, (*path, index), known)
    elif isinstance(data, dict):
        entry = shape.item or shape
        for key, value in data.items() if entry.form != "anything" else ():
            if key not in entry.fields:
                if key in known:
                    yield (*path, key)
            elif type(value) is not str:
                yield from _misplaced(value, entry.fields[key], (*path, key), known)


@cache
def _all_keys(shape: Shape) -> set[str]:
    fields = (shape.item or shape).fields
    return set(fields).union(*map(_all_keys, fields.values()))


def _best_move(text: YamlText, lines: list[Line], number: int, shape: Shape) -> Move | None:
    """The move that leaves the fewest mistakes among `lines`, and adds none."""

    def read(move: Move | None) -> _Reading:
        part = "".join(
            f"{move.applied(line.number, line.text) if move else line.text}\n" for line in lines
        )
        return _Reading(YamlText(text.file, part, part), shape)

    before = read(None)
    best, left = None, set(before.mistakes)
    for move in possible_moves(lines, number):
        if not left:
            break
        if not _may_move(move.line, lines, shape):
            continue
        after = read(move)
        if after.document and after.mistakes.keys() < left:
            index = lines.index(move.line)
            field = _field_on_line(after.document, shape, index, move.line)
            # A key that stands twice is a slip of indentation only if another entry needs it.
            is_repeat = before.mistakes.get(index) is DUPLICATE and len(before.mistakes) == 1
            if field and (field.required or not is_repeat) and _keeps_keys(after.document, lines):
                best, left = move, set(after.mistakes)
    return best


def _may_move(line: Line, lines: list[Line], shape: Shape) -> bool:
    """Misspelt keys and keys without a colon are other mistakes, and must not turn into text."""
    if line.has_dash or line.key:
        return line.has_dash or line.key in _all_keys(shape) or str(line.key).startswith("x-")
    first_word = re.split(r"[\s:]", line.text.strip(), maxsplit=1)[0]
    is_key = first_word in _all_keys(shape) or re.match(r" *[\w-]+:", line.text)
    return not is_key and is_in_block(lines, line)


def _field_on_line(document: YamlDocument, shape: Shape, index: int, line: Line) -> Shape | None:
    """The field that the line at `index` is read as, if its first key, dash or word fits one."""
    for path, key, node in walk(document.nodes.roots[0]):
        if line.key:
            is_here = key is not None and key.start[0] == index
        elif line.has_dash:
            is_here = key is None and node.start[0] == index and node.form != "list"
        else:
            is_here = node.style in ("|", ">") and node.start[0] < index <= node.end[0]
        if is_here:
            is_private = any(step == "notes" or str(step).startswith("x-") for step in path[:-1])
            return None if is_private else shape.at(shape.listed(path))
    return None


def _keeps_keys(document: YamlDocument, lines: list[Line]) -> bool:
    """Whether no block of text has swallowed a key that stands to the left of its words."""
    for _, _, node in walk(document.nodes.roots[0]):
        if node.style in ("|", ">"):
            body = lines[node.start[0] + 1 : node.end[0]]
            if any(line.key and line.indent <= lines[node.start[0]].inner for line in body):
                return False
    return True
