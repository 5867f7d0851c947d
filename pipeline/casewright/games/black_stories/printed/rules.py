"""How to play, for the guide and for the rules that customers get."""

from collections.abc import Mapping

from casewright.games.black_stories.model import EVIDENCE_CARDS, HAND_SIZES
from casewright.games.black_stories.printed.cards import TEMPLATES
from casewright.games.black_stories.resolved import Box
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Section, shrinking
from casewright.printing.product.content import Rules

_PLAY = ("case", "deal", "report", "evidence", "accuse", "reveal", "score")


def play_steps(t: Mapping[str, str], reading: str) -> list[str]:
    return [t[f"play_{step}"].format(reading=reading) for step in _PLAY]


def pad_page(case: Box, name: str) -> Section:
    context = {"title": case.title, "boxes": max(HAND_SIZES.values()), "rows": EVIDENCE_CARDS}
    return Section(name, "pad.html", context, fixed=True, sizes=shrinking(10))


def rules_of(case: Box, options: PrintOptions) -> Rules:
    t = case.catalogue.labels(TEMPLATES.folder)
    film = not options.plain_backs
    return Rules(
        TEMPLATES,
        t["product_kind"],
        t["product_idea"],
        "\n\n".join([t["rules_parts"], *[t["rules_film"]] * film]),
        play_steps(t, t["reading_film" if film else "rules_aloud"]),
        legend="dealing.html",
        context={"hands": HAND_SIZES, "card_legend": "dealing.html"},
        sheets=[pad_page(case, "pad")],
    )
