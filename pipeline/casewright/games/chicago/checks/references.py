"""Links in prose and items of evidence: does each name something, and lead somewhere?"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from casewright.diagnostics import Finding, Fix, KeyPath, Missing, Related
from casewright.diagnostics.edits import Insert, ReplaceText
from casewright.diagnostics.lints import SCHEMA, UNKNOWN_REFERENCE
from casewright.diagnostics.wording import Guesses, listed, quoted
from casewright.games.chicago.addresses import INTRO, Address, as_passage
from casewright.games.chicago.checks.articles import NAME_PLACES
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.checks.passages import unknown_passage
from casewright.games.chicago.lints import AMBIGUOUS_REFERENCE, MISSING_ARTICLE, UNUSED_NEWSPAPER
from casewright.games.chicago.resolved import Mission
from casewright.model.id_checks import UnknownNames
from casewright.model.names import Ref
from casewright.model.prose import Link, unclosed_links
from casewright.model.words import fold

_ARTICLE_PLACES = (("articles", "*", "address"),)
_LETTER_PLACE = ("city", "districts", "*", "letter")


def check_references(mission: Mission) -> Iterator[Finding]:
    references = _References(mission)
    yield from references.in_prose()
    yield from references.in_evidence()
    yield from references.to_clues()
    yield from references.to_experts()
    yield from references.to_newspapers()


def _is_short_form(name: str, full: str) -> bool:
    return set(fold(name).split()) < set(fold(full).split())


class _References:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.houses = Houses(mission.city)
        self.sources = {reading.ref for reading in mission.readings}
        self.in_play = {text.path for reading in mission.readings for text in reading.texts}
        self.taken: set[str | None] = set()
        self.texts: dict[KeyPath, str] = {}
        self.guesses = Guesses(self._linkable)

    @cached_property
    def explained(self) -> set[Address]:
        """Addresses that lack an article on purpose, or because it is misplaced."""
        misplaced = {
            listing.address
            for article in self.mission.articles
            if (listings := self.mission.find(article.who or ""))
            and all(listing.address != article.address for listing in listings)
            for listing in listings
        }
        return misplaced | set(self.mission.dead_ends)

    def in_prose(self) -> Iterator[Finding]:
        for text in self.mission.texts:
            path = text.path
            self.texts[path] = text
            for link in text.links:
                yield from self._link(path, link)
            for start in unclosed_links(text):
                hint = "Close it with ]], or write \\[\\[ to print the brackets."
                yield Finding(
                    SCHEMA, path, "This link is not closed.", hint, (), (start, start + 2)
                )

    def _link(self, path: KeyPath, link: Link) -> Iterator[Finding]:
        target, within = link.target, (link.start, link.end)
        leads_on = not link.mention and path in self.in_play
        if leads_on:
            self.taken.add(target.ref)
        if target.kind == "unknown" and as_passage(link.typed):
            hint = "Casewright sends players to it. Write its condition in its `requires`."
            yield Finding(
                UNKNOWN_REFERENCE, path, "A link cannot name a passage.", hint, (), within
            )
        elif target.kind == "unknown":
            yield self._unknown_name(path, link)
        elif target.kind == "ambiguous" and not link.mention:
            yield self._ambiguous_name(path, link)
        elif target.ref is None or target.ref in self.sources or target.kind == "clue":
            return
        elif not isinstance(target.ref, Address):
            yield self._unknown_handout(target.ref, path, within)
        elif target.ref not in self.houses:
            if target.kind == "address":
                yield from self.houses.off_map(target.ref, path, within)
        elif leads_on and target.ref not in self.explained:
            yield self._no_article("This link", target.ref, path, within)

    def _unknown_name(self, path: KeyPath, link: Link) -> Finding:
        name = link.typed
        joined, clue = self._false_leads_around(name), self._clue_called(name)
        guess = None if joined else clue or self.guesses.get(name)
        keep_words = not clue and _is_short_form(name, guess or "")
        hint = "Add the name to the directory or, if it should lead nowhere, to `false_leads`."
        if joined:
            hint = f"`false_leads` reads as one name. Put it in brackets: [{', '.join(joined)}]"
        elif guess:
            own_words = f" To keep your wording, write [[{guess}|{name}]]." if keep_words else ""
            hint = f"Did you mean {quoted(guess)}?{own_words}"
        fixes = [self._relinked(path, link, guess, keep_words)] if guess else []
        if name:
            fixes.append(
                Fix(f"Add {quoted(name)} to `false_leads`", (Insert(("false_leads",), name),))
            )
        return Finding(
            UNKNOWN_REFERENCE,
            path,
            f"The directory has no {quoted(name)}." if name else "This link is empty.",
            hint,
            within=(link.start, link.end),
            missing=Missing(name, (*NAME_PLACES, ("false_leads", "*"))),
            # It may be an address in a district whose letter was refused.
            relies_on=(_LETTER_PLACE,) if re.fullmatch(r"[^\W\d]+[ -]?[0-9]+", name) else (),
            fixes=tuple(fixes),
        )

    def _relinked(self, path: KeyPath, link: Link, target: str, keep_words: bool) -> Fix:
        _, bar, words = self.texts[path][link.start + 2 : link.end - 2].partition("|")
        printed = bar + words if bar else f"|{link.typed}" if keep_words else ""
        new = f"[[{'?' * link.mention}{target}{printed}]]"
        return Fix(f"Write {new}", (ReplaceText(path, link.start, link.end, new),))

    def _false_leads_around(self, name: str) -> list[str]:
        """The names in a false lead that holds this one among others, for want of brackets."""
        lists = (re.split(r"\s*[,;]\s*", lead) for lead in self.mission.false_leads)
        return next((parts for parts in lists if fold(name) in map(fold, parts)), [])

    def _clue_called(self, name: str) -> str | None:
        """The link to a clue whose id was written without the word `clue`."""
        ids = self.mission.clue_ids.values()
        return next((f"clue {each}" for each in ids if fold(each) == fold(name)), None)

    def _linkable(self) -> list[str]:
        mission = self.mission
        names = [name for each in mission.listings for name in (each.name, *each.aliases)]
        readings = self.sources - {INTRO, *(each.ref for each in mission.passages)}
        return [*names, *mission.false_leads, *map(mission.written, sorted(readings))]

    def _ambiguous_name(self, path: KeyPath, link: Link) -> Finding:
        listings = self.mission.find(link.typed)
        addresses = list(dict.fromkeys(listing.address for listing in listings))
        return Finding(
            AMBIGUOUS_REFERENCE,
            path,
            f"The directory has {quoted(link.typed)} at {listed(addresses)}.",
            f"Say which one you mean, as in [[{addresses[0]}|{link.typed}]].",
            tuple(Related((*each.path, "name"), f"at {each.address}") for each in listings[:3]),
            within=(link.start, link.end),
            fixes=tuple(self._relinked(path, link, each, True) for each in addresses[:3]),
        )

    def _unknown_handout(
        self, source: Ref, path: KeyPath, within: tuple[int, int] | None = None
    ) -> Finding:
        word, number = source.kind, source.key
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
            fixes=(Fix(f"Add {address} to `dead_ends`", (Insert(("dead_ends",), str(address)),)),),
        )

    def in_evidence(self) -> Iterator[Finding]:
        items = [
            item
            for question in self.mission.questions
            for item in question.evidence.items((*question.path, "evidence"))
        ]
        for article in self.mission.articles:
            if article.deduced_from:
                items += article.deduced_from.items((*article.path, "deduced_from"))
        for passage in self.mission.passages:
            items += passage.requires.items((*passage.path, "requires"))
        for reading in self.mission.readings:
            if reading.assumes:
                items += reading.assumes.items((*reading.path, "assumes"))
            items += [((*reading.path, "before", at), it) for at, it in enumerate(reading.before)]
        for path, source in items:
            if source in self.sources or source.kind == "clue":
                continue
            if source.kind == "passage":
                yield unknown_passage(self.mission, source, path)
                continue
            if not isinstance(source, Address):
                yield self._unknown_handout(source, path)
                continue
            noun = "claim" if "assumes" in path or "before" in path else "evidence"
            yield Finding(
                UNKNOWN_REFERENCE,
                path,
                f"This {noun} names {source}, which has no article in this mission.",
                f"Change the address, or write an article for {source}.",
                missing=Missing(source, _ARTICLE_PLACES),
            )

    def to_clues(self) -> Iterator[Finding]:
        unknown = UnknownNames("clue", self.mission.clues, prefix="clue ")
        for ref, place in self.mission.names.undefined():
            if ref.kind == "clue":
                yield unknown.finding(UNKNOWN_REFERENCE, ref, place, f"The mission has no {ref}.")

    def to_experts(self) -> Iterator[Finding]:
        for expert in self.mission.city.experts:
            address = expert.address
            if address in self.sources or address in self.explained or address not in self.houses:
                continue
            place = (*expert.path, "address")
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
        for paper in self.mission.newspapers:
            if paper.ref not in self.taken:
                yield Finding(
                    UNUSED_NEWSPAPER,
                    (*paper.path, "number"),
                    f"Nobody is told to take newspaper {paper.number}, so players may miss it.",
                    f"Write `Take [[newspaper {paper.number}]].` in the intro or in an article.",
                    relies_on=(("intro",), ("articles", "*", "text")),
                )
