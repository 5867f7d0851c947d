"""The parts of a deck, as `diff` names them."""

from collections import Counter
from collections.abc import Iterator

from casewright.games.crime_story.resolved import Card, CrimeStory, Lead, Window
from casewright.model.clock import time_text
from casewright.model.evidence import Evidence
from casewright.model.hints import question_parts
from casewright.model.outline import Part, as_texts, heading, listed_parts, values_of


def outline_deck(case: CrimeStory) -> Iterator[Part]:
    timeline, solution = case.timeline, case.solution
    yield heading(case, start=case.start_card)
    times = {"start": time_text(timeline.start), "end": time_text(timeline.end)}
    events = [f"{time_text(event.at)} card {event.card}" for event in timeline.events]
    values = values_of(timeline, **times, events=sorted(events))
    yield Part("timeline", "", ("timeline",), values, spoiler=False)
    yield from listed_parts("suspect", ("suspects",), case.suspects, "name", spoiler=False)
    for index, card in enumerate(case.cards):
        values = values_of(card, ("number", "leads", "when")) | _conditions(card) | _leads(card)
        values |= {f"when, {key}": time for key, time in _times(card.when).items()}
        yield Part("card", str(card.number), ("cards", index), values, cards=(str(card.number),))
    yield from question_parts(solution.questions, ("questions", "answers"))
    if solution.story:
        yield Part("story", "", ("solution", "story"), {"text": solution.story}, cards=("story",))


def _conditions(card: Card) -> dict[str, str]:
    conditions: dict[str, list[Evidence[int]]] = {}
    for arrow in card.conditional_arrows:
        conditions.setdefault(f"arrow to {arrow.card}, requires", []).append(arrow.requires)
    # Of several arrows to one card, any will do.
    return as_texts(
        {
            name: options[0] if len(options) == 1 else Evidence(tuple(options), needs_all=False)
            for name, options in conditions.items()
        }
    )


def _leads(card: Card) -> dict[str, str]:
    values: dict[str, str] = {}
    seen: Counter[int] = Counter()
    for lead in card.leads:
        seen[lead.card] += 1
        name = f"lead to {lead.card}" + (f" ({seen[lead.card]})" if seen[lead.card] > 1 else "")
        own = values_of(lead, ("card",)) | _times(lead)
        values |= {f"{name}, {key}": value for key, value in own.items()}
    return values


def _times(frame: Lead | Window | None) -> dict[str, str]:
    times = {"from": frame.opens, "until": frame.until} if frame else {}
    return {key: time_text(time) for key, time in times.items() if time is not None}
