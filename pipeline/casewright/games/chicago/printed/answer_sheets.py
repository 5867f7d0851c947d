"""Deals the answers out to the fronts of sheets, so that the last back is free for the ratings.

The measures are those of answers.css, in millimetres. Where an estimate falls short, text runs on.
"""

from collections.abc import Sequence

from casewright.games.chicago.printed.house_style import has_backs
from casewright.games.chicago.printed.measuring import count_lines
from casewright.games.chicago.resolved import Question
from casewright.printing.options import MM_A_POINT, PrintOptions

_TYPE_SIZES = (10, 9.5, 9, 8.5)
# Half a sheet starts with smaller type.
_FOLDED_TYPE_SIZES = _TYPE_SIZES[:3]
_BESIDE_TEXT, _AROUND_ANSWER, _LEAST_HEIGHT = 30, 5.2, 12
_LEADING = 1.38


def deal_answers(questions: Sequence[Question], options: PrintOptions) -> tuple[float, list[slice]]:
    """The largest type that needs the fewest sheets, and each sheet's share of the questions."""
    sizes = _TYPE_SIZES if has_backs(options) else _FOLDED_TYPE_SIZES
    deals = ((size, _shares(questions, size, options)) for size in sizes)
    return min(deals, key=lambda deal: len(deal[1]))


def _shares(questions: Sequence[Question], size: float, options: PrintOptions) -> list[slice]:
    across, down = options.paper_mm
    if has_backs(options):
        width, height, scale, head, foot = across - 48, down - 40, 1.05, 32, 30
    else:
        width, height, scale, head, foot = down / 2 - 28, across - 28, 0.92, 26, 32
    em = size * scale * MM_A_POINT
    shares, start, used = [], 0, 0.0
    for index, question in enumerate(questions):
        lines = sum(
            count_lines(line, (width - _BESIDE_TEXT) / em)
            for text in (question.ask, question.answer)
            for runs in text.paragraphs
            for line in "".join(run.text for run in runs).split("\n")
        )
        needs = max(_LEAST_HEIGHT, _AROUND_ANSWER + lines * _LEADING * em)
        if used and used + needs > height - head - foot:
            shares.append(slice(start, index))
            start, used = index, 0.0
        used += needs
    return [*shares, slice(start, None)]
