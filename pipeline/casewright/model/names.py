"""References, and the table of where each name of a case is defined and used."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casewright.diagnostics import KeyPath


class Ref(str):
    """A reference to something in a case. As text, it is the id that bundles and reports use."""

    __slots__ = ()

    @staticmethod
    def to(kind: str, key: object) -> "Ref":
        return Ref(f"{kind} {key}")

    @property
    def kind(self) -> str:
        """What it refers to, such as "card", "clue" or "address"."""
        return self.partition(" ")[0]

    @property
    def key(self) -> str:
        """What tells it from the others of its kind, such as a number."""
        return self.partition(" ")[2]


class RefersTo:
    """Marks a field whose values name things of these kinds, so that editors can offer them."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds


class Place(NamedTuple):
    """One place where a name is written."""

    path: KeyPath
    # What the name does there, such as "arrow", "link" or "evidence".
    role: str
    # Its start and end in the text at `path`, if it is only a part of that text.
    within: tuple[int, int] | None = None
    # The part of `within` that another name would replace: a link's target, or only its last word.
    name_at: tuple[int, int] | None = None


@dataclass(frozen=True)
class Names:
    """The symbol table of a case. A name may be used without being defined, or defined twice."""

    definitions: Mapping[Ref, Sequence[Place]]
    uses: Mapping[Ref, Sequence[Place]]

    def undefined(self) -> list[tuple[Ref, Place]]:
        """Each use of a name that has no definition."""
        return [
            (ref, place)
            for ref, places in self.uses.items()
            if ref not in self.definitions
            for place in places
        ]
