"""Adding, removing and moving the entries of a YAML list or mapping."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from casewright.edit.patches import Patch, patched
from casewright.edit.refusal import EditRefused
from casewright.edit.yaml_layout import Entry, Layout, count
from casewright.source.yaml_nodes import Node

_COMMA = re.compile(r"[ \t]*,")
_END_OF_OWN_LINE = re.compile(r"[ \t]*,?[ \t]*(?:#.*)?\n")


@dataclass
class Arrangement:
    """The entries that a list or mapping is to have."""

    # Each is the index of an old entry, or the text of a new one.
    order: list[int | str]
    moved: set[int]
    # The patches inside each old entry.
    inner: dict[int, list[Patch]]


class Entries:
    def __init__(self, layout: Layout, node: Node, wanted: Arrangement) -> None:
        self._layout, self._text, self._node, self._wanted = layout, layout.text, node, wanted
        self._entry = cache(lambda index: layout.entry(node, index))
        self._count = count(node)
        # For each entry that stays in place, those that arrive after it. Under -1 are the first.
        self._arriving: dict[int, list[int | str]] = {}
        staying = [-1]
        for item in wanted.order:
            if isinstance(item, int) and item not in wanted.moved:
                staying.append(item)
            else:
                self._arriving.setdefault(staying[-1], []).append(item)
        self._staying = set(staying[1:])
        self._first = min(self._staying, default=self._count)
        self._leaving = [index for index in range(self._count) if index not in self._staying]

    def patches(self) -> list[Patch]:
        inner = self._wanted.inner
        kept = [patch for index in inner if index in self._staying for patch in inner[index]]
        if not self._arriving and not self._leaving:
            return kept
        if not self._node.in_brackets:
            return [*kept, *self._by_lines()]
        if self._has_commented_lines():
            return [*kept, *self._last_comma(), *self._by_lines()]
        return [*kept, *self._by_commas()]

    def _top(self, index: int) -> int:
        entry = self._entry(index)
        if self._node.form == "mapping":  # A comment above a key is often about more than it.
            return self._layout.line_start(entry.start)
        return self._layout.top(entry, self._bottom(index - 1) if index else 0)

    def _bottom(self, index: int) -> int:
        return self._layout.bottom(self._entry(index))

    def _blank_above(self, index: int) -> str:
        """Returns the empty lines between an entry and the one before, if nothing else is there."""
        if not 0 < index < self._count:
            return ""
        gap = self._text[self._bottom(index - 1) : self._top(index)]
        return "" if gap.strip() else gap

    def _lines(self, item: int | str) -> str:
        indent = self._layout.indent(self._entry(0).start)
        if isinstance(item, str):
            return f"{indent}{item},\n" if self._node.in_brackets else item
        entry, patches = self._entry(item), self._wanted.inner.get(item, [])
        if self._lacks_comma(entry):
            patches = [*patches, Patch(entry.value_end, entry.value_end, ",")]
        if self._layout.starts_line(entry.start):
            return patched(self._text, patches, self._top(item), self._bottom(item))
        return indent + patched(self._text, patches, entry.start, self._bottom(item))

    def _by_lines(self) -> Iterator[Patch]:
        start = self._entry(0).start
        # The first entry may share its line with the dash of the item that holds it.
        shares_line = not self._layout.starts_line(start)
        for index, items in self._arriving.items():
            if index >= 0:
                gap = self._spacing(index)
                lines = "".join(gap + self._lines(item) for item in items)
                yield Patch(self._bottom(index), self._bottom(index), lines)
        first = [self._lines(item) for item in self._arriving.get(-1, ())]
        gap = self._spacing(0)
        lines = gap.join([*first, ""] if self._staying else first)
        if shares_line and (first or self._first):
            end = self._bottom(self._first - 1) if self._first else start
            if self._staying:
                lines += self._layout.indent(start)
                end = len(self._text) - len(self._text[end:].lstrip())
            yield Patch(start, end, lines.lstrip())
        elif first:
            yield Patch(self._top(0), self._top(0), lines)
        for index in self._leaving:
            if index > self._first:
                yield Patch(
                    self._top(index) - len(self._blank_above(index)), self._bottom(index), ""
                )
            elif not shares_line:
                end = self._bottom(index) + len(self._blank_above(index + 1))
                yield Patch(self._top(index), end, "")

    def _spacing(self, index: int) -> str:
        """New items are spaced like their neighbours."""
        is_list = self._node.form == "list"
        return self._blank_above(min(index + 1, self._count - 1)) if is_list else ""

    def _lacks_comma(self, entry: Entry) -> bool:
        return self._node.in_brackets and not _COMMA.match(self._text, entry.value_end)

    def _last_comma(self) -> Iterator[Patch]:
        last = self._entry(self._count - 1)
        if self._count - 1 in self._staying & self._arriving.keys() and self._lacks_comma(last):
            yield Patch(last.value_end, last.value_end, ",")

    def _has_commented_lines(self) -> bool:
        """Says whether each entry in the brackets has lines of its own, and some a comment."""
        start, end = self._layout.start(self._node), self._layout.end(self._node)
        if not self._count or not re.search(r"\s#", self._text[start:end]):
            return False
        entries = [self._entry(index) for index in range(self._count)]
        gaps = zip(
            [start, *(each.value_end for each in entries)],
            [*(each.start for each in entries), end],
            strict=True,
        )
        return any("#" in self._text[first:last] for first, last in gaps) and all(
            self._layout.starts_line(each.start)
            and _END_OF_OWN_LINE.match(self._text, each.value_end)
            for each in entries
        )

    def _words(self, item: int | str) -> str:
        if isinstance(item, str):
            return item
        entry = self._entry(item)
        return patched(self._text, self._wanted.inner.get(item, []), entry.start, entry.value_end)

    def _by_commas(self) -> Iterator[Patch]:
        first = [self._words(item) for item in self._arriving.get(-1, ())]
        if not self._count:
            inside = self._layout.start(self._node) + 1
            yield Patch(inside, inside, ", ".join(first))
            return
        start, last = self._entry(0).start, self._entry(self._count - 1)
        own_lines = self._layout.starts_line(last.start)
        comma = f",\n{self._layout.indent(last.start)}" if own_lines else ", "
        yield Patch(start, start, comma.join([*first, ""] if self._staying else first))
        for index, items in self._arriving.items():
            if index >= 0:
                end = self._entry(index).value_end
                yield Patch(end, end, "".join(comma + self._words(item) for item in items))
        for index in self._leaving:
            entry = self._entry(index)
            if index > self._first:
                gap = self._entry(index - 1).value_end, entry.start
            elif index + 1 < self._count:
                gap = entry.value_end, self._entry(index + 1).start
            else:
                gap = entry.value_end, self._layout.end(self._node) - 1
                gap = (entry.value_end, entry.value_end) if first else gap
            if "#" in self._text[gap[0] : gap[1]]:
                raise EditRefused(
                    "A comment inside these brackets would be lost. Move it out of them first."
                )
            yield Patch(min(gap[0], entry.start), max(gap[1], entry.value_end), "")
