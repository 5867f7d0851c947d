"""Renaming a person or an organisation, and moving an address, in one mission or city."""

import re
from collections.abc import Iterator

from casewright.diagnostics.edits import Edit, Remove, ReplaceText, Set
from casewright.diagnostics.wording import listed, quoted
from casewright.errors import CasewrightError
from casewright.games.chicago.addresses import (
    Address,
    address_in,
    as_handout,
    as_passage,
)
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.resolved import City, Listing, Mission
from casewright.games.chicago.resolver import name_ref
from casewright.model.names import Place, Ref
from casewright.model.prose import Link, ParsedProse
from casewright.model.rewrite import Rewrite, dropped_words, words_pattern
from casewright.model.walk import texts_in
from casewright.model.words import fold

AnyCase = Mission | City


def rename(case: AnyCase, old: str, new: str) -> Rewrite | None:
    """`old` may pick one of several namesakes as a link does: `W26|John Smith`."""
    city = case.city if isinstance(case, Mission) else case
    where, _, name = (part.strip() for part in old.rpartition("|"))
    if name_ref(name) in case.names.definitions and not _is_house(city, name):
        return _rename_listing(case, city, name, new, _address(city, where))
    if address := _address(city, old):
        return _move(case, city, address, new)
    return _rename_passage(case, old, new) if isinstance(case, Mission) else None


def _rename_passage(mission: Mission, old: str, new: str) -> Rewrite | None:
    was, now = (as_passage(each) or as_passage(f"passage {each}") for each in (old, new))
    passages = {fold(each.ref): each.ref for each in mission.passages}
    if was is None or fold(was) not in passages:
        return None
    if now is None:
        raise CasewrightError(f"{quoted(new)} cannot be an id. Use letters, digits, - and _.")
    if fold(now) != fold(was) and fold(now) in passages:
        raise CasewrightError(f"The mission has a {now} already.")
    notes = [f"Passage {was.key} gets the id {now.key}."]
    return Rewrite({passages[fold(was)]: now.key}, notes=notes, is_shared=False)


def _address(city: City, typed: str) -> Address | None:
    address = address_in(typed, city.letters)
    return address if address and address.letter in city.letters else None


def _is_house(city: City, typed: str) -> bool:
    """Whether a link reads this as an address even where it is a name, as with one letter."""
    address = _address(city, typed)
    return address is not None and len(address.letter) == 1


def _rename_listing(
    case: AnyCase, city: City, old: str, new: str, at: Address | None
) -> Rewrite | None:
    namesakes = case.find(old)
    listings = [each for each in namesakes if at in (None, each.address)]
    addresses = list(dict.fromkeys(each.address for each in listings))
    if len(addresses) > 1:
        raise CasewrightError(
            f"The directory has {quoted(old)} at {listed(addresses)}. "
            f'Say which one you mean, as in "{addresses[0]}|{old}".'
        )
    if at and not listings:
        return None
    spellings = [name for each in listings for name in (each.name, *each.aliases)]
    spellings += case.false_leads if isinstance(case, Mission) else ()
    old = next(name for name in spellings if fold(name) == fold(old))
    _refuse_taken_name(case, city, old, new, listings)
    rewrite = Rewrite({name_ref(old): new}, old_words=words_pattern(old, new))
    rewrite.notes.append(f"{quoted(old)} becomes {quoted(new)}.")
    if len(listings) < len(namesakes):
        rewrite.kept = set(_places_of_namesakes(case, old, listings))
    for listing in listings:
        if fold(listing.name) == fold(old):
            _follow_in_listing(listing, new, rewrite)
    spaced = r"\s+".join(map(re.escape, old.split()))
    same_words = re.compile(rf"(?<!\w){spaced}(?!\w)", re.I)
    for text, link in _links(case):
        if link.target.ref in addresses or fold(link.typed) == fold(old):
            rewrite.edits += _in_own_words(text, link, same_words, new)
    return rewrite


def _refuse_taken_name(
    case: AnyCase, city: City, old: str, new: str, listings: list[Listing]
) -> None:
    if re.search(r"[\[\]|]|^\?", new) or _is_house(city, new) or as_handout(new):
        raise CasewrightError(
            f"A link could not name {quoted(new)}. Choose a name without brackets and |, "
            "which does not read as an address or a clue."
        )
    if fold(new) == fold(old) or name_ref(new) not in case.names.definitions:
        return
    others = [each for each in case.find(new) if each not in listings]
    if others or not case.find(new):
        what = f"in the directory, at {others[0].address}" if others else "a false lead"
        raise CasewrightError(f"{quoted(new)} is already {what}, in {_called(case)}.")


def _places_of_namesakes(case: AnyCase, name: str, meant: list[Listing]) -> Iterator[Place]:
    articles = case.articles if isinstance(case, Mission) else ()
    entries = [*meant, *(each for each in articles if each.address == meant[0].address)]
    ref = name_ref(name)
    for place in (*case.names.definitions[ref], *case.names.uses.get(ref, ())):
        if place.within or not any(place.path[: len(it.path)] == it.path for it in entries):
            yield place


def _follow_in_listing(listing: Listing, new: str, rewrite: Rewrite) -> None:
    if listing.sort_as:
        path, sorted_as = (*listing.path, "sort_as"), _sorted_as(listing, listing.sort_as, new)
        rewrite.edits.append(Set(path, sorted_as) if sorted_as else Remove(path))
        rewrite.notes.append(f"The directory lists it as {quoted(sorted_as or new)}.")
    pattern = words_pattern(listing.name, new)
    if stale := [quoted(alias) for alias in listing.aliases if pattern.search(alias)]:
        rewrite.notes.append(
            f"Links to an alias still print it. Rename {listed(stale)} in the same way."
        )


def _sorted_as(listing: Listing, sort_as: str, new: str) -> str | None:
    """The new name in the form in which the old one was listed, or None for the name itself."""
    old_words, new_words = listing.name.split(), new.split()
    last, comma, first = (part.strip() for part in sort_as.partition(","))
    if listing.name in sort_as:
        return sort_as.replace(listing.name, new)
    if comma and new.endswith(f" {last}"):
        return f"{last}, {new.removesuffix(f' {last}')}"
    if len(old_words) == len(new_words):
        swaps = dict(zip(old_words, new_words, strict=True))
        swapped = re.sub(r"[^\s,]+", lambda word: swaps.get(word[0], word[0]), sort_as)
        if all(word in swapped for word in dropped_words(new, listing.name)):
            return swapped
    if comma and listing.category and new.startswith(f"{first} "):
        return f"{new.removeprefix(f'{first} ')}, {first}"
    if comma and not listing.category and len(new_words) > 1:
        return f"{new_words[-1]}, {' '.join(new_words[:-1])}"
    return None


def _move(case: AnyCase, city: City, old: Address, typed: str) -> Rewrite:
    new = _address(city, typed)
    if new is None or new not in Houses(city):
        ranges = [f"{each.letter}1 to {each.letter}{each.houses}" for each in city.districts]
        raise CasewrightError(
            f"{quoted(typed)} is no house on the map. Use {listed(ranges, 'or')}."
        )
    if new != old and _uses(case, new):
        residents = [quoted(each.name) for each in case.listings if each.address == new]
        why = f"the directory has {listed(residents[:3])} there"
        if new in case.names.definitions or not residents:
            why = f"{_called(case)} uses it"
        raise CasewrightError(
            f"{new} is not free: {why}. `casewright address CASE --free` lists the free houses."
        )
    written = rf"(?<!\w){re.escape(old.letter)}[ -]?{old.number}(?!\w)"
    rewrite = Rewrite(old_words=re.compile(written))
    if not _uses(case, old):
        return rewrite
    rewrite.names[old] = new
    # The house itself stays where it is on the map, and on its street.
    rewrite.kept = {place for place in case.names.uses.get(old, ()) if place.role == "map"}
    rewrite.notes.append(f"All that was at {old} moves to {new}.")
    here = {it.path for it in getattr(case, "articles", ()) if it.address == old}
    for text, link in _links(case):
        if link.target.ref == old:
            rewrite.edits += _in_own_words(text, link, re.compile(written), new)
        touches = link.target.ref == old or text.path[:2] in here
        words = text[link.typed_at[1] : link.end - 2].partition("|")[2]
        if touches and link.target.kind == "address" and words and not re.search("[0-9]", words):
            rewrite.notes.append(f"Check that {quoted(words)} still leads players to its house.")
    return rewrite


def _uses(case: AnyCase, address: Ref) -> bool:
    places = (*case.names.definitions.get(address, ()), *case.names.uses.get(address, ()))
    return any(place.role != "map" for place in places)


def _links(case: AnyCase) -> Iterator[tuple[ParsedProse, Link]]:
    for _, text in texts_in(case):
        if isinstance(text, ParsedProse):
            yield from ((text, link) for link in text.links)


def _in_own_words(text: ParsedProse, link: Link, old: re.Pattern[str], new: str) -> Iterator[Edit]:
    """Follows a name into the words that a link prints, as in [[W26|John Smith]]."""
    for match in old.finditer(text, link.typed_at[1], link.end):
        yield ReplaceText(text.path, *match.span(), new.upper() if match[0].isupper() else new)


def _called(case: AnyCase) -> str:
    return case.own_file or quoted(case.title)
