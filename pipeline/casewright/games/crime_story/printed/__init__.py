"""Crime Story on paper: the deck, the timeline with the suspects, and the guide."""

from casewright.games.crime_story.printed.cards import deck_of
from casewright.games.crime_story.printed.rules import play_steps, rules_of
from casewright.games.crime_story.printed.sheet import sheet_of
from casewright.games.crime_story.printed.template_set import TEMPLATES
from casewright.games.crime_story.resolved import CrimeStory
from casewright.printing.guide import guide
from casewright.printing.hints import hint_decks
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Printable
from casewright.printing.product.content import is_product
from casewright.printing.product.pages import product_printables


def print_deck(case: CrimeStory, options: PrintOptions) -> list[Printable]:
    t = case.catalogue.labels(TEMPLATES.folder)
    deck, sheet = deck_of(case, options), sheet_of(case, options)
    hints = hint_decks(case, case.solution.questions, TEMPLATES.folder)
    sleeves = [t["assemble_fronts"]] if options.layout == "fronts" else []
    how_to = guide(
        case,
        options,
        TEMPLATES,
        files=[
            (deck.name, t["file_cards"]),
            (sheet.name, t["file_sheet"]),
            *((each.name, t["file_hints"]) for each in hints),
        ],
        assemble=[*sleeves, t["assemble_deck"], t["assemble_marker"]],
        play=play_steps(case, t),
        deck=deck,
        legend="legend.html",
    )
    printables: list[Printable] = [deck, sheet, *hints, how_to]
    if is_product(case, options):
        printables += product_printables(case, rules_of(case, options), [deck, *hints])
    return printables
