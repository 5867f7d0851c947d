"""Finds text that did not fit. WeasyPrint itself lets it spill, or drops it, without a word."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import Page
from weasyprint.formatting_structure import boxes

from casewright.printing.rendered import Problem

Box = Any

# CSS pixels that a box may stick out, since a hyphen or a comma can.
_SLACK = 1.5


@dataclass
class _Frame:
    """An area that must hold all the text inside it."""

    left: float
    top: float
    right: float
    bottom: float
    box: Box = None
    excess: float = 0
    lines: list[tuple[int | None, Box, Box]] = field(default_factory=list)


class Fit:
    """What one layout printed, and what did not fit."""

    def __init__(self, root: Element, pages: list[Page], height: float | None) -> None:
        # No public API tells where text went, so both backends read the tree of boxes.
        self.pages: list[Box] = [page._page_box for page in pages]
        self.printed: dict[int | None, list[str]] = defaultdict(list)
        self.images: dict[Element, Box] = {}
        self._written = marked_texts(root)
        self._frames: list[_Frame] = []
        self._too_wide: dict[int | None, str] = {}
        self._aligned: list[tuple[Box, _Frame]] = []
        # The share of its type size at which the worst frame would about fit.
        self.scale = 1.0
        for page in self.pages:
            whole = _Frame(0, 0, page.margin_width(), height or page.margin_height())
            self._frames.append(whole)
            self._visit(page, None, page, page, whole)
        self.problems = list(self._problems())

    def align(self) -> None:
        """Moves each `data-align` box, or a frame's content, into the room left below it."""
        for box, frame in self._aligned:
            moved = [box] if frame.box is not box else box.children
            if moved:
                room = frame.bottom - moved[-1].position_y - moved[-1].margin_height()
                share = 0.5 if box.element.get("data-align") == "middle" else 1
                for each in moved:
                    _move_down(each, max(0, room) * share)

    def _visit(self, box: Box, mark: int | None, block: Box, line: Box, frame: _Frame) -> None:
        if isinstance(box, boxes.TextBox):
            self._measure(box, mark, block, line, frame)
            return
        element = box.element
        if isinstance(box, boxes.LineBox):
            line = box
        elif element is not None and (element is not block.element or block is line):
            mark = _mark(element, mark)
            if frame.box is block and box.is_in_normal_flow():
                frame.excess = max(frame.excess, _bottom(box) - frame.bottom)
            if box.style["transform"]:
                # Positions are those before the turn, so only frames further in can be judged.
                frame = _Frame(-math.inf, -math.inf, math.inf, math.inf)
            if "data-frame" in element.attrib or box.style["overflow"] != "visible":
                frame = self._frame(box, frame)
            if "data-align" in element.attrib and math.isfinite(frame.bottom):
                self._aligned.append((box, frame))
        if isinstance(box, boxes.ReplacedBox):
            self.images[element] = box
        elif isinstance(box, boxes.BlockContainerBox):
            block = box
        for child in getattr(box, "children", ()):
            self._visit(getattr(child, "_box", child), mark, block, line, frame)

    def _frame(self, box: Box, outer: _Frame) -> _Frame:
        if not isinstance(box, boxes.BlockContainerBox):
            return outer
        left, top = box.padding_box_x(), box.padding_box_y()
        frame = _Frame(
            max(left, outer.left),
            max(top, outer.top),
            min(left + box.padding_width(), outer.right),
            min(box.content_box_y() + box.height, outer.bottom),
            box,
        )
        self._frames.append(frame)
        return frame

    def _measure(self, text: Box, mark: int | None, block: Box, line: Box, frame: _Frame) -> None:
        if text.style["visibility"] != "visible" or not text.text.strip():
            return
        self.printed[mark].append(text.text)
        frame.lines.append((mark, text, line))
        top = line.position_y
        frame.excess = max(frame.excess, top + line.height - frame.bottom, frame.top - top)
        right = frame.right + _SLACK
        if mark is not None:
            edge = block.padding_box_x() + block.padding_width()
            right = min(right, edge + text.style["font_size"] * 0.6)
        if text.position_x + text.width > right or text.position_x < frame.left - _SLACK:
            self._too_wide.setdefault(mark, text.text.strip())
            self.scale = min(self.scale, max(block.width, 1) / max(line.width, 1))

    def _problems(self) -> Iterator[Problem]:
        spilt = [frame for frame in self._frames if frame.excess > _SLACK and frame.lines]
        lost = {
            mark: text
            for mark, text in self._written.items()
            if _letters("".join(self.printed.get(mark, ()))) < _letters(text)
        }
        for frame in spilt:
            room = max(frame.bottom - frame.top, 1)
            self.scale = min(self.scale, math.sqrt(room / (room + frame.excess)))
            yield self._too_long(frame, lost)
        yield from (Problem("too-wide", mark, text) for mark, text in self._too_wide.items())
        if not spilt:
            yield from (Problem("lost", mark) for mark in lost)

    def _too_long(self, frame: _Frame, lost: dict[int, str]) -> Problem:
        """Blames the longest text of the frame, as that is the one to cut."""
        lengths: Counter[int | None] = Counter()
        for mark, text, _ in frame.lines:
            lengths[mark] += 0 if mark is None else len(text.text)
        blamed = lengths.most_common(1)[0][0]
        if blamed is None:
            return Problem("too-long", None)
        lines = {id(line): line for mark, _, line in frame.lines if mark == blamed}
        line_height = max(sum(line.height for line in lines.values()) / len(lines), 1)
        written = len(self._written.get(blamed, "").split())
        shown = written
        if blamed in lost:
            shown = min(written, len(" ".join(self.printed[blamed]).split()))
        lines_over = math.ceil((frame.excess - _SLACK) / line_height)
        to_cut = math.ceil(lines_over * shown / max(len(lines) - 0.5, 1)) + written - shown
        if lines_over >= len(lines) and len(lengths) > 1:
            # Even deleting it would not do.
            in_all = sum(
                len(text.text.split()) for mark, text, _ in frame.lines if mark is not None
            )
            return Problem("too-long", None, "", to_cut if to_cut < in_all / 2 else 0)
        return Problem("too-long", blamed, "", max(1, min(to_cut, written)))


def _move_down(box: Box, distance: float) -> None:
    def lower(area: tuple[Any, ...]) -> tuple[Any, ...]:
        return (area[0], area[1] + distance, *area[2:])

    box.translate(dy=distance)
    # Backgrounds were placed during layout, and `translate` leaves them behind.
    for each in box.descendants():
        if background := getattr(each, "background", None):
            background.layers[:] = [
                layer._replace(
                    painting_area=lower(layer.painting_area),
                    clipped_boxes=[lower(area) for area in layer.clipped_boxes],
                    positioning_area=layer.positioning_area
                    if layer.image is None
                    else lower(layer.positioning_area),
                )
                for layer in background.layers
            ]


def _bottom(box: Box) -> float:
    return float(box.border_box_y() + box.border_height())


def _mark(element: Element, inherited: int | None) -> int | None:
    mark = element.get("data-at", "")
    return int(mark) if mark.isdecimal() else inherited


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def marked_texts(root: Element) -> dict[int, str]:
    """Returns the text of each mark as the template gave it."""
    texts: dict[int | None, list[str]] = defaultdict(list)

    def gather(element: Element, mark: int | None) -> None:
        if not isinstance(element.tag, str) or element.tag.endswith(("svg", "style")):
            return
        mark = _mark(element, mark)
        texts[mark].append(element.text or "")
        for child in element:
            gather(child, mark)
            texts[mark].append(child.tail or "")
        if element.tag not in ("em", "strong"):
            texts[mark].append(" ")

    gather(root, None)
    return {mark: "".join(parts) for mark, parts in texts.items() if mark is not None}
