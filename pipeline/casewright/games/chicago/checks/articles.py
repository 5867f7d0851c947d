"""A mission against its directory: where its articles are, and who is not listed."""

from collections import Counter
from collections.abc import Iterator

from casewright.diagnostics import Finding, Fix, KeyPath, Missing, Related
from casewright.diagnostics.edits import Set
from casewright.diagnostics.lints import UNKNOWN_REFERENCE
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.games.chicago.addresses import Address
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.lints import (
    ADDRESS_MISMATCH,
    ADDRESS_NOT_IN_DIRECTORY,
    FALSE_LEAD_LISTED,
)
from casewright.games.chicago.resolved import Article, Mission
from casewright.model.duplicates import duplicates
from casewright.model.id_checks import duplicate_names

_LISTS = (("city", "directory"), ("city", "experts"), ("city", "landmarks"), ("directory",))
NAME_PLACES = tuple((*path, "*", "name") for path in _LISTS)
_ADDRESS_PLACES = tuple((*path, "*", "address") for path in _LISTS)


def check_articles(mission: Mission) -> Iterator[Finding]:
    yield from _duplicates(mission)
    houses = Houses(mission.city)
    residents: dict[str, list[str]] = {}
    for listing in mission.listings:
        residents.setdefault(listing.address, []).append(listing.name)
    off_map = [each.address for each in mission.listings if each.address not in houses]
    for article in mission.articles:
        path = article.path
        if article.address not in houses:
            yield from houses.off_map(article.address, (*path, "address"))
        elif article.who and mission.find(article.who):
            yield from _mismatch(article, mission, houses)
        elif article.address not in residents and not article.map_only:
            # An entry that is off the map by a slip has a message already.
            if slip := next((each for each in off_map if _is_slip(each, article.address)), None):
                off_map.remove(slip)
            else:
                yield _not_in_directory(article, path)
        elif article.who:
            yield _unknown_who(article, path, residents.get(article.address, []))
    for index, address in enumerate(mission.dead_ends):
        yield from houses.off_map(address, ("dead_ends", index))
    yield from _listed_false_leads(mission)


def _is_slip(typed: Address, meant: Address) -> bool:
    """Whether two addresses differ only in their letter, or in one digit, or in digit order."""
    if typed.letter != meant.letter:
        return typed.number == meant.number
    return (Counter(str(typed.number)) - Counter(str(meant.number))).total() <= 1


def _duplicates(mission: Mission) -> Iterator[Finding]:
    yield from duplicates(
        "The article for {}",
        [(("articles", i, "address"), each.address) for i, each in enumerate(mission.articles)],
        "An address has one article. Join the two, or move one to another address.",
    )
    yield from duplicate_names("clue", mission.clues)
    yield from duplicates(
        "Newspaper number {}",
        [(("newspapers", i, "number"), each.number) for i, each in enumerate(mission.newspapers)],
        "Give one of the two a free number.",
    )
    yield from duplicates(
        "The rating from {} points",
        [(("ratings", i, "from"), each.lowest) for i, each in enumerate(mission.ratings)],
        "Let each rating start at a score of its own.",
    )


def _mismatch(article: Article, mission: Mission, houses: Houses) -> Iterator[Finding]:
    path = article.path
    listings = mission.find(article.who or "")
    addresses = list(dict.fromkeys(listing.address for listing in listings))
    # An entry that is off the map has a message already.
    if article.address in addresses or not all(address in houses for address in addresses):
        return
    places = tuple((*listing.path, "address") for listing in listings)
    yield Finding(
        ADDRESS_MISMATCH,
        (*path, "who"),
        f"This article is at {article.address}, but the directory has {quoted(article.who)} "
        f"at {listed(addresses)}.",
        f"Move the article to {addresses[0]}, or correct the name or the directory.",
        (Related(places[0], "players will look here"),),
        relies_on=((*path, "address"), *places),
    )


def _not_in_directory(article: Article, path: KeyPath) -> Finding:
    return Finding(
        ADDRESS_NOT_IN_DIRECTORY,
        (*path, "address"),
        f"The directory lists nobody at {article.address}, so players cannot look it up.",
        "Correct the address or add an entry. If it is found on the map, add `map_only: true`.",
        missing=Missing(article.address, _ADDRESS_PLACES),
        relies_on=((*path, "map_only"),),
        fixes=(Fix("Add `map_only: true`", (Set((*path, "map_only"), True, after="address"),)),),
    )


def _unknown_who(article: Article, path: KeyPath, residents: list[str]) -> Finding:
    guess = nearest(article.who or "", residents)
    fixes: tuple[Fix, ...] = ()
    if guess:
        hint = f"Did you mean {quoted(guess)}?"
        fixes = (Fix(f"Set `who` to {quoted(guess)}", (Set((*path, "who"), guess),)),)
    elif residents:
        hint = f"At {article.address} it lists {listed(map(quoted, residents[:3]))}."
    else:
        hint = "Remove `who`: it only checks an article against the directory."
    return Finding(
        UNKNOWN_REFERENCE,
        (*path, "who"),
        f"The directory has no {quoted(article.who)}.",
        hint,
        missing=Missing(article.who or "", NAME_PLACES),
        fixes=fixes,
    )


def _listed_false_leads(mission: Mission) -> Iterator[Finding]:
    for index, name in enumerate(mission.false_leads):
        for listing in mission.find(name)[:1]:
            yield Finding(
                FALSE_LEAD_LISTED,
                ("false_leads", index),
                f"{quoted(name)} is meant as a false lead, but players will find the name "
                f"at {listing.address}.",
                "Rename one of them, or take the name out of `false_leads`.",
                (Related((*listing.path, "name"), "listed here"),),
            )
