"""What the resolved cases of all games share.

A resolved case is frozen. Its references are typed, its prose is parsed, and each entry knows its
path of keys. Checks, solvers, printing and bundles read nothing else.
"""

from dataclasses import dataclass, field

from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.message import Message
from casewright.diagnostics import KeyPath
from casewright.model.base import Design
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
class Case(Entry):
    kind: str
    title: str
    language: Language
    author: str | None
    licence: str | None
    draft: bool
    design: Design | None
    # Its file, from the project's folder. None for a case that is written inside another.
    own_file: str | None = field(metadata=written_as(None))
    names: Names = field(metadata=written_as(None), repr=False, compare=False)
    # Translations that an edition or an author lays over ours.
    own_words: tuple[Message, ...] = field(default=(), metadata=written_as(None))

    @property
    def catalogue(self) -> Catalogue:
        """Our words in its language. Whatever prints or plays the case takes them from here."""
        return Catalogue(self.language, self.own_words)
