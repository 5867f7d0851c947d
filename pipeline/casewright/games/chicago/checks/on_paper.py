"""Addresses as players at a table meet them: in printed words, with nothing to click."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from casewright.catalogue.input_words import spellings_in
from casewright.diagnostics import Finding, Related
from casewright.diagnostics.wording import listed, quoted
from casewright.games.chicago.addresses import Address, address_in
from casewright.games.chicago.checks.city import Houses, can_be_drawn
from casewright.games.chicago.lints import HIDDEN_ADDRESS, MAP_ONLY_LISTED, PROSE_ADDRESS_OFF_MAP
from casewright.games.chicago.resolved import Article, Listing, Mission, Passage, Reading
from casewright.model.prose import Link, ParsedProse
from casewright.model.words import fold

if TYPE_CHECKING:
    from casewright.games.chicago.neighbourhood import Neighbourhood

# Not a part of something longer, such as a licence plate, a price or a model number.
_PLAIN_ADDRESS = re.compile(r"(?<![\w#№/‐‑–-])([^\W\d_]{1,3})([0-9]{1,6})(?!\w|[.,:/‐‑–-]\w)")
_WORD = re.compile(r"[^\W\d_]+|[0-9]+")
# So many letters of a word stay the same when it is declined.
_STEM = 4
_FILLER = 3


def check_on_paper(mission: Mission) -> Iterator[Finding]:
    paper = _Paper(mission)
    yield from paper.listed_after_all()
    for reading in mission.readings:
        yield from paper.hidden_addresses(reading)
    for text in mission.texts:
        yield from paper.off_map(text)


def _read_at(reading: Reading) -> Address | None:
    return reading.address if isinstance(reading, Article | Passage) else None


class _Paper:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.houses = Houses(mission.city)
        self.sizes = {district.letter: district.houses for district in mission.city.districts}
        self.listed: dict[Address, list[Listing]] = {}
        for listing in mission.listings:
            self.listed.setdefault(listing.address, []).append(listing)

    def listed_after_all(self) -> Iterator[Finding]:
        for article in self.mission.articles:
            if article.map_only and article.address in self.listed:
                listing = self.listed[article.address][0]
                theirs = (*listing.path, "address")
                yield Finding(
                    MAP_ONLY_LISTED,
                    (*article.path, "map_only"),
                    f"This article is `map_only`, but the directory lists {quoted(listing.name)} "
                    f"at {article.address}.",
                    "Remove `map_only`, or move one of the two. Address fields in the studio "
                    "offer the free houses, as does `casewright address --free`.",
                    (Related(theirs, "listed here"),),
                    relies_on=((*article.path, "address"), theirs),
                )

    def off_map(self, text: ParsedProse) -> Iterator[Finding]:
        for match in _PLAIN_ADDRESS.finditer(text):
            if not match[1].isupper() or not (address := address_in(match[0], self.sizes)):
                continue
            last = self.sizes.get(address.letter, 0)
            # A far longer number is a year or a serial number rather than a slip.
            if not 0 < last < address.number or len(match[2]) > max(3, len(str(last))):
                continue
            if not any(link.start <= match.start() < link.end for link in text.links):
                yield Finding(
                    PROSE_ADDRESS_OFF_MAP,
                    text.path,
                    f"Players will look for {address}, but the map ends at {address.letter}{last}.",
                    "Correct the address. If it is none, add "
                    "`ignore: [prose-address-off-map]` to this entry.",
                    within=match.span(),
                    relies_on=(("city", "districts", "*", "houses"),),
                )

    def hidden_addresses(self, reading: Reading) -> Iterator[Finding]:
        unshown = [
            (text, link, address)
            for text in reading.texts
            for link in text.links
            if link.target.kind == "address"
            and isinstance(address := link.target.ref, Address)
            and not link.mention
            and "|" in text[link.start : link.end]
            and address in self.houses
        ]
        if not unshown:
            return
        words = _WORD.findall(fold(reading.wording.plain))
        unshown = [each for each in unshown if not self._is_told(each[2], words)]
        known = self._starting_points(reading, [link for _, link, _ in unshown])
        # A text may lead from door to door.
        while found := [
            house
            for _, _, house in unshown
            if house not in known and any(self._is_near(house, each, words) for each in known)
        ]:
            known.update(found)
        for text, link, house in unshown:
            if house not in known:
                yield self._hidden(reading, text, link, house)

    def _starting_points(self, reading: Reading, unshown: list[Link]) -> set[Address]:
        """Where players are as they read this, and the houses that it tells them of."""
        givers = [each for each in self.mission.readings if reading.ref in each.gives]
        places = [_read_at(each) for each in (reading, *givers)]
        links = [link.target.ref for link in reading.links if link not in unshown]
        return {ref for ref in (*places, *links) if isinstance(ref, Address)}

    def _is_told(self, house: Address, words: list[str]) -> bool:
        """Whether the words give its number, or something to look it up by."""
        if str(house.number) in words:
            return True
        stems = {word[:_STEM] for word in words}
        for listing in self.listed.get(house, ()):
            for name in (listing.name, *listing.aliases, listing.category or ""):
                parts = _WORD.findall(fold(name))
                telling = [part for part in parts if len(part) > _FILLER] or parts[-1:]
                if any(part[:_STEM] in stems for part in telling):
                    return True
        return False

    def _is_near(self, house: Address, start: Address, words: list[str]) -> bool:
        if start not in self.houses:
            return False
        if house.letter == start.letter:
            doors = str(abs(house.number - start.number))
            counted = spellings_in("doors").get(doors, [])
            if doors == "1" or not {doors, *map(fold, counted)}.isdisjoint(words):
                return True
        return self._neighbourhood is None or house in self._neighbourhood.around(start)

    @cached_property
    def _neighbourhood(self) -> "Neighbourhood | None":
        """None for a city that cannot be drawn, which has an error of its own."""
        from casewright.games.chicago.neighbourhood import Neighbourhood

        return Neighbourhood(self.mission.city) if can_be_drawn(self.mission.city) else None

    def _hidden(self, reading: Reading, text: ParsedProse, link: Link, house: Address) -> Finding:
        words = " ".join(text[link.start : link.end - 2].partition("|")[2].split())
        far = f", which is not next to {here}" if (here := _read_at(reading)) else ""
        around = self._neighbourhood.around(here) if here and self._neighbourhood else ()
        near = listed(sorted(around, key=lambda each: Address(each).in_order), "or")
        choice = f", or choose a neighbour of {here}: {near}" if near else ""
        return Finding(
            HIDDEN_ADDRESS,
            text.path,
            f"On paper this reads {quoted(words)}, so players cannot tell that it means "
            f"{house}{far}.",
            f"Print the address, as in `{words}, at [[{house}]]`{choice}.",
            within=(link.start, link.end),
            relies_on=((*reading.path, "address"), ("city", "districts", "*", "houses")),
        )
