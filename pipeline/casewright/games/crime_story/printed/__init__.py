"""Crime Story on paper: the deck, the timeline with the suspects, and the guide."""

from casewright.games.crime_story.printed.cards import deck_of
from casewright.games.crime_story.printed.look import LOOK
from casewright.games.crime_story.printed.sheet import sheet_of
from casewright.games.crime_story.printed.times import printed_time
from casewright.games.crime_story.resolved import CrimeStory
from casewright.printing.guide import guide
from casewright.printing.hints import hint_decks
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Printable

_PLAY = ("start", "arrows", "waiting", "leads", "limits", "events", "end", "solve")


def print_deck(case: CrimeStory, options: PrintOptions) -> list[Printable]:
    t = case.catalogue.labels(LOOK.folder)
    deck, sheet = deck_of(case, options), sheet_of(case, options)
    hints = hint_decks(case, case.solution.questions, LOOK.folder)
    timeline = case.timeline
    facts = {
        "card": case.start_card,
        "start": printed_time(timeline.clock(0), t),
        "end": printed_time(timeline.clock(timeline.length), t),
        "step": timeline.step,
    }
    sleeves = [t["assemble_fronts"]] if options.layout == "fronts" else []
    steps = [step for step in _PLAY if step != "waiting" or case.conditional_arrows]
    how_to = guide(
        case,
        options,
        LOOK,
        files=[
            (deck.name, t["file_cards"]),
            (sheet.name, t["file_sheet"]),
            *((each.name, t["file_hints"]) for each in hints),
        ],
        assemble=[*sleeves, t["assemble_deck"], t["assemble_marker"]],
        play=[t[f"play_{step}"].format(**facts) for step in steps],
        deck=deck,
        legend="legend.html",
    )
    return [deck, sheet, *hints, how_to]
