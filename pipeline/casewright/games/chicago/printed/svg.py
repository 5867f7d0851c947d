"""Points as SVG path data."""

from collections.abc import Iterable

from casewright.games.chicago.citymap import Point


def lines(*strokes: Iterable[Point]) -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) for points in strokes)


def shapes(*outlines: Iterable[Point]) -> str:
    return "".join(lines(outline) + "Z" for outline in outlines)
