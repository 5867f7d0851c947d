"""A deck on a virtual table: the numbered cards in order, and the ending apart from them."""

from casewright.games.crime_story.printed.template_set import TEMPLATES
from casewright.games.crime_story.resolved import CrimeStory
from casewright.model.hints import hint_cards
from casewright.model.tabletop import Pile, Tabletop


def lay_out_deck(case: CrimeStory) -> Tabletop:
    t = case.catalogue.labels(TEMPLATES.folder)
    numbers = sorted(
        (card.number for card in case.cards), key=lambda each: (each != case.start_card, each)
    )
    endings = ["questions", "answers", *(["story"] if case.solution.story else [])]
    piles = [Pile(case.title, list(map(str, numbers)), by_number=True)]
    piles += [Pile(t[ending], [ending]) for ending in endings]
    piles += [
        Pile(f"{t['hints']}: {t['hint_question'].format(number=number)}", cards, row=1)
        for number, question in enumerate(case.solution.questions, 1)
        if (cards := hint_cards(number, question))
    ]
    return Tabletop(piles, boards=("sheet.pdf", "guide.pdf"), markers=1)
