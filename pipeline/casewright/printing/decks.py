"""Assembles a deck's cards into pages."""

import itertools
from collections.abc import Generator, Iterator
from dataclasses import replace

from casewright.printing.assembly import Assembled, Assembly, Results
from casewright.printing.grid import Grid, grid_for
from casewright.printing.imposition import (
    CAPTION_HEIGHT,
    FinishedCard,
    Layers,
    Side,
    fold_page,
    sheet_page,
    single_pages,
)
from casewright.printing.jobs import Job
from casewright.printing.options import PrintOptions, Size
from casewright.printing.pdf_file import Page
from casewright.printing.printable import Card, Deck, Face
from casewright.printing.rendered import digest
from casewright.printing.templating import Templates

# Jobs from the bottom up, each with the index of its page to draw and whether that multiplies.
_Stack = list[tuple[Job, int, bool]]
_SIDES: tuple[Side, ...] = ("front", "back")


def assemble_deck(deck: Deck, templates: Templates, results: Results) -> Assembly:
    options = templates.options
    size = deck.size or options.card_mm
    grid = grid_for(options, size, deck.upright)
    if options.layout == "fold" and not grid.rows:
        # Its back would not fit on the same sheet.
        options = replace(options, layout="fronts")
        grid = grid_for(options, size, deck.upright)
    captions = {
        (side, secret): _caption(deck, templates, options, grid, side, secret)
        for secret in sorted({card.secret for card in deck.cards})
        for side in _SIDES
        if options.layout != "single"
    }
    cards = yield from _finished_cards(deck, templates, results, size, list(captions.values()))

    pages: list[Page] = []
    if options.layout == "single":
        pages = [page for card in cards for page in single_pages(card, size)]
    else:
        for sheet in _sheets(cards, grid.columns * grid.rows):
            front, back = (
                _layers([(captions[side, sheet[0].secret], 0, False)], results) for side in _SIDES
            )
            if options.layout == "fold":
                pages.append(fold_page(sheet, grid, front, deck.cut_from))
            elif options.layout == "fronts":
                pages.append(sheet_page(sheet, "front", grid, options, front, cut_here=True))
            else:
                for side, caption in zip(_SIDES, (front, back), strict=True):
                    cut_here = side == deck.cut_from
                    pages.append(sheet_page(sheet, side, grid, options, caption, cut_here))
    parts: dict[str, str] = {}
    for card in cards:
        names = [parts.get(card.id, ""), *(form.name for form, _ in card.front + card.back)]
        parts[card.id] = digest(" ".join(names).encode())
    return Assembled(pages, parts)


def _finished_cards(
    deck: Deck, templates: Templates, results: Results, size: Size, other_jobs: list[Job]
) -> Generator[list[Job], None, list[FinishedCard]]:
    def stack(face: Face, job: Job, page_index: int, **part: int) -> _Stack:
        under = [
            templates.layer(deck.template_set, layer, size, True, **part) for layer in face.under
        ]
        layers = [*((each, 0, False) for each in under), (job, page_index, face.multiply)]
        if templates.options.draft:
            layers.append((templates.layer(deck.template_set, Face("draft.html"), size), 0, False))
        return layers

    def stacks(card: Card, front: Job, page_index: int = 0, **part: int) -> tuple[_Stack, _Stack]:
        back = templates.job(deck.template_set, card.back, size, True, **part)
        return stack(card.front, front, page_index, **part), stack(card.back, back, 0, **part)

    def all_jobs() -> list[Job]:
        return [
            job for row in stacks_by_card for sides in row for side in sides for job, _, _ in side
        ]

    chosen = templates.options.cards
    cards = [card for card in deck.cards if not chosen or card.id in chosen]
    fronts = [templates.job(deck.template_set, card.front, size, True) for card in cards]
    stacks_by_card = [
        [] if card.front.flows else [stacks(card, front)]
        for card, front in zip(cards, fronts, strict=True)
    ]
    yield [*other_jobs, *fronts, *all_jobs()]
    for card, front, row in zip(cards, fronts, stacks_by_card, strict=True):
        if card.front.flows:
            parts = len(results[front].pages)
            row += [
                stacks(card, front, page_index, part=page_index + 1, parts=parts)
                for page_index in range(parts)
            ]
    yield all_jobs()
    return [
        FinishedCard(card.id, _layers(front, results), _layers(back, results), card.secret)
        for card, row in zip(cards, stacks_by_card, strict=True)
        for front, back in row
    ]


def _layers(stack: _Stack, results: Results) -> Layers:
    # A job has no pages if the author's design broke it, or if printing ran out of budget.
    return tuple(
        (results[job].pages[page_index], multiply)
        for job, page_index, multiply in stack
        if results[job].pages
    )


def _caption(
    deck: Deck, templates: Templates, options: PrintOptions, grid: Grid, side: Side, secret: bool
) -> Job:
    context = {"side": side, "secret": secret, "cut_from": deck.cut_from, "options": options}
    size = (grid.columns * grid.card[0], CAPTION_HEIGHT)
    return templates.job(deck.template_set, Face("caption.html", context, sizes=(7,)), size)


def _sheets(cards: list[FinishedCard], room: int) -> Iterator[list[FinishedCard]]:
    for _, group in itertools.groupby(cards, key=lambda card: card.secret):
        run = list(group)
        yield from (run[start : start + room] for start in range(0, len(run), room))
