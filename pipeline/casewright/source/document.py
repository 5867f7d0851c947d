"""What a reader makes of a file: plain data, and a way back to its positions."""

from dataclasses import dataclass
from typing import Literal, Protocol

from casewright.diagnostics import Diagnostic, KeyPath, Label, Rule, Span


class Unreadable(Exception):
    """A file of which nothing can be used."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(diagnostics[0].message)
        self.diagnostics = diagnostics


class Blank(str):
    """An unquoted `null` or `~`: text where a field takes text, and nothing elsewhere."""


@dataclass(frozen=True)
class Excerpt:
    """A part of a value's text, by offsets."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Ambiguity:
    """Something that is a mistake or not, depending on whether its field takes text."""

    # None if it leaves all values as they were meant.
    path: KeyPath | None
    diagnostic: Diagnostic
    wrong: Literal["always", "in text", "outside text", "in a list"] = "always"
    typed: str = ""
    # The hint for a field that takes no text, if that is another.
    advice: str = ""


class Document(Protocol):
    @property
    def data(self) -> object:
        """Dicts, lists, strings as typed, and None where nothing was typed."""

    @property
    def ambiguities(self) -> list[Ambiguity]: ...

    def span(self, path: KeyPath, on_key: bool = False, part: Excerpt | None = None) -> Span:
        """Where a value stands, or its nearest ancestor if it is absent."""


def diagnose(rule: Rule, span: Span, message: str, hint: str, *related: Label) -> Diagnostic:
    return Diagnostic(rule.name, rule.severity, message, span, hint, related)
