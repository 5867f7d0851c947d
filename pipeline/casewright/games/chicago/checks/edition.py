"""An edition's names: does each still lead to one address, and each false lead to none?"""

from collections.abc import Iterator

from casewright.diagnostics import Finding, KeyPath, Related
from casewright.diagnostics.wording import listed, quoted
from casewright.games.chicago.lints import AMBIGUOUS_REFERENCE, FALSE_LEAD_LISTED
from casewright.games.chicago.resolved import Listing, Mission
from casewright.model.words import fold


def check_edition(original: Mission, edition: Mission) -> Iterator[Finding]:
    linked = {
        ref.key
        for ref, places in original.names.uses.items()
        if ref.kind == "name" and any(place.role == "link" for place in places)
    }
    reported: set[str] = set()
    for was, listing in zip(original.listings, edition.listings, strict=True):
        old_names = _names(was)
        if linked.isdisjoint(map(fold, old_names.values())):
            continue
        for path, name in _names(listing).items():
            # The player looks an alias up by its entry's name, so that must be unique too.
            is_used = fold(old_names[path]) in linked or path[-1] == "name"
            found, before = edition.find(name), original.find(old_names[path])
            if is_used and len(_addresses(found)) > len(_addresses(before)):
                if fold(name) not in reported:
                    yield _ambiguous(name, found, original)
                reported.add(fold(name))
    for index, name in enumerate(edition.false_leads):
        if (found := edition.find(name)) and not original.find(original.false_leads[index]):
            yield Finding(
                FALSE_LEAD_LISTED,
                ("false_leads", index),
                f"{quoted(name)} is meant as a false lead, but in this edition players will find "
                f"the name at {found[0].address}.",
                "Translate one of the two in another way.",
                (Related(_place_of(name, found[0]), "listed here"),),
            )


def _names(listing: Listing) -> dict[KeyPath, str]:
    aliases = {(*listing.path, "aliases", n): each for n, each in enumerate(listing.aliases)}
    return {(*listing.path, "name"): listing.name, **aliases}


def _addresses(listings: list[Listing]) -> list[str]:
    return list(dict.fromkeys(listing.address for listing in listings))


def _place_of(name: str, listing: Listing) -> KeyPath:
    return next(path for path, each in _names(listing).items() if fold(each) == fold(name))


def _ambiguous(name: str, found: list[Listing], original: Mission) -> Finding:
    # It points at a name that the translator has changed.
    unchanged = {listing.path for listing in original.find(name)}
    *others, last = sorted(found, key=lambda listing: listing.path not in unchanged)
    return Finding(
        AMBIGUOUS_REFERENCE,
        _place_of(name, last),
        f"In this edition, the directory has {quoted(name)} at {listed(_addresses(found))}, so "
        "players cannot tell where a link to it leads.",
        "Translate one of them in another way.",
        tuple(Related(_place_of(name, each), f"at {each.address}") for each in others[:3]),
    )
