"""The jobs behind the third pane: one entry as it prints, and what players know by then."""

import base64
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from casewright.diagnostics import KeyPath
from casewright.studio import events
from casewright.studio.editing import answer
from casewright.studio.jobs import Revision, compiled, compiled_for_play
from casewright.studio.pictures import trimmed_pictures
from casewright.studio.problems import fix_data, problems_data

if TYPE_CHECKING:
    from casewright.printing.printable import Printable
    from casewright.workflow.compilation import Compilation

_MOST_PICTURES = 6


def pictures(revision: Revision, path: KeyPath) -> Iterator[events.Answer]:
    """Prints only the cards or sections that show `path`."""
    from casewright.printing.printable import Deck

    case = compiled(revision)
    if not case.printable:
        yield answer({"pictures": [], "problems": problems_data([])})
        return
    printer, inner = case, path
    for at, name in case.loaded.own_files.items():
        if at and path[: len(at)] == at:
            printer, inner = case.companion(name), path[len(at) :]
    options = replace(printer.print_options(), layout="single", booklet=False, draft=False)
    chosen, words = _chosen(printer, inner, list(printer.printables(options)))
    # One file shows the entry well enough, and the writer is waiting.
    chosen = chosen[:1]
    printed = printer.render(chosen, options)
    drawn = [
        {
            "file": each.name,
            "is_card": isinstance(each, Deck),
            "image": f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}",
        }
        for each in chosen
        for picture in trimmed_pictures(
            printed.files[each.name], _MOST_PICTURES, "" if isinstance(each, Deck) else words
        )
    ]
    own = [each for each in printed.findings if inner and each.path[: len(inner)] == inner]
    yield answer({"pictures": drawn, "problems": problems_data(printer.place(own))})


def _chosen(
    case: "Compilation", path: KeyPath, printables: "list[Printable]"
) -> "tuple[list[Printable], str]":
    """Returns what to print, and words by which to find the entry on a section's pages."""
    from casewright.printing.printable import Deck
    from casewright.studio.printed_parts import printed_with, showing

    if shown := showing(printables, path):
        return shown, ""
    if len(path) > 1 or (path and path[0] not in ("design", "expect")):
        # Most edits are to a card, which needs no outline of the whole case.
        own = printed_with(printables, path)
        if own and isinstance(own[0], Deck) and own[0].cards[0].front.path == path:
            return own, ""
        parts = [part for part in case.parts if part.path[: len(path)] == path][:_MOST_PICTURES]
        cards = [card for part in parts for card in part.cards]
        if chosen := printed_with(printables, path, cards) if cards else own:
            return chosen, parts[0].key if parts and parts[0].path == path else ""
    if len(path) > 1 or path == ("expect",):
        return [], ""
    # What belongs to the whole case shows on its first card or its cover.
    first = printables[0]
    if isinstance(first, Deck):
        return [replace(first, cards=first.cards[:1])], ""
    return [replace(first, sections=first.sections[:1], pad_to_even=False, booklet=False)], ""


def cold_read(revision: Revision, path: KeyPath) -> Iterator[events.Answer]:
    case = compiled_for_play(revision)
    read = case.cold_read(path) if case.playable else None
    if read is None:
        # False says that the game has no routes, so that there never will be one.
        yield answer(None if case.model and case.game.has_routes else False)
        return
    yield answer(read.as_data() | {"suggestions": list(map(fix_data, read.suggestions))})
