"""What the resolved cases of all games share.

A resolved case is frozen. Its references are typed, its prose is parsed, and each entry knows its
path of keys. Checks, solvers, printing and bundles read nothing else.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.message import Message
from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import quoted
from casewright.model.design import Design
from casewright.model.names import Names
from casewright.model.pictures import Fit
from casewright.model.prose import Link, ParsedProse, joined
from casewright.model.table import Table, read_table
from casewright.model.words import Language


def written_as(key: str | None) -> dict[str, str | None]:
    """The metadata of a field that authors write under another key or, with None, not at all."""
    return {"key": key}


@dataclass(frozen=True, kw_only=True)
class Entry:
    path: KeyPath = field(metadata=written_as(None))


@dataclass(frozen=True, kw_only=True)
class Pictured(Entry):
    """An entry that may have a picture."""

    image: str | None
    alt: str | None = None
    fit: Fit | None = None
    focus: tuple[int, int] | None = None
    caption: ParsedProse | None = None

    @property
    def fitting(self) -> Fit:
        """How its picture is fitted. To name a focus is to ask for cropping."""
        return self.fit or ("crop" if self.focus else "whole")


@dataclass(frozen=True, kw_only=True)
class Illustrated(Pictured):
    """A text with its picture and its table. The text of a card or a clue may be empty."""

    text: ParsedProse
    table: ParsedProse | None = None

    @property
    def texts(self) -> tuple[ParsedProse, ...]:
        """All of its prose, in the order of reading. A link counts in any of them."""
        return tuple(filter(None, (self.caption, self.text, self.table)))

    @property
    def further_pictures(self) -> Sequence[Pictured]:
        return ()

    @property
    def links(self) -> list[Link]:
        return [link for text in self.texts for link in text.links]

    @cached_property
    def cells(self) -> Table | None:
        return read_table(self.table) if self.table else None

    @cached_property
    def wording(self) -> ParsedProse:
        """All of its prose as one text."""
        cells = self.cells
        return joined(cells.as_prose if cells and it is self.table else it for it in self.texts)

    @property
    def gist(self) -> ParsedProse:
        """What tells an author which entry this is: its words, or else its picture."""
        name = (self.image or "").rpartition("/")[2]
        return self.wording or ParsedProse.of_words(self.alt or name)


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
