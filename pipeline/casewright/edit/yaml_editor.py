"""The patches that make a tree of changes in a YAML file."""

import re
from dataclasses import dataclass
from typing import Any

from casewright.edit.changes import Change, New, as_list, refined, same
from casewright.edit.patches import Patch, finished, patched
from casewright.edit.refusal import EditRefused
from casewright.edit.yaml_entries import Arrangement, Entries
from casewright.edit.yaml_layout import Entry, Layout, count, is_block
from casewright.edit.yaml_values import STEP, Style
from casewright.edit.yaml_words import reads_as, reworded
from casewright.source.yaml_document import YamlDocument
from casewright.source.yaml_nodes import Node

_BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")


@dataclass(frozen=True)
class Slot:
    """The place of a value in the list or mapping that holds it."""

    holder: Node
    index: int

    @property
    def is_item(self) -> bool:
        return self.holder.form == "list"


class YamlEditor:
    def __init__(self, document: YamlDocument, blocks: bool = True) -> None:
        self._document = document
        self._layout = Layout(document.text)
        self._text = self._layout.text
        self._style = Style(document.text.file.suffix.lower() == ".json", blocks)
        # The new value of each node that has changed so far, by its identity.
        self._changed: dict[int, Any] = {}
        # The anchors whose values are changed, and so may change in other places too.
        self.anchors: list[Node] = []

    def patches(self, change: Change) -> list[Patch]:
        root = self._document.nodes.roots[0]
        found = self._value(root, None, self._document.data, change)
        return finished(self._document.text.typed, found)

    def _value(self, node: Node, slot: Slot | None, old: Any, change: Change) -> list[Patch]:
        new = change.applied(old)
        if self._is_done(node.target, new) or same(old, new):
            return []
        if node.form == "alias":
            if (change.below or change.arrivals) and not isinstance(old, str):
                raise self._shared(node.target)
            return self._replace(node, slot, new)
        self._changed[id(node)] = new
        if node.repeated:
            self.anchors.append(node)
        change = refined(old, change)
        if isinstance(new, str) and node.form == "scalar" and slot:
            if change.over_remark:
                return self._over_remark(slot, new)
            return self._reword(node, slot, old, new) or self._replace(node, slot, new)
        if node.form == "list" and isinstance(new, list) and not change.new:
            if node.in_brackets and not old and slot and not slot.holder.in_brackets:
                return self._replace(node, slot, new)
            if new or node.in_brackets:
                return self._list(node, old, change)
        elif node.form == "mapping" and change.is_of_list and not change.rearranges:
            if not isinstance(new, list):
                return self._value(node, slot, old, self._again(node, change.below[0]))
        elif node.form == "mapping" and change.is_of_list:
            if is_block(node) and 0 in change.order(1):
                return self._as_list(node, slot, old, change)
        elif node.form == "mapping" and isinstance(new, dict) and not change.new:
            has_braces = self._text[self._layout.start(node)] == "{"
            if has_braces if node.in_brackets else new:
                return self._mapping(node, old, change)
        return self._replace(node, slot, new)

    def _is_done(self, node: Node, new: Any) -> bool:
        """An alias needs no change of its own if what it repeats has changed in the same way."""
        return id(node) in self._changed and same(self._changed[id(node)], new)

    def _again(self, node: Node, change: Change) -> Change:
        """Forgets a node, so that it can be visited as the one item of the list it stands for."""
        del self._changed[id(node)]
        return change

    def _shared(self, node: Node) -> EditRefused:
        return EditRefused(
            f"This value is repeated from line {node.start[0] + 1} with `*`, so it cannot be "
            "changed in one place alone. Write it out here first."
        )

    def _list(self, node: Node, old: list[Any], change: Change) -> list[Patch]:
        inner = {
            int(index): self._value(
                node.children[int(index)], Slot(node, int(index)), old[int(index)], each
            )
            for index, each in sorted(change.below.items())
            if not each.removed
        }
        if not change.rearranges:
            return [patch for patches in inner.values() for patch in patches]
        order = change.order(len(old))
        items = [self._item(node, each.value) if isinstance(each, New) else each for each in order]
        return Entries(self._layout, node, Arrangement(items, change.moved, inner)).patches()

    def _item(self, holder: Node, value: Any) -> str:
        if holder.in_brackets:
            return self._style.inline(value, True)
        indent = self._layout.indent(self._layout.start(holder))
        if all(each.in_brackets for each in holder.children) and "\\n" not in repr(value):
            return f"{indent}- {self._style.inline(value, False)}\n"
        return self._style.item(value, indent)

    def _as_list(self, node: Node, slot: Slot | None, old: Any, change: Change) -> list[Patch]:
        """Puts a dash before a mapping that stood for a list of one, and adds the other items."""
        inner = self._value(node, slot, old, self._again(node, change.below.get(0, Change())))
        start = self._layout.start(node)
        end = self._layout.bottom(self._layout.entry(node, count(node) - 1))
        indent = self._layout.indent(start)
        own = re.sub(r"\n(?=.)", f"\n{STEP}", patched(self._text, inner, start, end))
        lines = "".join(
            self._style.item(each.value, indent) if isinstance(each, New) else f"{indent}- {own}"
            for each in change.order(len(as_list(old)))
        )
        return [Patch(start, end, lines.lstrip())]

    def _mapping(self, node: Node, old: dict[str, Any], change: Change) -> list[Patch]:
        names = [key.target.text for key, _ in node.pairs()]
        order: list[int | str] = []
        places: list[str] = []
        inner: dict[int, list[Patch]] = {}
        for index, (key, value) in enumerate(node.pairs()):
            name = names[index]
            each = change.below.get(name)
            if each and each.removed:
                continue
            order.append(index)
            places.append(name)
            if each and names.index(name) == index:
                inner[index] = self._value(value, Slot(node, index), old.get(name), each)
                if each.renamed:
                    span = self._layout.start(key), self._layout.end(key)
                    inner[index].append(Patch(*span, self._style.key(each.renamed)))
        for step, each in change.below.items():
            name = str(step)
            if name in names:
                continue
            merged = node.lookup(name)
            if merged and (each.removed or each.renamed):
                if not self._changes_with(node, name):
                    raise self._shared(merged[1])
                continue
            new = None if each.removed else each.applied(old.get(name))
            if (
                new is None
                or same(new, old.get(name))
                or (merged and self._is_done(merged[1], new))
            ):
                continue
            place = places.index(each.after) + 1 if each.after in places else len(places)
            order.insert(place, self._pair(node, name, new))
            places.insert(place, name)
        return Entries(self._layout, node, Arrangement(order, set(), inner)).patches()

    def _changes_with(self, node: Node, name: str) -> bool:
        """Says whether a merged key has been taken out of the mapping that it comes from."""
        return any(
            anchor.lookup(name) == node.lookup(name) and name not in self._changed[id(anchor)]
            for anchor in self.anchors
        )

    def _pair(self, holder: Node, name: str, value: Any) -> str:
        if holder.in_brackets:
            return f"{self._style.key(name)}: {self._style.inline(value, True)}"
        return self._style.pair(name, value, self._layout.indent(self._layout.start(holder)))

    def _reword(self, node: Node, slot: Slot, old: Any, new: str) -> list[Patch] | None:
        entry = self._layout.entry(slot.holder, slot.index)
        start, typed = entry.value_start, self._text[entry.value_start : entry.value_end]
        # Line breaks are easier to read in a block than in a text that was on one line.
        gains_lines = "\n" in new and "\n" not in typed and "\n" not in (old or "")
        if not old or gains_lines or (self._style.is_json and not node.style):
            return None
        indent = self._layout.indent(entry.start)
        patches = reworded(typed, node.style, old, new, indent + STEP)
        if slot.holder.in_brackets:
            around = ("[", "]\n") if slot.is_item else ("{key: ", "}\n")
        else:
            around = (f"{indent}{'-' if slot.is_item else 'key:'} ", "\n")
        if not patches or not reads_as(typed, patches, new, around):
            return None
        return [Patch(start + each.start, start + each.end, each.text) for each in patches]

    def _over_remark(self, slot: Slot, new: str) -> list[Patch]:
        entry = self._layout.entry(slot.holder, slot.index)
        end = self._layout.line_end(entry.value_end)
        text = self._style.inline(new, slot.holder.in_brackets)
        return [Patch(entry.value_start, end, self._gap(entry, entry.value_start) + text)]

    def _gap(self, entry: Entry, start: int) -> str:
        """Returns the space that a value at `start` lacks after its colon or dash."""
        return " " if entry.start < entry.lead == start else ""

    def _replace(self, node: Node, slot: Slot | None, new: Any) -> list[Patch]:
        """Writes a value anew, and keeps the comment on its first line."""
        layout = self._layout
        if slot is None:
            return [Patch(layout.start(node), layout.end(node), self._style.inline(new, False))]
        entry = layout.entry(slot.holder, slot.index)
        start, end = entry.value_start, entry.value_end
        if slot.holder.in_brackets:
            colon = "" if slot.is_item or self._text[entry.lead - 1] == ":" else ":"
            text = colon + self._gap(entry, start) + self._style.inline(new, True)
            return [Patch(start, end, text)]
        head, body = self._style.block(new, layout.indent(entry.start), slot.is_item)
        last = layout.line_end(end)
        if layout.starts_line(start) and start > entry.lead:
            anchor = re.compile(r"(?:[ \t]+&[\w-]+)?").match(self._text, entry.lead)
            start = end = anchor.end() if anchor else entry.lead
            head = f" {head}"
        elif header := node.style in ("|", ">") and _BLOCK_HEADER.match(self._text, start):
            end = header.end()
        else:
            end = last if is_block(node) else end
            head = self._gap(entry, start) + head
        if not head.strip():
            line = layout.line_start(start)
            start, head = line + len(self._text[line:start].rstrip()), ""
        return [Patch(start, end, head), Patch(layout.line_end(end), last, body)]
