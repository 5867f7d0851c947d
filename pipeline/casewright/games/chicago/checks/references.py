"""Links in prose and items of evidence: does each name something, and lead somewhere?"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from casewright.diagnostics import Finding, KeyPath, Missing, Related
from casewright.diagnostics.lints import SCHEMA, UNKNOWN_REFERENCE
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.games.chicago.addresses import INTRO, is_address
from casewright.games.chicago.checks.articles import NAME_PLACES
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.links import Links, readings
from casewright.games.chicago.lints import AMBIGUOUS_REFERENCE, MISSING_ARTICLE, UNUSED_NEWSPAPER
from casewright.games.chicago.mission import Mission
from casewright.model.prose import Link, links_in, unclosed_links
from casewright.model.scalars import Marked
from casewright.model.walk import marked_texts
from casewright.model.words import fold

_ARTICLE_PLACES = (("articles", "*", "address"),)
# Looking for the nearest of thousands of names is slow, so only the first slips get a guess.
_GUESSES = 20


def check_references(mission: Mission, links: Links) -> Iterator[Finding]:
    references = _References(mission, links)
    yield from references.in_prose()
    yield from references.in_evidence()
    yield from references.to_experts()
    yield from references.to_newspapers()


class _References:
    def __init__(self, mission: Mission, links: Links) -> None:
        self.mission = mission
        self.links = links
        self.houses = Houses(mission.city, ("city",))
        self.sources = {source for source, _, _ in readings(mission)}
        self.in_play = {path for _, path, _ in readings(mission)}
        self.taken: set[str | None] = set()
        self.guesses: dict[str, str | None] = {}

    @cached_property
    def explained(self) -> set[str]:
        """Addresses that lack an article on purpose, or because it is misplaced."""
        misplaced = {
            listing.address
            for article in self.mission.articles
            if (listings := self.links.listings(article.who or ""))
            and all(listing.address != article.address for _, listing in listings)
            for _, listing in listings
        }
        return misplaced | set(self.mission.dead_ends)

    def in_prose(self) -> Iterator[Finding]:
        for path, text, marked in marked_texts(self.mission, Marked):
            if not marked.links:
                continue
            for link in links_in(text):
                yield from self._link(path, link)
            for start in unclosed_links(text):
                hint = "Close it with ]], or write \\[\\[ to print the brackets."
                yield Finding(
                    SCHEMA, path, "This link is not closed.", hint, (), (start, start + 2)
                )

    def _link(self, path: KeyPath, link: Link) -> Iterator[Finding]:
        target, within = self.links.resolve(link.target), (link.start, link.end)
        leads_on = not link.mention and path in self.in_play
        if leads_on:
            self.taken.add(target.source)
        if target.kind == "unknown":
            yield self._unknown_name(path, link)
        elif target.kind == "ambiguous" and not link.mention:
            yield self._ambiguous_name(path, link)
        elif target.source is None or target.source in self.sources:
            return
        elif target.kind in ("clue", "newspaper"):
            yield self._unknown_handout(target.source, path, within)
        elif target.source not in self.houses:
            if target.kind == "address":
                yield from self.houses.off_map(target.source, path, within)
        elif leads_on and target.source not in self.explained:
            yield self._no_article("This link", target.source, path, within)

    def _unknown_name(self, path: KeyPath, link: Link) -> Finding:
        name = link.target
        return Finding(
            UNKNOWN_REFERENCE,
            path,
            f"The directory has no {quoted(name)}." if name else "This link is empty.",
            self._advice_on(name),
            within=(link.start, link.end),
            missing=Missing(name, (*NAME_PLACES, ("false_leads", "*"))),
        )

    def _advice_on(self, name: str) -> str:
        for lead in self.mission.false_leads:
            if fold(name) in map(fold, parts := re.split(r"\s*[,;]\s*", lead)):
                return f"`false_leads` reads as one name. Put it in brackets: [{', '.join(parts)}]"
        if name not in self.guesses and len(self.guesses) < _GUESSES:
            names = [
                n for _, each in self.mission.city.listings() for n in (each.name, *each.aliases)
            ]
            known = [*names, *self.mission.false_leads, *sorted(self.sources - {INTRO})]
            self.guesses[name] = nearest(name, known)
        guess = self.guesses.get(name)
        if not guess:
            return "Add the name to the directory or, if it should lead nowhere, to `false_leads`."
        is_short_form = set(fold(name).split()) < set(fold(guess).split())
        own_words = f" To keep your wording, write [[{guess}|{name}]]." if is_short_form else ""
        return f"Did you mean {quoted(guess)}?{own_words}"

    def _ambiguous_name(self, path: KeyPath, link: Link) -> Finding:
        listings = self.links.listings(link.target)
        addresses = list(dict.fromkeys(listing.address for _, listing in listings))
        return Finding(
            AMBIGUOUS_REFERENCE,
            path,
            f"The directory has {quoted(link.target)} at {listed(addresses)}.",
            f"Say which one you mean, as in [[{addresses[0]}|{link.target}]].",
            tuple(Related((*at, "name"), f"at {listing.address}") for at, listing in listings[:3]),
            within=(link.start, link.end),
        )

    def _unknown_handout(
        self, source: str, path: KeyPath, within: tuple[int, int] | None = None
    ) -> Finding:
        word, number = source.split()
        return Finding(
            UNKNOWN_REFERENCE,
            path,
            f"The mission has no {source}.",
            f"Change the number, or add an entry with `number: {number}` under `{word}s`.",
            within=within,
            missing=Missing(number, ((f"{word}s", "*", "number"),)),
        )

    def _no_article(
        self, subject: str, address: str, path: KeyPath, within: tuple[int, int] | None = None
    ) -> Finding:
        return Finding(
            MISSING_ARTICLE,
            path,
            f"{subject} sends players to {address}, which has no article in this mission.",
            f"Write one or, if the visit should be in vain, add {address} to `dead_ends`.",
            within=within,
            missing=Missing(address, (*_ARTICLE_PLACES, ("dead_ends", "*"))),
        )

    def in_evidence(self) -> Iterator[Finding]:
        items = [
            item
            for index, question in enumerate(self.mission.questions)
            for item in question.evidence.items(("questions", index, "evidence"))
        ]
        for index, article in enumerate(self.mission.articles):
            if article.deduced_from:
                items += article.deduced_from.items(("articles", index, "deduced_from"))
        for path, source in items:
            if source in self.sources:
                continue
            if not is_address(source):
                yield self._unknown_handout(source, path)
                continue
            yield Finding(
                UNKNOWN_REFERENCE,
                path,
                f"This evidence names {source}, which has no article in this mission.",
                f"Change the address, or write an article for {source}.",
                missing=Missing(source, _ARTICLE_PLACES),
            )

    def to_experts(self) -> Iterator[Finding]:
        for index, expert in enumerate(self.mission.city.experts):
            address = expert.address
            if address in self.sources or address in self.explained or address not in self.houses:
                continue
            place = ("city", "experts", index, "address")
            subject = f"The expert {quoted(expert.name)}"
            # A shared city is not at fault, so there the message goes to the mission.
            at = ("articles",) if self.mission.city.own_file else place
            finding = self._no_article(subject, address, at)
            if at != place:
                finding = replace(
                    finding,
                    on_key=True,
                    related=(Related(place, "the expert"),),
                    relies_on=(place,),
                )
            yield finding

    def to_newspapers(self) -> Iterator[Finding]:
        for index, paper in enumerate(self.mission.newspapers):
            if f"newspaper {paper.number}" not in self.taken:
                yield Finding(
                    UNUSED_NEWSPAPER,
                    ("newspapers", index, "number"),
                    f"Nobody is told to take newspaper {paper.number}, so players may miss it.",
                    f"Write `Take [[newspaper {paper.number}]].` in the intro or in an article.",
                    relies_on=(("intro",), ("articles", "*", "text")),
                )
