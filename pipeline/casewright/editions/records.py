"""What a translator's file holds, whatever its format."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from casewright.diagnostics import Span


@dataclass(frozen=True)
class Record:
    """One entry: a text of the original, and what the translator has made of it."""

    key: str
    # One text, or a singular and a plural.
    source: tuple[str, ...]
    # One text, or each plural form.
    forms: tuple[str, ...] = ()
    # Whether it is marked for review, and the text that it was translated from, if that is known.
    stale: bool = False
    previous: str | None = None
    # Ours for the translator, and the translator's own.
    note: str = ""
    comment: str = ""
    # Its text has left the case. It is kept, in case that comes back.
    retired: bool = False
    # The targets of its links that are names, whose words a translator may inflect.
    names: Container[str] = field(default=(), compare=False)
    # The offsets of the whole entry in its file's text, and that of the translation in it.
    extent: tuple[int, int] = field(default=(0, 0), compare=False)
    forms_at: int = field(default=0, compare=False)

    @property
    def is_filled(self) -> bool:
        return bool(self.forms) and all(map(str.strip, self.forms))

    @property
    def has_work(self) -> bool:
        return any(self.forms) or bool(self.comment)


@dataclass(frozen=True)
class Heading:
    """What a file says of itself."""

    name: str
    source_language: str
    language: str


class TranslationFile(ABC):
    """A PO or XLIFF file. Reading one raises Unreadable."""

    # How a translator takes away the mark for review, in a text editor.
    how_to_unmark: ClassVar[str]

    def __init__(self, file: Path, content: bytes | None = None) -> None:
        """Without `content`, it is a file that has yet to be written."""
        self.file = file
        self.text = ""
        self.records: list[Record] = []
        self.content = content
        if content is not None:
            self._read(content)

    @abstractmethod
    def _read(self, content: bytes) -> None: ...

    @abstractmethod
    def rewritten(self, heading: Heading, records: Sequence[Record]) -> str:
        """Return the whole text of this file with other records."""

    @abstractmethod
    def relinked(self, record: Record, targets: Mapping[str, str]) -> str:
        """Return the text of one entry with the typed targets of its links replaced."""

    @abstractmethod
    def _find(self, record: Record, part: str) -> tuple[int, int]:
        """Return the offsets of a part of a translation, or else those of its start."""

    def span(self, record: Record, part: str = "") -> Span:
        return self.span_at(*self._find(record, part))

    def span_at(self, start: int, end: int | None = None) -> Span:
        """The span ends with its first line."""
        first = self.text.rfind("\n", 0, start) + 1
        last = self.text.find("\n", start)
        excerpt = self.text[first : last if last >= 0 else None]
        line, width = self.text.count("\n", 0, start) + 1, len(excerpt)
        stop = width if end is None else min(end - first, width)
        return Span(self.file, line, start - first + 1, line, stop + 1, excerpt)
