"""Where the values and entries of a YAML file begin and end, as offsets in the typed text."""

import re
from dataclasses import dataclass

from casewright.edit.patches import ended, line_starts
from casewright.source.yaml_nodes import Node
from casewright.source.yaml_text import Position, YamlText

_PROPERTIES = re.compile(r"(?:(?:&[\w-]+|!!\w+)(?:[ \t]+|$))*", re.M)
_COLON = re.compile(r"[^\S\n]*:")
_DASH = re.compile(r"(?:\s++|#.*+|&[\w-]+|!!\w+|,)*+")
_COMMENT = re.compile(r"(?:[ \t]*\n)*+([ \t]*)#.*\n")


@dataclass(frozen=True)
class Entry:
    """A key with its value, or an item with its dash."""

    start: int
    # Just past the colon or the dash.
    lead: int
    value_start: int
    value_end: int


class Layout:
    def __init__(self, source: YamlText) -> None:
        self._source = source
        self.text = ended(source.typed)
        self._starts = line_starts(self.text)

    def offset(self, position: Position) -> int:
        line, column = position
        source = self._source
        if line >= len(self._starts) - 1:
            return len(self.text)
        if len(source.lines[line]) != len(source.typed_lines[line]):
            column = source.span(position).column - 1
        return self._starts[line] + column

    def start(self, node: Node) -> int:
        """Returns where a value starts, past its anchor."""
        start = self.offset(node.start)
        if is_block(node):
            return self.entry(node, 0).start
        properties = _PROPERTIES.match(self._source.parsed, self._source.offset(node.start))
        return start + len(properties[0]) if properties else start

    def end(self, node: Node) -> int:
        """Returns where a value's last visible character ends."""
        if is_block(node):
            return self.entry(node, count(node) - 1).value_end
        line, column = node.end
        end = self.offset((line, column - 1)) + 1 if column else self.offset(node.end)
        start = self.offset(node.start)
        return start + len(self.text[start:end].rstrip())

    def entry(self, holder: Node, index: int) -> Entry:
        if holder.form == "mapping":
            key, value = holder.children[2 * index : 2 * index + 2]
            start, lead = self.offset(key.start), self.end(key)
            colon = _COLON.match(self.text, lead)
            lead = colon.end() if colon else lead
        elif holder.in_brackets:
            value = holder.children[index]
            start = lead = self.offset(value.start)
        else:
            value = holder.children[index]
            start = self._dash(holder, index)
            lead = start + 1
        if value.is_empty and not value.anchor:
            return Entry(start, lead, lead, lead)
        return Entry(start, lead, self.start(value), self.end(value))

    def _dash(self, holder: Node, index: int) -> int:
        item = holder.children[index]
        if item.is_empty or not self._source.lines[item.start[0]][: item.start[1]].strip():
            # The dash is not just before the item, so it is the first sign after the last item.
            last = self.entry(holder, index - 1).value_end if index else self.offset(holder.start)
            gap = _DASH.match(self.text, last)
            return gap.end() if gap else last
        start = self.offset(item.start)
        line = self.line_start(start)
        return line + len(self.text[line:start].rstrip()) - 1

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def starts_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def indent(self, offset: int) -> str:
        """Returns the spaces that line up with an offset."""
        return re.sub(r"[^\t]", " ", self.text[self.line_start(offset) : offset])

    def bottom(self, entry: Entry) -> int:
        """Returns the end of an entry's lines, with the comments that are indented below it."""
        end, depth = self.line_end(entry.value_end) + 1, len(self.indent(entry.start))
        while (comment := _COMMENT.match(self.text, end)) and len(comment[1]) > depth:
            end = comment.end()
        return end

    def top(self, entry: Entry, limit: int) -> int:
        """Returns the start of an entry's lines, with the comments just above it."""
        top = self.line_start(entry.start)
        while top > limit and self.text[self.line_start(top - 1) : top].lstrip()[:1] == "#":
            top = self.line_start(top - 1)
        # Comments at the very top are about the file.
        return top or self.line_start(entry.start)


def is_block(node: Node) -> bool:
    return node.form in ("mapping", "list") and not node.in_brackets


def count(node: Node) -> int:
    return len(node.children) // (2 if node.form == "mapping" else 1)
