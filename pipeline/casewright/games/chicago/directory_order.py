"""The directory in the order in which players search it.

Word by word, as in a dictionary: case, accents and umlauts only break ties (ä with a, ß as ss,
ё with е), unless the language's alphabet has the letter (й after и). Numbers count by value, and
the language's own alphabet comes first.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeVar

from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.resolved import City, Expert, Landmark, Listing

OTHER_HEADING = "#"

# Letters that Unicode does not take apart, and signs that do not part a word.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("'’ʼ\N{SOFT HYPHEN}", "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORDS = re.compile(r"[0-9]+|[^\W0-9_]+|,")
_COMMA, _NUMBER, _OWN_ALPHABET, _OTHER_ALPHABET = range(4)

# An article needs a word after it: A & P and A B C Cabs start with a letter.
_FIRST_WORD = re.compile(r"(\w+['’]|\w+(?=\s))\s*([\"'“‘„«]?\w[\w'’].*)", re.DOTALL)

AnyListing = TypeVar("AnyListing", bound=Listing)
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


class Alphabet:
    """Sorts and files names by the letters of one language."""

    def __init__(self, catalogue: Catalogue) -> None:
        listed = unicodedata.normalize("NFC", catalogue["language.alphabet"]).casefold().split()
        letters = list(dict.fromkeys(each for each in listed if len(each) == 1))
        # Each letter is compared as its place in the alphabet, ahead of all foreign letters.
        self._places = {ord(letter): place for place, letter in enumerate(letters)}
        self._letters = dict(enumerate(letters))
        # Й is a letter of its own in every language that has it.
        self._kept = {*letters, "й"}

    def sort_key(self, text: str) -> SortKey:
        words = tuple(map(self._word_key, _WORDS.findall(self._plain(text).lstrip(", "))))
        return words, unicodedata.normalize("NFD", text.casefold()), text

    def heading(self, key: SortKey) -> str:
        if not key[0] or key[0][0][0] <= _NUMBER:
            return OTHER_HEADING
        return key[0][0][2][0].translate(self._letters).upper()

    def _plain(self, text: str) -> str:
        text = text.casefold()
        if text.isascii():
            return text.translate(_PLAIN)
        return "".join(
            each
            if each in self._kept
            else _ACCENTS.sub("", unicodedata.normalize("NFKD", each)).translate(_PLAIN)
            for each in unicodedata.normalize("NFC", text)
        )

    def _word_key(self, word: str) -> tuple[int, int, str]:
        if word == ",":
            return _COMMA, 0, ""
        if "0" <= word[0] <= "9":
            digits = word.lstrip("0")
            return _NUMBER, len(digits), digits
        group = _OWN_ALPHABET if ord(word[0]) in self._places else _OTHER_ALPHABET
        return group, 0, word.translate(self._places)


def order_directory(
    city: City, catalogue: Catalogue | None = None, listings: Iterable[Listing] | None = None
) -> Directory:
    """Orders the city's entries, or other `listings` in the way that the city asks for."""
    catalogue = catalogue or city.catalogue
    alphabet = Alphabet(catalogue)
    sort_key = alphabet.sort_key
    articles = {
        word.casefold()
        for each in (catalogue, city.catalogue)
        for word in each["language.articles"].split()
        if city.sort_without_article
    }

    def filed(entry: AnyListing) -> AnyListing:
        if isinstance(entry, Landmark) and not entry.category:
            entry = replace(entry, category=catalogue["print.chicago.landmarks"])
        if articles and not entry.sort_as:
            entry = replace(entry, sort_as=_article_last(entry.name, articles))
        return entry

    entries = map(filed, city.listings if listings is None else listings)
    keyed = sorted(
        ((sort_key(entry.sort_as or entry.name), entry) for entry in entries),
        key=lambda pair: (pair[0], sort_key(pair[1].address)),
    )
    residents = [(key, entry) for key, entry in keyed if not entry.category]
    letters = [
        Group(heading, _lines(entry for _, entry in group))
        for heading, group in groupby(residents, key=lambda pair: alphabet.heading(pair[0]))
    ]
    # Categories that differ only in case or spacing are one.
    categories: dict[str, list[Listing]] = {}
    for _, entry in keyed:
        if entry.category:
            categories.setdefault(" ".join(entry.category.casefold().split()), []).append(entry)
    trades = [Group(_usual_spelling(group), _lines(group)) for group in categories.values()]
    trades.sort(key=lambda group: sort_key(group.heading))
    experts = sorted(map(filed, city.experts), key=lambda one: sort_key(one.sort_as or one.name))
    return Directory(letters, trades, experts)


def _article_last(name: str, articles: set[str]) -> str | None:
    """The name as in `Anchor, The`, or None if it does not start with an article."""
    match = _FIRST_WORD.fullmatch(name)
    if match and match[1].casefold().replace("’", "'") in articles:
        return f"{match[2]}, {match[1]}"
    return None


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
