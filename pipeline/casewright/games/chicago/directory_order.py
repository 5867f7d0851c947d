"""The directory in the order in which players search it.

Word by word, as in a dictionary: case, accents and umlauts only break ties (ä with a, ß as ss,
ё with е, but й after и), numbers count by value, and the language's own alphabet comes first.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from casewright.games.chicago.resolved import City, Expert, Listing
from casewright.model.words import Language

OTHER_HEADING = "#"

# Letters that Unicode does not take apart, and signs that do not part a word.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("'’ʼ\N{SOFT HYPHEN}", "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORDS = re.compile(r"[0-9]+|[^\W0-9_]+|,")
_COMMA, _NUMBER, _OWN_ALPHABET, _OTHER_ALPHABET = range(4)

SortKey = tuple[tuple[tuple[int, int, str], ...], str, str]


@dataclass(frozen=True, slots=True)
class Line:
    listed_as: str
    listing: Listing
    aliases: list[str]


@dataclass(frozen=True)
class Group:
    """The lines under one letter or one category."""

    heading: str
    lines: list[Line]


@dataclass(frozen=True)
class Directory:
    residents: list[Group]
    organisations: list[Group]
    # They also stand among the residents or organisations.
    experts: list[Expert]


def order_directory(city: City, language: Language | None = None) -> Directory:
    language = language or city.language
    keyed = sorted(
        ((sort_key(entry.sort_as or entry.name, language), entry) for entry in city.listings),
        key=lambda pair: (pair[0], sort_key(pair[1].address, language)),
    )
    residents = [(key, entry) for key, entry in keyed if not entry.category]
    letters = [
        Group(heading, _lines(entry for _, entry in group))
        for heading, group in groupby(residents, key=lambda pair: _heading(pair[0]))
    ]
    # Categories that differ only in case or spacing are one.
    categories: dict[str, list[Listing]] = {}
    for _, entry in keyed:
        if entry.category:
            categories.setdefault(" ".join(entry.category.casefold().split()), []).append(entry)
    trades = [Group(_usual_spelling(group), _lines(group)) for group in categories.values()]
    trades.sort(key=lambda group: sort_key(group.heading, language))
    experts = sorted(city.experts, key=lambda one: sort_key(one.sort_as or one.name, language))
    return Directory(letters, trades, experts)


def sort_key(text: str, language: Language) -> SortKey:
    words = tuple(_word_key(word, language) for word in _WORDS.findall(_plain(text).lstrip(", ")))
    return words, unicodedata.normalize("NFD", text.casefold()), text


def listed_as(listing: Listing) -> str:
    """Its `sort_as`, followed by its name if that has words which would otherwise be lost."""
    if not listing.sort_as:
        return listing.name
    name, listed = (_WORDS.findall(text.casefold()) for text in (listing.name, listing.sort_as))
    return listing.sort_as if set(name) <= set(listed) else f"{listing.sort_as} ({listing.name})"


def _lines(listings: Iterable[Listing]) -> list[Line]:
    """Entries that would print alike, such as an expert who is listed too, share a line."""
    lines: dict[tuple[str, str], Line] = {}
    for listing in listings:
        name = listed_as(listing)
        line = lines.setdefault((name, listing.address), Line(name, listing, []))
        line.aliases.extend(each for each in listing.aliases if each not in line.aliases)
    return list(lines.values())


def _usual_spelling(group: list[Listing]) -> str:
    counts = Counter(listing.category or "" for listing in group)
    return max(counts, key=lambda spelling: (counts[spelling], spelling[:1].isupper()))


def _plain(text: str) -> str:
    text = text.casefold()
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).replace("и\u0306", "й"))
    return text.translate(_PLAIN)


def _word_key(word: str, language: Language) -> tuple[int, int, str]:
    if word == ",":
        return _COMMA, 0, ""
    if "0" <= word[0] <= "9":
        digits = word.lstrip("0")
        return _NUMBER, len(digits), digits
    own = "а" <= word[0] <= "я" if language == "ru" else word[0].isascii()
    return _OWN_ALPHABET if own else _OTHER_ALPHABET, 0, word


def _heading(key: SortKey) -> str:
    words = key[0]
    return words[0][2][0].upper() if words and words[0][0] > _NUMBER else OTHER_HEADING
