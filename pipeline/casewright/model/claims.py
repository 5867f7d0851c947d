"""What the wording of a card, article, passage or clue takes for granted."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from casewright.model.evidence import Evidence
from casewright.model.resolved import Entry

Item = TypeVar("Item")

ASSUMES = "What its wording expects players to hold when they first read it. `check` proves it."
BEFORE = "What its wording expects players not to hold yet. `check` proves it."


@dataclass(frozen=True, kw_only=True)
class Claiming(Entry, Generic[Item]):
    """An entry that may make claims about the moment at which it is first read."""

    assumes: Evidence[Item] | None = None
    before: tuple[Item, ...] = ()
