"""The answer to "can this case be solved?"."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from casewright.diagnostics import Finding

Verdict = Literal["solvable", "unsolvable", "undecided"]
Step = TypeVar("Step")


@dataclass(frozen=True)
class Found(Generic[Step]):
    """What one search for a route came to."""

    route: tuple[Step, ...] | None
    length: int | None
    # With a route: none is shorter. Without: there is none.
    proved: bool

    @property
    def verdict(self) -> Verdict:
        if self.route is not None:
            return "solvable"
        return "unsolvable" if self.proved else "undecided"


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    length: int | None = None
    optimal: bool = False
    # The steps as the JSON output gives them.
    route: tuple[Mapping[str, int | str], ...] = ()
    # For people: one sentence, then a table of the route whose first row is its header.
    summary: str = ""
    walkthrough: tuple[tuple[str, ...], ...] = ()
    # Further keys of the JSON output, such as a mission's level and best score.
    details: Mapping[str, object] = field(default_factory=dict)
    # Why there is no route.
    findings: tuple[Finding, ...] = ()
