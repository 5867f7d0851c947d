"""The shapes of a drawn graph: boxes with wrapped titles, curves and their labels."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, product

from casewright.reports.graph import Edge, Graph, Node
from casewright.reports.layout import Layout, Slot, lay_out
from casewright.reports.wording import one_line

NODE_WIDTH = 124
LINE_HEIGHT = 15
_GUTTER = 48
_GUTTER_WITH_LABELS = 78
_MARGIN = 22
# A window of 1280 px shows a drawing this wide with its titles at 11 px.
PAGE_WIDTH = 1410
# How far an edge within one column swings out.
_LOOP = 46
_MOST_LINES = 3
_FONT_SIZE = 12.5
_LABEL_SIZE = 10.5
_PADDING = 8
_SQUARE = 5

Point = tuple[float, float]
Square = tuple[int, int]


@dataclass(frozen=True)
class Box:
    node: Node
    x: int
    y: int
    height: int
    # The first line follows the node's key.
    lines: Sequence[str]


@dataclass(frozen=True)
class Curve:
    edge: Edge
    path: str
    label: Sequence[str]
    label_at: tuple[int, int]
    # These show only while one of the edge's ends is picked.
    label_hidden: bool
    hidden: bool


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    boxes: Sequence[Box]
    curves: Sequence[Curve]


def draw(graph: Graph, widest: int | None = None) -> Drawing:
    """A graph that would be wider than `widest` grows downwards instead."""
    lines = {node.key: _wrapped(node) for node in graph.nodes}
    heights = {key: len(each) * LINE_HEIGHT + 2 * _PADDING for key, each in lines.items()}
    gutter = _GUTTER_WITH_LABELS if any(edge.label for edge in graph.edges) else _GUTTER
    pitch, edging = NODE_WIDTH + gutter, 2 * _MARGIN + _LOOP // 2 - gutter
    layout = lay_out(graph, heights, pitch, widest and (widest - edging) // pitch)
    boxes = [
        Box(node, _left(slot), round(_MARGIN + slot.y - slot.height / 2), heights[key], lines[key])
        for node in graph.nodes
        for key, slot in [(node.key, layout.slots[node.key])]
    ]
    width = layout.columns * pitch + edging
    return Drawing(width, round(layout.height) + 2 * _MARGIN, boxes, _curves(graph, layout))


def text_width(text: str, size: float = _FONT_SIZE) -> float:
    """Estimates the width generously, since the reader's browser chooses the font."""
    return size * sum(map(_em_width, text))


def _em_width(sign: str) -> float:
    if sign in " iljtfr.,:;!'’|()-":
        return 0.33
    if sign in "mwMWжшщюыфЖШЩЮЫФМ…@%" or unicodedata.east_asian_width(sign) in "WF":
        return 0.87 if sign < "\u2e80" else 1.05
    return 0.7 if sign.isupper() else 0.58


def _wrapped(node: Node) -> list[str]:
    full = NODE_WIDTH - 2 * _PADDING
    room = full - text_width(node.key) * 1.1 - 5
    lines, rest = list[str](), one_line(node.title)[:200]
    while True:
        if text_width(rest) <= room:
            return [*lines, rest]
        last = len(lines) == _MOST_LINES - 1
        fits = 0
        while text_width(rest[: fits + 1] + "…" * last) <= room:
            fits += 1
        if last:
            return [*lines, rest[:fits].rstrip() + "…"]
        cut = max(rest.rfind(" ", 0, fits + 1), rest.rfind("-", 0, fits) + 1)
        if cut == 0 and lines:
            cut = fits
        lines.append(rest[:cut])
        rest, room = rest[cut:].lstrip(), full


def _left(slot: Slot) -> int:
    return _MARGIN + slot.x


def _ports(paths: Sequence[Sequence[Slot]]) -> dict[tuple[int, int], Point]:
    """Finds where each edge meets its two boxes, spread out in the order of the edges."""
    sides: dict[tuple[Slot, bool], list[tuple[float, int, int]]] = defaultdict(list)
    for index, path in enumerate(paths):
        for end, (slot, other) in enumerate(((path[0], path[1]), (path[-1], path[-2]))):
            sides[slot, other.column >= slot.column].append((other.y, index, end))
    ports = {}
    for (slot, on_right), ends in sides.items():
        pitch = min(9, (slot.height - 10) / len(ends))
        for place, (_, index, end) in enumerate(sorted(ends)):
            y = _MARGIN + slot.y + (place - (len(ends) - 1) / 2) * pitch
            ports[index, end] = (float(_left(slot) + NODE_WIDTH * on_right), y)
    return ports


def _bends(path: Sequence[Slot], start: Point, end: Point) -> list[list[Point]]:
    """The edge's Bézier curves, one for each gutter. Straight lanes join them."""
    if path[0].column == path[-1].column:
        reach = start[0] + min(_LOOP, 26 + abs(end[1] - start[1]) / 8)
        return [[start, (reach, start[1]), (reach, end[1]), (end[0] + 7, end[1])]]
    way = 1 if path[0].column < path[-1].column else -1
    points = [start]
    for lane in path[1:-1]:
        sides = [float(_left(lane)), float(_left(lane) + NODE_WIDTH)]
        points += [(x, _MARGIN + lane.y) for x in sides[::way]]
    # The arrowhead takes the last few pixels.
    points.append((end[0] - 7 * way, end[1]))
    return [
        [one, ((one[0] + other[0]) / 2, one[1]), ((one[0] + other[0]) / 2, other[1]), other]
        for one, other in zip(points[::2], points[1::2], strict=True)
    ]


def _drop(upper: Slot, lower: Slot) -> list[list[Point]]:
    """A straight edge to the box just below."""
    x = _left(upper) + NODE_WIDTH / 3
    start = (x, _MARGIN + upper.y + upper.height / 2)
    end = (x, _MARGIN + lower.y - lower.height / 2 - 7)
    return [[start, start, (x, end[1] - 1), end]]


def _point(bend: Sequence[Point], along: float) -> Point:
    rest = 1 - along
    pairs = list(
        zip((rest**3, 3 * rest**2 * along, 3 * rest * along**2, along**3), bend, strict=True)
    )
    return sum(w * point[0] for w, point in pairs), sum(w * point[1] for w, point in pairs)


def _label_spots(bends: Sequence[Sequence[Point]]) -> list[Point]:
    """Lists the places for an edge's label, best first."""
    lanes = [((one[-1][0] + other[0][0]) / 2, other[0][1]) for one, other in pairwise(bends)]
    return lanes[::-1] + [_point(bends[-1], along) for along in (0.5, 0.6, 0.4, 0.68, 0.32)]


class _Labels:
    """Finds each label a place that is free of other labels, and crossed by few other edges."""

    def __init__(self, edges: Sequence[Sequence[Sequence[Point]]]) -> None:
        self._edges: dict[Square, set[int]] = defaultdict(set)
        self._taken: set[Square] = set()
        for index, bends in enumerate(edges):
            for bend in bends:
                count = min(40, 8 + int(abs(bend[0][1] - bend[-1][1]) / 8))
                for step in range(count):
                    x, y = _point(bend, step / count)
                    self._edges[int(x // _SQUARE), int(y // _SQUARE)].add(index)

    def place(self, edge: int, lines: Sequence[str], spots: Sequence[Point]) -> Point | None:
        half, rise = max(text_width(line, _LABEL_SIZE) for line in lines) / 2, 5 * len(lines)
        free = {}
        for x, y in spots:
            across = range(int((x - half) // _SQUARE), int((x + half) // _SQUARE) + 1)
            down = range(int((y - rise) // _SQUARE), int((y + rise) // _SQUARE) + 1)
            if self._taken.isdisjoint(squares := list(product(across, down))):
                free[x, y] = squares

        def crowd(spot: Point) -> int:
            return len({edge}.union(*(self._edges.get(square, ()) for square in free[spot])))

        best = min(free, key=crowd, default=None)
        self._taken.update(free[best] if best else ())
        return best


def _curves(graph: Graph, layout: Layout) -> list[Curve]:
    ports = _ports(layout.paths)
    shapes = [_bends(path, ports[at, 0], ports[at, 1]) for at, path in enumerate(layout.paths)]
    for at, (source, *_, target) in enumerate(layout.paths):
        if target.under is source and target.rank == source.rank + 1 and not graph.edges[at].label:
            shapes[at] = _drop(source, target)
    # An edge that got no lanes would run through boxes.
    hidden = [abs(path[0].column - path[1].column) > 1 for path in layout.paths]
    labels = _Labels([[] if gone else bends for bends, gone in zip(shapes, hidden, strict=True)])
    curves = []
    # The labels that matter most choose first, and their edges are drawn last, on top.
    for index, edge in sorted(
        enumerate(graph.edges), key=lambda each: (not each[1].on_route, each[1].style != "framed")
    ):
        lines = edge.label.split(", ") if edge.label else []
        spots = _label_spots(shapes[index])
        found = labels.place(index, lines, spots) if lines and not hidden[index] else None
        x, y = found or spots[0]
        path = "L".join(
            "{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(*chain(*bend))
            for bend in shapes[index]
        )
        label_hidden = bool(lines) and not found
        curves.append(
            Curve(edge, f"M{path}", lines, (round(x), round(y)), label_hidden, hidden[index])
        )
    return curves[::-1]
