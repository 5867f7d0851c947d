"""Draws the red side's random letters as outlines, so that a page's text holds only real words."""

import random
from string import ascii_letters
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from casewright.looks.fonts import FOLDER
from casewright.printing.jobs import ScrambleJob
from casewright.printing.rendered import (
    POINTS_A_MM,
    RenderedJob,
    RenderedPage,
    numbers,
    stream_object,
)

# Every ink has full red, so that red film turns all of them into blank paper.
_GROUND = "1 .902 0"
_INKS = ("1 .565 0", "1 0 0")
_LINE_PITCH = 0.8


class _Outline(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.steps: list[str] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(f"{numbers(*point)} m")

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(f"{numbers(*point)} l")

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.steps.append(f"{numbers(*(round(side) for point in points for side in point))} c")


def draw_scramble(job: ScrambleJob) -> RenderedJob:
    rendered = RenderedJob()
    with TTFont(FOLDER / "PTSans-Bold.ttf", lazy=True) as font:
        glyphs, names, em = font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm
        # An author's own letters may be missing from our font.
        alphabet = [each for each in job.letters if each.isalpha() and ord(each) in names]
        alphabet = alphabet or list(ascii_letters)
        outlines, widths = {}, {}
        for letter in sorted(set(alphabet)):
            glyph, pen = glyphs[names[ord(letter)]], _Outline(glyphs)
            glyph.draw(pen)
            outlines[letter], widths[letter] = " ".join(pen.steps), glyph.width

    width, height = (side * POINTS_A_MM for side in job.size)
    top, right, bottom, left = (side * POINTS_A_MM for side in job.scramble.inset)
    scale = job.scramble.type_size / em
    across, down = (width - left - right) / scale, (height - top - bottom) / scale
    steps = [
        f"{scale:.6f} 0 0 {scale:.6f} {numbers(left, bottom)} cm",
        f"0 0 {numbers(across, down)} re W n {_GROUND} rg 0 0 {numbers(across, down)} re f",
    ]
    chance = random.Random(0)
    pitch = em * _LINE_PITCH
    for layer, ink in enumerate(_INKS):
        steps.append(f"{ink} rg")
        for row in range(-1, int(down / pitch) + 1):
            x = -chance.random() * em
            while x < across:
                letter = alphabet[int(chance.random() * len(alphabet))]
                y = (row + layer / 2 + chance.random() / 5) * pitch
                steps.append(f"q 1 0 0 1 {x:.0f} {y:.0f} cm {outlines[letter]} f Q")
                x += widths[letter]
    entries = f"/Type/XObject/Subtype/Form/BBox[0 0 {numbers(width, height)}]/Resources<<>>"
    rendered.pages.append(
        RenderedPage(rendered.add(stream_object(entries, "\n".join(steps))), width, height)
    )
    return rendered
