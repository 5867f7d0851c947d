"""The views that a game may offer in the studio, besides the forms that every game gets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from casewright.diagnostics import KeyPath
from casewright.reports.graph import Edge, EdgeStyle, Graph, Node, NodeStyle


@dataclass(frozen=True)
class GridColumn:
    word: str
    # All that authors may have typed for that word.
    spellings: Sequence[str]
    title: str
    # How many entries should have it, if any number is asked for.
    goal: int | None
    # An SVG picture, of which only the outline counts.
    icon: str


@dataclass(frozen=True)
class GridView:
    """The entries of the list at `path`, against the words that each may list under `key`."""

    name: ClassVar[str] = "grid"

    path: KeyPath
    key: str
    columns: Sequence[GridColumn]


@dataclass(frozen=True)
class TableView:
    """A long list, with a column for each of these keys."""

    name: ClassVar[str] = "table"

    path: KeyPath
    keys: Sequence[str]


@dataclass(frozen=True)
class NewEntry:
    """An entry for the end of the list at `path`. The studio supplies the keys that it lacks."""

    path: KeyPath
    value: Mapping[str, object]


@dataclass(frozen=True)
class MoreText:
    """A paragraph for the end of the prose at `path`."""

    path: KeyPath
    text: str


@dataclass(frozen=True)
class Prompt:
    """Something that the writer is asked when drawing a line."""

    key: str
    label: str
    help: str = ""
    default: str = ""
    required: bool = False
    # The kinds of reference to offer, as for the fields of a form.
    kinds: Sequence[str] = ()


@dataclass(frozen=True)
class Spot:
    """What a box stands for."""

    # What authors write for it. Unlike a provisional number, this outlasts other changes.
    name: str
    # Its entry or, if it is named but not yet written, the entry to add.
    entry: KeyPath | NewEntry
    is_target: bool = True


@dataclass
class Sketch:
    """The graph of a case as it is typed, mistakes included."""

    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    roots: list[str] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)

    def add(self, key: str, spot: Spot, title: str, style: NodeStyle, tag: str = "") -> str:
        """Returns the key of the new box, which gains a prime if a duplicate has taken it."""
        twins = 0
        while key + "′" * twins in self.spots:
            twins += 1
        key += "′" * twins
        self.nodes.append(Node(key, title, style, tag))
        self.spots[key] = spot
        if style in ("given", "offered"):
            self.roots.append(key)
        return key

    def graph(self) -> Graph:
        edges = (edge for edge in dict.fromkeys(self.edges) if edge.source != edge.target)
        return Graph(self.nodes, list(edges), self.roots, {})


class GraphView(ABC):
    """What leads to what, as a place to draw further lines."""

    name: ClassVar[str] = "graph"
    legend: ClassVar[Mapping[NodeStyle | EdgeStyle, str]]

    @abstractmethod
    def sketch(self) -> Sketch: ...

    def unwritten(self) -> Sequence[Spot]:
        """What the case names but does not have, whether it gets a box or not."""
        return [spot for spot in self.sketch().spots.values() if isinstance(spot.entry, NewEntry)]

    @abstractmethod
    def lines(self) -> Mapping[str, Sequence[Prompt]]:
        """The kinds of line that can be drawn, by their nouns. The first is the usual one."""

    @abstractmethod
    def new_kinds(self) -> Mapping[str, Sequence[Prompt]]:
        """The kinds of entry that a line may bring into being, by their nouns."""

    @abstractmethod
    def new_spot(self, noun: str, answers: Mapping[str, str]) -> Spot:
        """Raises CasewrightError if the answers make no such entry."""

    @abstractmethod
    def line(
        self, noun: str, source: KeyPath, target: Spot, answers: Mapping[str, str]
    ) -> NewEntry | MoreText:
        """What must be written so that the entry at `source` leads to `target`."""


View = GraphView | GridView | TableView
