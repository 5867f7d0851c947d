"""Directory names in prose without a link: players will go there, but a proof would not."""

import re
from collections.abc import Iterator

from casewright.diagnostics import Finding
from casewright.diagnostics.wording import quoted
from casewright.games.chicago.lints import UNLINKED_NAME
from casewright.games.chicago.resolved import Listing, Mission, Passage
from casewright.model.prose import ParsedProse, unclosed_links
from casewright.model.words import fold

_WORD = re.compile(r"\w+")
_CAPITALISED = re.compile(r"(?<!\w)[^\W_a-zа-яёäöüß]\w*")
_SENTENCE_BREAK = re.compile(r"[.,;:!?]")


class _Names:
    def __init__(self, mission: Mission) -> None:
        self._by_words: dict[tuple[str, ...], Listing] = {}
        self._longest: dict[str, int] = {}
        for listing in mission.listings:
            if words := tuple(_WORD.findall(fold(listing.name))):
                self._by_words.setdefault(words, listing)
                self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def in_text(self, text: str) -> Iterator[tuple[int, int, Listing]]:
        position = 0
        for first in _CAPITALISED.finditer(text):
            if first.start() >= position and (found := self._starting_at(text, first)):
                position = found[1]
                yield found

    def _starting_at(self, text: str, first: re.Match[str]) -> tuple[int, int, Listing] | None:
        found = None
        words: tuple[str, ...] = ()
        following = _WORD.finditer(text, first.start())
        for _, word in zip(range(self._longest.get(fold(first[0]), 0)), following, strict=False):
            words += (fold(word[0]),)
            listing = self._by_words.get(words)
            breaks = len(_SENTENCE_BREAK.findall(text, first.start(), word.end()))
            if listing and breaks <= len(_SENTENCE_BREAK.findall(listing.name)):
                found = first.start(), word.end(), listing
        return found


def unlinked_names(mission: Mission) -> Iterator[Finding]:
    names = _Names(mission)
    for reading in mission.readings:
        # Once linked, a name may be repeated. So may the name of the place that players are in.
        settled = {reading.ref, *(link.target.ref for link in reading.links)}
        if isinstance(reading, Passage):
            article = next(each for each in mission.articles if each.address == reading.address)
            settled |= {article.ref, *(link.target.ref for link in article.links)}
        for text in reading.texts:
            if any(True for _ in unclosed_links(text)):
                continue  # That has a message of its own.
            for start, end, listing in names.in_text(_without_links(text)):
                if settled.isdisjoint(each.address for each in mission.find(listing.name)):
                    settled.add(listing.address)
                    yield Finding(
                        UNLINKED_NAME,
                        text.path,
                        f"{quoted(listing.name)} is in the directory but is not linked here.",
                        f"Write [[{listing.name}]] to send players there, "
                        f"or [[?{listing.name}]] if it is only a mention.",
                        within=(start, end),
                    )


def _without_links(prose: ParsedProse) -> str:
    text: str = prose
    for link in prose.links:
        text = text[: link.start] + "." * (link.end - link.start) + text[link.end :]
    return text
