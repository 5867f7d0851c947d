"""A box to cut and fold. Its depth is known only when the cards are laid out, since some run on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from casewright.printing.assembly import Assembly, Results
from casewright.printing.documents import assemble_document
from casewright.printing.printable import Deck, Document, Face, Section, shrinking
from casewright.printing.product.net import Net, net_for
from casewright.printing.templating import Templates

# On a cover, 1rem is a scale for the title: 10 is its full size, whatever the size of the cover.
TITLE_SIZES = (10, 8.6, 7.4, 6.4, 5.5, 4.7, 4, 3.4, 2.9)
# The words of each kind of panel shrink on their own.
_WORDS = {
    "front": TITLE_SIZES,
    "back": shrinking(9, 6),
    "side": (16, 14, 12, 10, 9, 8, 7, 6),
}


@dataclass(frozen=True, kw_only=True)
class TuckBox(Document):
    """A document whose sections follow from the number of cards in `decks`."""

    decks: Sequence[Deck]
    context: Mapping[str, object]


def assemble_box(box: TuckBox, templates: Templates, results: Results) -> Assembly:
    options = templates.options
    cards = [(deck, card) for deck in box.decks for card in deck.cards]
    # The decks ask for the same jobs, so these are laid out only once.
    running_on = [
        templates.job(deck.template_set, card.front, options.card_mm, True)
        for deck, card in cards
        if card.front.flows
    ]
    yield running_on
    count = len(cards) + sum(len(results[job].pages[1:]) for job in running_on)
    net = net_for(options.card_mm, count, options.card_thickness, options.paper_mm)
    sections = [_sheet(box, net, index, count) for index in range(len(net.pieces))]
    return (yield from assemble_document(replace(box, sections=sections), templates, results))


def _sheet(box: TuckBox, net: Net, index: int, count: int) -> Section:
    piece = net.pieces[index]
    words = [
        Face(f"box-{kind}.html", {**box.context, "panels": panels}, sizes)
        for kind, sizes in _WORDS.items()
        if (panels := [each for each in piece.panels if each.kind == kind])
    ]
    lines = Face("box-lines.html", {"piece": piece})
    return Section(
        f"box-{index + 1}" if index else "box",
        "box.html",
        {"net": net, "piece": piece, "cards": count},
        fixed=True,
        sizes=shrinking(9),
        over=[*words, lines],
    )
