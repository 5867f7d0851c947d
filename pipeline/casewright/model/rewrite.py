"""What a renumbering or a renaming does to one case, before any file is looked at."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from casewright.diagnostics.edits import Edit
from casewright.model.names import Place, Ref
from casewright.model.words import fold

_LAST_VOWEL = re.compile("(?<=...)[аеиоуыэюяйь]$")


@dataclass
class Rewrite:
    # The new spelling of each name, for every place in the table of names.
    names: dict[Ref, str] = field(default_factory=dict)
    # The places that keep the old one.
    kept: set[Place] = field(default_factory=set)
    # What has to change along with the names.
    edits: list[Edit] = field(default_factory=list)
    # Finds the words in plain prose that go out of date.
    old_words: re.Pattern[str] | None = None
    # The number that each moved entry had, by its new one. A link's own words may hold it.
    old_numbers: dict[Ref, int] = field(default_factory=dict)
    # Whether the cases that share a file with this one know the name too.
    is_shared: bool = True
    # Remarks for the author.
    notes: list[str] = field(default_factory=list)


@runtime_checkable
class Renames(Protocol):
    """A game with names of its own, besides those of numbered entries."""

    def rename(self, case: Any, old: str, new: str) -> Rewrite | None:
        """Returns None if `old` is no such name. Raises CasewrightError if `new` will not do."""

    def own_names(self, case: Any) -> Sequence[str]:
        """The names of which the nearest is offered for a misspelt one."""


def dropped_words(old: str, new: str) -> list[str]:
    """The words of a name that tell it from its new form, without initials and particles."""
    staying = set(re.findall(r"\w+", fold(new)))
    words = (word for word in re.findall(r"\w+", old) if fold(word) not in staying)
    return [word for word in words if len(word) > 2 and not word.islower() and word != "The"]


def words_pattern(old: str, new: str) -> re.Pattern[str]:
    """Matches an old name and each word that it loses, also with a short ending, as in Ruths."""
    whole = "(?i:" + r"\s+".join(inflected(old.split())) + ")"
    either = "|".join([whole, *inflected(dropped_words(old, new))])
    # The new name may begin with the old one.
    is_new = r"\s+".join(map(re.escape, new.split()))
    return re.compile(rf"(?<!\w)(?!{is_new}(?!\w))(?:{either})(?!\w)")


def inflected(words: Iterable[str]) -> Iterator[str]:
    """Regular expressions for words with the endings that a sentence may give them."""
    for word in words:
        stem = re.sub("[её]", "[её]", re.escape(_LAST_VOWEL.sub("", word)))
        yield stem + ("[а-яё]{0,3}" if re.search("[а-яё]$", word) else "(?:s|es|n)?")
