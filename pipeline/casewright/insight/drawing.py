"""The shapes of a drawn graph: boxes with wrapped titles, curves, and labels that do not collide."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from casewright.insight.graph import Edge, Graph, Node
from casewright.insight.layout import Layout, Slot, lay_out
from casewright.insight.wording import one_line

NODE_WIDTH = 128
LINE_HEIGHT = 15
_GUTTER = 72
_MARGIN = 22
_MOST_LINES = 3
_FONT_SIZE = 12.5
_LABEL_SIZE = 10.5
_PADDING = 8

Point = tuple[float, float]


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


def draw(graph: Graph) -> Drawing:
    lines = {node.key: _wrapped(node) for node in graph.nodes}
    heights = {key: len(each) * LINE_HEIGHT + 2 * _PADDING for key, each in lines.items()}
    layout = lay_out(graph, heights)
    boxes = [
        Box(node, _left(slot), round(_MARGIN + slot.y - slot.height / 2), heights[key], lines[key])
        for node in graph.nodes
        for key, slot in [(node.key, layout.slots[node.key])]
    ]
    width = layout.columns * (NODE_WIDTH + _GUTTER) + _MARGIN - _GUTTER // 3
    return Drawing(width, round(layout.height) + 2 * _MARGIN, boxes, _curves(graph, layout))


def text_width(text: str, size: float = _FONT_SIZE) -> float:
    """A generous guess, as the font is the reader's."""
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
    lines, rest = [], one_line(node.title)[:200]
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
    return _MARGIN + slot.column * (NODE_WIDTH + _GUTTER)


def _ports(paths: Sequence[Sequence[Slot]]) -> dict[tuple[int, int], Point]:
    """Where each edge's two ends meet their boxes, spread out in the order that they leave."""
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
        reach = start[0] + min(_GUTTER * 0.8, 26 + abs(end[1] - start[1]) / 8)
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


def _label_spots(bends: Sequence[Sequence[Point]]) -> Iterator[Point]:
    for before, after in reversed(list(pairwise(bends))):
        yield (before[-1][0] + after[0][0]) / 2, after[0][1]
    for along in (0.5, 0.6, 0.4, 0.7, 0.3):
        rest = 1 - along
        weights = (rest**3, 3 * rest**2 * along, 3 * rest * along**2, along**3)
        pairs = list(zip(weights, bends[-1], strict=True))
        yield sum(w * point[0] for w, point in pairs), sum(w * point[1] for w, point in pairs)


def _curves(graph: Graph, layout: Layout) -> list[Curve]:
    ports = _ports(layout.paths)
    taken: dict[int, list[tuple[float, float, float]]] = defaultdict(list)

    def claim(spot: Point, half: float) -> bool:
        near = taken[round((spot[0] - _MARGIN - NODE_WIDTH / 2) * 2 / (NODE_WIDTH + _GUTTER))]
        if any(abs(spot[0] - x) < half + other and abs(spot[1] - y) < 12 for x, y, other in near):
            return False
        near.append((*spot, half))
        return True

    curves = []
    # The labels that matter most choose first, and their edges are drawn last, on top.
    for index, edge in sorted(
        enumerate(graph.edges), key=lambda each: (not each[1].on_route, each[1].style != "framed")
    ):
        slots = layout.paths[index]
        bends = _bends(slots, ports[index, 0], ports[index, 1])
        hidden = abs(slots[0].column - slots[1].column) > 1
        spots = list(_label_spots(bends))
        half = text_width(edge.label, _LABEL_SIZE) / 2 + 1
        free = (spot for spot in spots if edge.label and not hidden and claim(spot, half))
        found = next(free, None)
        x, y = found or spots[0]
        path = "L".join(
            "{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(*sum(bend, ()))
            for bend in bends
        )
        curves.append(Curve(edge, f"M{path}", (round(x), round(y)), found is None, hidden))
    return curves[::-1]
