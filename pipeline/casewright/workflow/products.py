"""The files that are made of a case, as bytes."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from casewright.cache.memo import Memo
from casewright.diagnostics.wording import listed
from casewright.errors import CasewrightError
from casewright.printing.options import PrintOptions
from casewright.workflow.inspection import Inspection
from casewright.workflow.task import Progress

if TYPE_CHECKING:
    from casewright.printing.printable import Deck, Printable
    from casewright.printing.printed import Printed


def print_case(
    case: Inspection,
    options: PrintOptions,
    memo: Memo,
    workers: int = 1,
    progress: Progress | None = None,
    check_only: bool = False,
) -> "Printed":
    """The PDFs. What goes wrong in printing is added to the case's diagnostics."""
    from casewright.printing.render import PdfEngineMissing, render

    assert case.model is not None
    printables = case.game.printables(case.model, options)
    if options.cards:
        printables = _reprint(case.candidate.name, printables, options.cards)
    try:
        printed = render(
            case.model, printables, options, case.project, memo, workers, progress, check_only
        )
    except PdfEngineMissing as missing:
        raise CasewrightError(str(missing)) from None
    case.add(printed.findings)
    return printed


def _reprint(name: str, printables: "Sequence[Printable]", chosen: Sequence[str]) -> "list[Deck]":
    """The decks with chosen cards, under a name that leaves the full deck's PDF in place."""
    from casewright.printing.printable import Deck

    decks = [each for each in printables if isinstance(each, Deck)]
    ids = [card.id for deck in decks for card in deck.cards]
    if unknown := [card for card in chosen if card not in ids]:
        named = [card for card in ids if not card.isdigit()]
        others = f" Besides numbers, it has {listed(named)}." if named else ""
        raise CasewrightError(f"{name} has no card {listed(unknown[:5], 'or')}.{others}")
    return [
        replace(deck, name="reprint.pdf")
        for deck in decks
        if any(card.id in chosen for card in deck.cards)
    ]


def bundle_files(case: Inspection, draft: bool, spoiler_free: bool = False) -> dict[str, bytes]:
    """The bundle, its images and the browser player."""
    from casewright.player.page import play_page

    bundle, images = _bundle(case, draft, spoilers=True)
    files = {"bundle.json": _json(bundle), **images}
    if case.game.playable:
        files["play.html"] = play_page(case.game.folder, bundle, images).encode()
    if spoiler_free:
        files["bundle.spoiler-free.json"] = _json(_bundle(case, draft, spoilers=False)[0])
    return files


def _bundle(
    case: Inspection, draft: bool, spoilers: bool
) -> tuple[dict[str, Any], dict[str, bytes]]:
    from casewright.bundles.base import Bundler
    from casewright.schemas import validate_bundle

    bundler = Bundler(case.candidate.name, case.project, spoilers, draft)
    bundle = case.game.bundle(case.model, bundler).model_dump(mode="json", by_alias=True)
    validate_bundle(bundle)
    return bundle, bundler.images


def _json(bundle: dict[str, Any]) -> bytes:
    return (json.dumps(bundle, ensure_ascii=False, indent=1) + "\n").encode()
