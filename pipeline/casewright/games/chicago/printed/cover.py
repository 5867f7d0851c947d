"""A book's cover: a skyline of its own before a rising sun."""

from math import cos, pi, sin
from random import Random

from casewright.games.chicago.citymap import Point, Polygon
from casewright.games.chicago.citymap.shapes import rectangle
from casewright.games.chicago.printed.house_style import book_size
from casewright.games.chicago.printed.svg import shapes
from casewright.games.chicago.resolved import City, Mission
from casewright.printing.markup import words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Section

# The drawing is this wide on any paper.
_WIDTH = 190
_MARGIN = 10
_RAYS = 21
_TITLE_SIZES = (50, 44, 38, 32, 26, 20, 15, 11)


def cover(case: Mission | City, kicker: str, options: PrintOptions) -> Section:
    path = case.path if isinstance(case, City) else ()
    given = {key: getattr(case, key) for key in ("title", "subtitle", "author", "licence")}
    marked = {key: words(text, (*path, key)) for key, text in given.items() if text}
    width, height = book_size(options)
    tall = _WIDTH * (height - 2 * _MARGIN) / (width - 2 * _MARGIN)
    ground, chance = tall - 30, Random(case.title)
    far, _ = _skyline(ground, tall * 0.36, chance)
    near, windows = _skyline(ground, tall * 0.29, chance)
    art = {
        "tall": round(tall, 2),
        "ground": round(ground, 2),
        "rays": shapes(*_rays(ground)),
        "far": shapes(far),
        "near": shapes(near),
        "windows": shapes(*windows),
    }
    return Section(
        "cover",
        "cover.html",
        {
            "art": art,
            "kicker": kicker,
            "title": marked["title"],
            "subtitle": marked.get("subtitle"),
            "credits": [marked[key] for key in ("author", "licence") if key in marked],
        },
        size=(width, height),
        fixed=True,
        sizes=tuple(round(size * width / 210, 1) for size in _TITLE_SIZES),
        numbered=False,
    )


def _rays(ground: float) -> list[Polygon]:
    def reach(angle: float) -> Point:
        """Where a ray leaves the drawing."""
        across, up = cos(angle), sin(angle)
        length = min(_WIDTH / 2 / max(abs(across), 1e-9), ground / max(up, 1e-9))
        return _WIDTH / 2 + length * across, ground - length * up

    step = pi / _RAYS
    return [
        ((_WIDTH / 2, ground), *(reach(step * (ray + 0.25 + part / 16)) for part in range(9)))
        for ray in range(_RAYS)
    ]


def _skyline(ground: float, tallest: float, chance: Random) -> tuple[list[Point], list[Polygon]]:
    """Stepped towers, highest in the middle, and their lit windows."""
    outline: list[Point] = [(0, ground)]
    windows: list[Polygon] = []
    left = 0.0
    while left < _WIDTH:
        right = left + 11 + 9 * chance.random()
        right = _WIDTH if right > _WIDTH - 9 else right
        middle = (left + right) / 2
        rise = 0.35 + 0.65 * sin(pi * middle / _WIDTH) ** 2
        roof = ground - tallest * rise * (0.3 + 0.45 * chance.random())
        side, inset, top = [(0.0, roof)], 0.0, roof
        steps = int(chance.random() * 4)
        for _ in range(steps):
            inset += (right - left) * 0.125
            side.append((inset, top))
            top -= 2.5 + 4.5 * rise * chance.random()
            side.append((inset, top))
        if steps == 3:
            side += [(middle - left - 0.7, top), (middle - left, top - 12 * rise)]
        outline += [(left + x, y) for x, y in side] + [(right - x, y) for x, y in side[::-1]]
        columns = int((right - left - 3) / 2.8)
        for column in range(columns):
            x = middle + (column - (columns - 1) / 2) * 2.8
            windows += [
                rectangle(x - 0.55, roof + 3 + floor * 4, x + 0.55, roof + 5.2 + floor * 4)
                for floor in range(int((ground - roof - 4) / 4))
                if chance.random() < 0.55
            ]
        left = right
    return [*outline, (_WIDTH, ground)], windows
