"""How to play, for the guide and for the rules that customers get."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from casewright.games.crime_story.printed.sheet import sheet_of, spaces_of
from casewright.games.crime_story.printed.template_set import TEMPLATES
from casewright.games.crime_story.printed.times import printed_time
from casewright.games.crime_story.resolved import CrimeStory
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Card, Face, shrinking
from casewright.printing.product.content import Rules
from casewright.printing.product.pages import labelled_back

_PLAY = ("start", "arrows", "waiting", "leads", "limits", "events", "end", "solve")
_SPACES_A_CARD = 6


def play_steps(case: CrimeStory, t: Mapping[str, str]) -> list[str]:
    timeline = case.timeline
    facts = {
        "card": case.start_card,
        "start": printed_time(timeline.clock(0), t),
        "end": printed_time(timeline.clock(timeline.length), t),
        "step": timeline.step,
    }
    applies = {"waiting": case.conditional_arrows, "events": timeline.events}
    steps = [step for step in _PLAY if applies.get(step, True)]
    return [t[f"play_{step}"].format(**facts) for step in steps]


def rules_of(case: CrimeStory, options: PrintOptions) -> Rules:
    t = case.catalogue.labels(TEMPLATES.folder)
    sections = sheet_of(case, options).sections
    return Rules(
        TEMPLATES,
        t["product_kind"],
        t["product_idea"],
        t["rules_parts"],
        play_steps(case, {**t, "play_limits": t["rules_limits"]}),
        has_hints=any(question.hints for question in case.solution.questions),
        legend="legend.html",
        back=[
            replace(each, context={**each.context, "marker": False})
            for each in sections
            if each.id != "suspects"
        ],
        sheets=[each for each in sections if each.id == "suspects"],
        cards=list(_sheet_cards(case, t)),
        parts_as_cards=t["rules_card_parts"],
    )


def _sheet_cards(case: CrimeStory, t: Mapping[str, str]) -> Iterator[Card]:
    spaces = spaces_of(case.timeline, t)
    starts = range(0, len(spaces), _SPACES_A_CARD)
    for part, start in enumerate(starts, 1):
        label = f"{t['timeline']} {part}/{len(starts)}"
        shown = spaces[start : start + _SPACES_A_CARD]
        context = {"label": label, "spaces": shown, "rows": _SPACES_A_CARD}
        front = Face("timeline-card.html", context, shrinking(11), path=("timeline",))
        yield Card(f"timeline-{part:02}", front, labelled_back(case, label))
    for place, suspect in enumerate(case.suspects, 1):
        context = {"suspect": suspect}
        front = Face("suspect-card.html", context, (9.5,), flows=True, path=suspect.path)
        yield Card(f"suspect-{place:02}", front, labelled_back(case, t["suspects"]))
