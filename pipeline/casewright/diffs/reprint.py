"""What someone who has printed the old version must print again."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from casewright.diffs.changes import FileReprint, PartChange, Reprint
from casewright.diffs.version import PrintedVersion
from casewright.model.outline import Part


def from_pages(before: PrintedVersion, after: PrintedVersion) -> Reprint:
    files = tuple(_files(before, after))
    cards = tuple(card for file in files for card in file.cards)
    gone = tuple(card for name, card in before.cards if (name, card) not in after.cards)
    return Reprint("pdf", cards, gone, files)


def from_content(
    changes: Sequence[PartChange], after: Sequence[Part], changed_files: Container[str]
) -> Reprint:
    redrawn = [part for part in after if part.values.get("image") in changed_files]
    touched = dict.fromkeys(card for change in changes for card in change.cards)
    touched |= dict.fromkeys(card for part in redrawn for card in part.cards)
    present = {card for part in after for card in part.cards}
    cards = tuple(card for card in touched if card in present)
    return Reprint("content", cards, tuple(card for card in touched if card not in present))


def _files(before: PrintedVersion, after: PrintedVersion) -> Iterator[FileReprint]:
    for name, pages in after.printed.pages.items():
        own = {card: digest for (file, card), digest in after.cards.items() if file == name}
        changed = [card for card, digest in own.items() if before.cards.get((name, card)) != digest]
        old_pages = before.printed.pages.get(name, [])
        in_hand = Counter(page.digest for page in old_pages)
        with_cards, others = [], []
        for number, page in enumerate(pages, 1):
            # Cards are cut out, so one that only moved to another sheet is still good.
            if page.holds and all(part in own for part in page.holds):
                with_cards += [number] * any(card in changed for card in page.holds)
            elif in_hand[page.digest]:
                in_hand[page.digest] -= 1
            else:
                others.append(number)
        shorter = not own and len(pages) < len(old_pages)
        if with_cards or others or shorter:
            numbers = tuple(sorted(with_cards + others))
            yield FileReprint(
                name, numbers, tuple(changed), tuple(others), len(pages), len(old_pages)
            )
