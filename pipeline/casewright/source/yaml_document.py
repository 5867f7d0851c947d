"""A parsed YAML file, and the positions of its values."""

import re
from functools import cached_property

from casewright.diagnostics import KeyPath, Span
from casewright.source.alignment import locate
from casewright.source.document import Ambiguity, Excerpt
from casewright.source.masks import unmask
from casewright.source.yaml_data import Built, DataBuilder
from casewright.source.yaml_events import Parser
from casewright.source.yaml_nodes import Node, NodeTree, find
from casewright.source.yaml_text import Position, YamlText


class YamlDocument:
    def __init__(self, text: YamlText, parser: Parser) -> None:
        self.text = text
        self._parser = parser
        self.built: Built = DataBuilder(text).build(parser(text.parsed))
        self.ambiguities: list[Ambiguity] = []

    @property
    def data(self) -> object:
        return self.built.data

    @cached_property
    def nodes(self) -> NodeTree:
        return NodeTree(self._parser(self.text.parsed))

    def span(self, path: KeyPath, on_key: bool = False, part: Excerpt | None = None) -> Span:
        root = self.nodes.root_for(path)
        if root is None:
            return self.text.span((0, 0))
        key, node, found = find(root, path)
        if found and part and not on_key and node.target.form == "scalar":
            return self.text.span(*self._inside(node.target, part))
        if found and part and node.form == "list" and node.in_brackets:  # A lone [[link]].
            return self.text.span(node.start, node.end)
        spreads = node.form in ("mapping", "list") and not node.in_brackets
        if key and ((on_key and found) or node.is_empty or spreads):
            return self.text.span(key.start, key.end)
        if spreads or node.start[0] != node.end[0]:
            return self.text.span(node.start)
        return self.text.span(node.start, node.end)

    def typed(self, path: KeyPath) -> str | None:
        """The characters typed for a value that stands in brackets on one line."""
        _, node, found = find(self.nodes.root_for(path) or self.nodes.roots[0], path)
        node = node.target
        if not found or not node.in_brackets or node.start[0] != node.end[0]:
            return None
        return unmask(self.text.between(node.start, node.end))

    def lines_typed(self, path: KeyPath) -> list[str]:
        """Returns the parts of a single value, one for each line of the file."""
        _, node, _ = find(self.nodes.root_for(path) or self.nodes.roots[0], path)
        node = node.target
        return self.text.between(node.start, node.end).split("\n")[node.style in ("|", ">") :]

    def _inside(self, node: Node, part: Excerpt) -> tuple[Position, Position]:
        typed = self.text.between(node.start, node.end)
        opening = re.match(r"(?:(?:&|!!)\S+\s+)*", typed)
        skipped = opening.end() if opening else 0
        if node.style in ("|", ">"):
            skipped = typed.find("\n", skipped) + 1
        elif node.style:
            skipped += 1

        def position(offset: int) -> Position:
            before = typed[: skipped + offset]
            lines = before.count("\n")
            column = len(before.rpartition("\n")[2])
            return node.start[0] + lines, column if lines else node.start[1] + column

        start, end = locate(part, typed[skipped:], node.style)
        return position(start), position(end)
