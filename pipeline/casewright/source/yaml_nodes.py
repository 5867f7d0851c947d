"""Where each value of a YAML file stands. Built only when there is something to report."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    CollectionStartEvent,
    MappingStartEvent,
    ScalarEvent,
)

from casewright.diagnostics import KeyPath
from casewright.source.masks import unmask
from casewright.source.yaml_data import MERGE
from casewright.source.yaml_text import Position


@dataclass(slots=True)
class Node:
    form: Literal["scalar", "mapping", "list", "alias"]
    start: Position
    end: Position
    # A scalar's text and style: "" for plain, else its quote or block sign.
    text: str = ""
    style: str = ""
    in_brackets: bool = False
    anchor: str | None = None
    repeated: bool = False
    # A list's items, a mapping's keys and values in turn, or what an alias repeats.
    children: list["Node"] = field(default_factory=list)
    by_name: dict[str, tuple["Node", "Node"]] | None = None

    @property
    def target(self) -> "Node":
        return self.children[0] if self.form == "alias" else self

    @property
    def is_empty(self) -> bool:
        return self.form == "scalar" and not self.text and not self.style

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        return zip(self.children[::2], self.children[1::2], strict=True)

    def lookup(self, name: str) -> tuple["Node", "Node"] | None:
        """The key and the value of this name, in this mapping or in one merged into it."""
        if self.form != "mapping":
            return None
        if self.by_name is None:
            self.by_name = {pair[0].target.text: pair for pair in reversed(list(self.pairs()))}
        if name in self.by_name or MERGE not in self.by_name:
            return self.by_name.get(name)
        merged = _merged(self.by_name[MERGE][1])
        return next(filter(None, (other.target.lookup(name) for other in merged)), None)


class NodeTree:
    """Parses only as far as it is asked to, since `kind` is wanted of every clean file too."""

    def __init__(self, events: Iterable[Any]) -> None:
        self._stream = Node("list", (0, 0), (0, 0))
        self._growth = _grow(events, self._stream)
        self._top: dict[str, Node] = {}

    @property
    def roots(self) -> list[Node]:
        """The top node of each document that is not empty."""
        self._grow_to(None)
        return [node for node in self._stream.children if not node.is_empty]

    def root_for(self, path: KeyPath) -> Node | None:
        """A top node that is complete along this path."""
        if path and self._grow_to(path[0]):
            return self._top[str(path[0])]
        return next(iter(self.roots), None)

    def _grow_to(self, name: object) -> bool:
        while name not in self._top and (pair := next(self._growth, None)):
            key, value = pair
            self._top.setdefault(key.text, Node("mapping", key.start, value.end, children=pair))
        return name in self._top


def _grow(events: Iterable[Any], stream: Node) -> Iterator[list[Node]]:
    """Fills `stream`, and pauses with each key and value of the first document's top level."""
    open_nodes = [stream]
    anchors: dict[str, Node] = {}
    for event in events:
        start = event.start_mark.line, event.start_mark.column
        end = event.end_mark.line, event.end_mark.column
        if isinstance(event, ScalarEvent):
            text = event.value if event.value.isascii() else unmask(event.value)
            node = Node("scalar", start, end, text, event.style or "", anchor=event.anchor)
        elif isinstance(event, CollectionStartEvent):
            form: Any = "mapping" if isinstance(event, MappingStartEvent) else "list"
            brackets = bool(event.flow_style)
            open_nodes.append(Node(form, start, end, in_brackets=brackets, anchor=event.anchor))
            continue
        elif isinstance(event, CollectionEndEvent):
            node = open_nodes.pop()
            node.end = end
        elif isinstance(event, AliasEvent):
            anchors[event.anchor].repeated = True
            node = Node("alias", start, end, children=[anchors[event.anchor]])
        else:
            continue
        if node.anchor:
            anchors[node.anchor] = node
        open_nodes[-1].children.append(node)
        if len(open_nodes) == 2 and not stream.children:
            top = open_nodes[1]
            if top.form == "mapping" and len(top.children) % 2 == 0:
                yield top.children[-2:]


def find(root: Node, path: KeyPath) -> tuple[Node | None, Node, bool]:
    """The key and the value at a path or its nearest ancestor, and whether it was all there."""
    key, node = None, root
    for step in path:
        inner = node.target
        if isinstance(step, str):
            pair = inner.lookup(step)
            if pair is None:
                return key, node, False
            key, node = pair
        elif inner.form == "list" and 0 <= step < len(inner.children):
            key, node = None, inner.children[step]
        elif inner.form == "list" or step != 0:  # One value stands for a list of one.
            return key, node, False
    return key, node, True


def walk(
    node: Node, path: KeyPath = (), key: Node | None = None
) -> Iterator[tuple[KeyPath, Node | None, Node]]:
    """Each value with its path and its key, again wherever an alias or a merge repeats it."""
    key, node = (None, node.target) if node.form == "alias" else (key, node)
    yield path, key, node
    if node.form == "mapping":
        for name, value in node.pairs():
            if name.text == MERGE:
                for other in _merged(value):
                    yield from walk(other, path)
            else:
                yield from walk(value, (*path, name.target.text), name)
    elif node.form == "list":
        for index, item in enumerate(node.children):
            yield from walk(item, (*path, index))


def _merged(value: Node) -> list[Node]:
    return value.target.children if value.target.form == "list" else [value]
