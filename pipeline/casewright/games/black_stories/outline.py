"""The parts of a box, as `diff` names them."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.games.black_stories.resolved import Box
from casewright.model.outline import Part, heading, listed_parts


def outline_box(case: Box) -> Iterator[Part]:
    yield heading(case)
    for part in listed_parts("case card", ("cases",), case.cases, "symbol", spoiler=False):
        yield replace(part, cards=(part.key,))
    suspects = listed_parts("suspect", ("suspects",), case.suspects, "name", spoiler=False)
    for place, part in enumerate(suspects, 1):
        yield replace(part, cards=(f"suspect-{place}",))
    for part in listed_parts("card", ("cards",), case.cards, "number"):
        yield replace(part, cards=(part.key,))
