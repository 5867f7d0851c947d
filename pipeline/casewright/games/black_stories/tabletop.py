"""A box on a virtual table, with each case's 30 cards already sorted out below its case card."""

from casewright.games.black_stories.printed.cards import TEMPLATES
from casewright.games.black_stories.resolved import Box
from casewright.model.tabletop import Pile, Tabletop


def lay_out_box(box: Box) -> Tabletop:
    t = box.catalogue.labels(TEMPLATES.folder)
    cards = sorted(box.cards, key=lambda card: card.number)
    piles = [Pile(case.title, [case.symbol]) for case in box.cases]
    piles.append(Pile(t["suspect"], [f"suspect-{n}" for n in range(1, len(box.suspects) + 1)]))
    piles += [
        Pile(
            f"{t['interrogation']}: {case.title}",
            [str(card.number) for card in cards if case.symbol in card.symbols],
            row=1,
        )
        for case in box.cases
    ]
    return Tabletop(piles, boards=("guide.pdf",))
