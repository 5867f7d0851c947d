"""The outlines of an SVG's shapes as points, and the box that holds all of them."""

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from casewright.source.pictures.svg_tree import (
    NUMBER,
    Style,
    by_reference,
    font_size,
    href,
    inherited,
    length,
    properties,
)
from casewright.source.pictures.text_width import text_width

# Left, top, right and bottom.
Box = tuple[float, float, float, float]

# A path of many curves takes fewer points for each.
_STEPS_A_CURVE, _STEPS_A_PATH = 24, 2400
_CONTAINERS = ("svg", "g", "a", "switch")
_ANCHORS = {"middle": 0.5, "end": 1.0}


def outline(shape: Element) -> list[complex]:
    """Points along a shape, close enough together to stand for its curves."""

    def point(x: str, y: str) -> complex:
        return complex(length(shape.get(x)), length(shape.get(y)))

    if shape.tag == "path":
        return _path_points(shape.get("d", ""))
    if shape.tag == "line":
        return [point("x1", "y1"), point("x2", "y2")]
    if shape.tag in ("polygon", "polyline"):
        values = [float(each) for each in NUMBER.findall(shape.get("points", ""))]
        return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
    if shape.tag in ("circle", "ellipse"):
        radii = point("r", "r") or point("rx", "ry")
        angles = (math.tau * step / 72 for step in range(73))
        return [
            point("cx", "cy") + complex(radii.real * math.cos(at), radii.imag * math.sin(at))
            for at in angles
        ]
    size = point("width", "height")
    if shape.tag in ("rect", "image", "foreignObject", "svg", "use") and size.real and size.imag:
        return [point("x", "y") + corner for corner in (0, size.real, size, size.imag * 1j, 0)]
    return []


def box_of(points: list[complex]) -> Box | None:
    xs, ys = [each.real for each in points], [each.imag for each in points]
    if not points or not all(map(math.isfinite, xs + ys)):
        return None
    return min(xs), min(ys), max(xs), max(ys)


def drawn_box(root: Element) -> Box | None:
    """The box around all that is drawn, or None if nothing is."""
    targets = by_reference(root)
    # Each element is measured once, however often it is used, and also if it uses itself.
    known: dict[Element, list[complex]] = {}

    def corners(element: Element, above: Style) -> list[complex]:
        if element in known or properties(element).get("display") == "none":
            return known.get(element, [])
        known[element] = []
        style = inherited(element, above)
        points = [*_text_corners(element, above)] if element.tag == "text" else outline(element)
        if element.tag == "use" and (used := targets.get(href(element))) is not None:
            shift = complex(length(element.get("x")), length(element.get("y")))
            parts = list(used) if used.tag == "symbol" else [used]
            points = points or [each + shift for part in parts for each in corners(part, style)]
        elif element.tag in _CONTAINERS and (element is root or not points):
            points = [each for child in element for each in corners(child, style)]
        if box := box_of(transformed(points, element)):
            stroked = style.get("stroke", "none") != "none" and element.tag not in _CONTAINERS
            rim = stroked * length(style.get("stroke-width"), 1) / 2
            xs, ys = (box[0] - rim, box[2] + rim), (box[1] - rim, box[3] + rim)
            known[element] = [complex(x, y) for x in xs for y in ys]
        return known[element]

    return box_of(corners(root, {}))


def transformed(points: list[complex], element: Element) -> list[complex]:
    """The points after the element's `transform`."""
    matrix = Identity
    for name, typed in re.findall(r"([a-zA-Z]{5,9})\s*\(([^()]*)\)", element.get("transform", "")):
        # A step with the wrong number of values is ignored.
        with suppress(TypeError, ValueError, OverflowError):
            matrix = _step(matrix, name, *map(float, NUMBER.findall(typed)))
    return [complex(*matrix.transformPoint((each.real, each.imag))) for each in points]


def _step(matrix: Any, name: str, first: float, *rest: float) -> Any:
    if name == "rotate":
        x, y = rest or (0, 0)
        return matrix.translate(x, y).rotate(math.radians(first)).translate(-x, -y)
    if name in ("skewX", "skewY"):
        return matrix.skew(**{name[-1].lower(): math.radians(first)})
    if name in ("translate", "scale"):
        return getattr(matrix, name)(first, *rest)
    return matrix.transform((first, *rest))


def _path_points(data: str) -> list[complex]:
    pen = RecordingPen()
    # As in a browser, a path counts up to its first mistake.
    with suppress(ValueError, IndexError, TypeError, ArithmeticError):
        parse_path(data, pen)
    steps = max(2, min(_STEPS_A_CURVE, _STEPS_A_PATH // (len(pen.value) + 1)))
    points: list[complex] = []
    for _, given in pen.value:
        controls = [*points[-1:], *(complex(*each) for each in given)]
        if len(given) > 1:
            points += [_bezier(controls, (n + 1) / steps) for n in range(steps)]
        elif given:
            points.append(controls[-1])
    return points


def _bezier(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in itertools.pairwise(controls)]
    return controls[0]


def anchor_share(style: Mapping[str, str]) -> float:
    """How much of a text lies before its anchor."""
    return _ANCHORS.get(style.get("text-anchor", ""), 0)


def _text_corners(text: Element, above: Style) -> Iterator[complex]:
    x = y = 0.0
    outer = inherited(text, above)
    for part in text.iter():
        style = outer if part is text else inherited(part, outer)
        size = font_size(style)
        x = length(part.get("x"), x) + length(part.get("dx"), 0, size)
        y = length(part.get("y"), y) + length(part.get("dy"), 0, size)
        words = " ".join(f"{part.text or ''} {'' if part is text else part.tail or ''}".split())
        if words:
            # The font is not known, so a wide one is assumed.
            width = 1.15 * text_width(words, style)
            left = x - width * anchor_share(style)
            yield from (complex(left, y - size), complex(left + width, y + size / 3))
            x = left + width
