"""What the resolved cases of all games share.

A resolved case is frozen. Its references are typed, its prose is parsed, and each entry knows its
path of keys. Checks, solvers, printing and bundles read nothing else.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.message import Message
from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import quoted
from casewright.model.design import Design
from casewright.model.names import Names
from casewright.model.words import Language


def written_as(key: str | None) -> dict[str, str | None]:
    """The metadata of a field that authors write under another key or, with None, not at all."""
    return {"key": key}


@dataclass(frozen=True, kw_only=True)
class Entry:
    path: KeyPath = field(metadata=written_as(None))


@dataclass(frozen=True, kw_only=True)
class Illustrated(Entry):
    image: str | None


@dataclass(frozen=True, kw_only=True)
class Numbered(Illustrated):
    """A card or a clue: players know it by its number, and its author may know it by an id."""

    noun: ClassVar[str]

    number: int
    id: str | None = None
    title: str | None
    # Whether its number was dealt to it, since its author wrote none.
    provisional: bool = field(default=False, metadata=written_as(None))

    @property
    def label(self) -> str:
        """Its number with its id or title, for authors: `7 (cabin)`."""
        known_as = self.id or (self.title and quoted(self.title))
        return f"{self.number} ({known_as})" if known_as else str(self.number)


@dataclass(frozen=True, kw_only=True)
class Case(Entry):
    kind: str
    title: str
    language: Language
    author: str | None
    licence: str | None
    subtitle: str | None = None
    version: str | None = None
    credits: tuple[str, ...] = ()
    players: str | None = None
    playing_time: str | None = None
    content_note: str | None = None
    draft: bool
    design: Design | None
    # Its file, from the project's folder. None for a case that is written inside another.
    own_file: str | None = field(metadata=written_as(None))
    names: Names = field(metadata=written_as(None), repr=False, compare=False)
    # Translations that an edition or an author lays over ours.
    own_words: tuple[Message, ...] = field(default=(), metadata=written_as(None))

    @property
    def numbered(self) -> Sequence[Numbered]:
        """Its entries that may have ids."""
        return ()

    @property
    def start_number(self) -> int | None:
        """The number of the one of those that play begins with, which a shuffle leaves alone."""
        return None

    @property
    def catalogue(self) -> Catalogue:
        """Our words in its language. Whatever prints or plays the case takes them from here."""
        return Catalogue(self.language, self.own_words)
