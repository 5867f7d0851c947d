"""The answer to "can this case be solved?"."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from casewright.diagnostics import Finding

Verdict = Literal["solvable", "unsolvable", "undecided"]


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
