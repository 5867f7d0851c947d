"""Black Stories on paper: the cards, the investigators' pad and the guide."""

from casewright.games.black_stories.model import HAND_SIZES
from casewright.games.black_stories.printed.cards import TEMPLATES, deck_of
from casewright.games.black_stories.printed.rules import pad_page, play_steps, rules_of
from casewright.games.black_stories.resolved import Box
from casewright.printing.guide import guide
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document, Face, Printable, Scramble
from casewright.printing.product.content import is_product
from casewright.printing.product.pages import product_printables

# Four sheets a page, and up to six players.
_PAD_PAGES = 2


def print_box(case: Box, options: PrintOptions) -> list[Printable]:
    deck, pad = deck_of(case, options), _pad(case)
    t = case.catalogue.labels(TEMPLATES.folder)
    backs = "plain" if options.plain_backs else "film"
    fronts_only = options.layout == "fronts"
    how_to = guide(
        case,
        options,
        TEMPLATES,
        files=[(deck.name, t["file_cards"]), (pad.name, t["file_pad"])],
        assemble=[t["assemble_pad"], t["assemble_fronts" if fronts_only else f"assemble_{backs}"]],
        play=play_steps(t, t[f"reading_{backs}"]),
        deck=deck,
        legend="legend.html",
        context={"hands": HAND_SIZES},
        over=[] if options.plain_backs else _test_strip(options),
    )
    printables: list[Printable] = [deck, pad, how_to]
    if is_product(case, options):
        printables += product_printables(case, rules_of(case, options), [deck])
    return printables


def _pad(case: Box) -> Document:
    t = case.catalogue.labels(TEMPLATES.folder)
    pages = [pad_page(case, f"pad-{page + 1}") for page in range(_PAD_PAGES)]
    return Document("pad.pdf", f"{case.title}: {t['pad']}", TEMPLATES, pages)


def _test_strip(options: PrintOptions) -> list[Face | Scramble]:
    """At the foot of the guide, where the legend leaves room for it."""
    width, height = options.paper_mm
    strip = Scramble((height - 27, 16, 12, width - 116), type_size=12)
    return [strip, Face("test-strip.html", sizes=(12,), multiply=True)]
