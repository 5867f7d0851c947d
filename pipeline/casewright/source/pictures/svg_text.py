"""Rewrites the kinds of text that drawing programs save as plain SVG text.

These are Inkscape's flowed text, the HTML labels of draw.io and Mermaid, and text on a path.
"""

import bisect
import cmath
import copy
import itertools
import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from casewright.source.pictures.svg_geometry import anchor_share, box_of, outline, transformed
from casewright.source.pictures.svg_tree import (
    XML,
    Style,
    become_group,
    font_size,
    href,
    inherited,
    length,
    properties,
)
from casewright.source.pictures.text_width import text_width

_BLOCKS = {"div", "p", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "flowPara", "flowDiv"}
_BOLD, _ITALIC = {"font-weight": "bold"}, {"font-style": "italic"}
_TAG_STYLES = {"b": _BOLD, "strong": _BOLD, "th": _BOLD, "i": _ITALIC, "em": _ITALIC}
_TAG_STYLES |= {f"h{level}": _BOLD for level in range(1, 7)}
_FONT = ("font-size", "font-family", "font-weight", "font-style")
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0, "flex-end": 1.0}
_ANCHORS = {0.5: "middle", 1.0: "end"}
_BOX = ("x", "y", "width", "height")


class _Word(NamedTuple):
    """A word or a space. An empty one ends a paragraph, and a newline ends a line."""

    text: str
    style: Style


_Line = list[_Word]


def convert_flowed_text(flow: Element, style: Style, targets: Mapping[str, Element]) -> None:
    shapes = [targets.get(href(each), each) for each in flow.findall("flowRegion/*")]
    points = [point for shape in shapes for point in transformed(outline(shape), shape)]
    left, top, right, _ = box_of(points) or (0, 0, 0, 0)
    lines = _wrapped(_words(flow, style, html=False), right - left)
    become_group(flow, _set(lines, left, top, right - left))


def convert_html(foreign: Element, style: Style) -> None:
    left, top, width, height = (length(foreign.get(name)) for name in _BOX)
    # draw.io places a label by a flex box one pixel high, and aligns it on that.
    placed = properties(foreign[0]) if len(foreign) else {}
    left += length(placed.get("margin-left")) + length(placed.get("padding-left"))
    top += length(placed.get("margin-top")) + length(placed.get("padding-top"))
    width, height = length(placed.get("width"), width), length(placed.get("height"), height)
    lines = _wrapped(_words(foreign, {"color": "#000", **style}, html=True), width)
    if "flex" in placed.get("display", ""):
        widest = max(map(_width, lines), default=0)
        left += (width - widest) * _share(placed.get("justify-content", ""))
        top += (height - sum(map(_height, lines))) * _share(placed.get("align-items", ""))
        width = widest
    grounds = [properties(each).get("background-color") for each in foreign.iter()]
    parts = _set(lines, left, top, width)
    if lines and (ground := next(filter(None, grounds), None)):
        box = zip(_BOX, (left, top, width, sum(map(_height, lines))), strict=True)
        sides = {name: f"{value:.2f}" for name, value in box}
        parts.insert(0, Element("rect", sides, fill=ground, stroke="none"))
    become_group(foreign, parts, _BOX)


def convert_text_on_path(text: Element, style: Style, targets: Mapping[str, Element]) -> None:
    """Places each letter by itself. Text whose path is missing stays as it is."""
    letters = []
    for run in text.findall("textPath"):
        shape = targets.get(href(run), Element("path", d=run.get("path", "")))
        points = [point for point, _ in itertools.groupby(transformed(outline(shape), shape))]
        if len(points) < 2:
            return
        painted = Element("g", {k: v for k, v in run.attrib.items() if "href" not in k})
        painted.extend(_along(run, inherited(run, style), points))
        letters.append(painted)
    become_group(text, letters, _BOX)


def draw_outline_first(parent: Element, text: Element) -> None:
    """Imitates `paint-order: stroke`, without which a halo covers its letters."""
    filled = copy.deepcopy(text)
    for part in filled.iter():
        part.attrib.pop("id", None)
        part.set("style", f"{part.get('style', '')};stroke:none")
    parent.insert(list(parent).index(text) + 1, filled)


def _along(run: Element, style: Style, points: list[complex]) -> Iterator[Element]:
    starts = [0, *itertools.accumulate(abs(b - a) for a, b in itertools.pairwise(points))]
    words = [word for line in _wrapped(_words(run, style, html=False), 0) for word in line]
    offset = run.get("startOffset", "")
    at = starts[-1] * length(offset[:-1]) / 100 if offset.endswith("%") else length(offset)
    at -= _width(words) * anchor_share(style)
    for word in words:
        for letter in word.text:
            width = text_width(letter, word.style)
            middle, at = at + width / 2, at + width
            index = bisect.bisect(starts, middle, 1, len(points) - 1) - 1
            angle = cmath.phase(points[index + 1] - points[index])
            spot = points[index] + cmath.rect(middle - starts[index], angle)
            place = f"translate({spot.real:.3f} {spot.imag:.3f}) rotate({math.degrees(angle):.1f})"
            if not letter.isspace():
                placed = Element("text", _font(word.style), transform=place)
                placed.set("text-anchor", "middle")
                placed.text = letter
                yield placed


def _words(element: Element, style: Style, html: bool) -> Iterator[_Word]:
    def split(text: str | None) -> Iterator[_Word]:
        for word in re.findall(r"[ \t\r\n]+|[^ \t\r\n]+", text or ""):
            yield _Word(word if word.strip(" \t\r\n") else " ", style)

    yield from split(element.text)
    for child in element:
        own = properties(child)
        inner = inherited(child, {**style, **_TAG_STYLES.get(child.tag, {})})
        if colour := inner.get("color") if html else own.get("fill"):
            inner["fill"] = colour
        if child.tag in ("br", "flowLine") or (child.tag == "flowPara" and not [*child.itertext()]):
            yield _Word("\n", inner)
        if child.tag not in ("flowRegion", "style") and own.get("display") != "none":
            edge = [_Word("", inner)] * (child.tag in _BLOCKS)
            cell_gap = [_Word(" ", inner)] * (child.tag in ("td", "th"))
            yield from (*edge, *_words(child, inner, html), *cell_gap, *edge)
        yield from split(child.tail)


def _wrapped(words: Iterator[_Word], room: float) -> list[_Line]:
    """Breaks at spaces. With no room given, only paragraphs end a line."""
    lines: list[_Line] = [[]]
    used = 0.0
    for word in words:
        line, width = lines[-1], text_width(word.text, word.style)
        after_space = bool(line) and line[-1].text == " "
        wraps = room > 1 and word.style.get("white-space") not in ("nowrap", "pre")
        if word.text in ("", "\n"):
            if word.text and not line:
                line.append(_Word(" ", word.style))
            lines.append([])
            used = 0
        elif word.text == " " and (after_space or not line):
            continue
        elif after_space and wraps and used + width > room:
            lines.append([word])
            used = width
        else:
            line.append(word)
            used += width
    return [line[:-1] if line[1:] and line[-1].text == " " else line for line in lines if line]


def _set(lines: list[_Line], left: float, top: float, width: float) -> list[Element]:
    texts = []
    for line in lines:
        first = line[0].style
        share = _share(first["text-align"]) if "text-align" in first else anchor_share(first)
        baseline = top + _height(line) / 2 + 0.35 * max(font_size(word.style) for word in line)
        text = Element("text", _font(first), x=f"{left + width * share:.3f}", y=f"{baseline:.3f}")
        text.set("text-anchor", _ANCHORS.get(share, "start"))
        text.set(f"{{{XML}}}space", "preserve")
        for font, words in itertools.groupby(line, key=lambda word: _font(word.style)):
            SubElement(text, "tspan", font).text = "".join(word.text for word in words)
        texts.append(text)
        top += _height(line)
    return texts


def _font(style: Style) -> dict[str, str]:
    font = {"font-weight": "normal", "font-style": "normal"}
    return font | {name: style[name] for name in (*_FONT, "fill") if name in style}


def _share(alignment: str) -> float:
    return _SHARES.get(alignment.rpartition(" ")[2], 0)


def _width(line: _Line) -> float:
    return sum(text_width(*word) for word in line)


def _height(line: _Line) -> float:
    style = max((word.style for word in line), key=font_size)
    size, typed = font_size(style), style.get("line-height", "")
    if typed.endswith("%"):
        return size * length(typed[:-1], 120) / 100
    return size * length(typed) if typed[-1:].isdecimal() else length(typed, 1.2 * size, size)
