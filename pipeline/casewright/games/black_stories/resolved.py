"""A resolved Black Stories box."""

from dataclasses import dataclass

from casewright.games.black_stories.model import Letter, Symbol
from casewright.model import resolved
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Illustrated, Pictured


@dataclass(frozen=True, kw_only=True)
class Case(Illustrated):
    symbol: Symbol
    title: str


@dataclass(frozen=True, kw_only=True)
class Suspect(Pictured):
    name: str
    age: int
    letter: Letter
    nickname: str | None


@dataclass(frozen=True, kw_only=True)
class Card(Pictured):
    number: int
    symbols: tuple[Symbol, ...]
    a: ParsedProse
    b: ParsedProse
    c: ParsedProse
    d: ParsedProse
    evidence: ParsedProse

    @property
    def lines(self) -> dict[Letter, ParsedProse]:
        return {"a": self.a, "b": self.b, "c": self.c, "d": self.d}


@dataclass(frozen=True, kw_only=True)
class Box(resolved.Case):
    cases: tuple[Case, ...]
    suspects: tuple[Suspect, ...]
    cards: tuple[Card, ...]
