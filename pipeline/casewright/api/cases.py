"""Loading and solving one case."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from casewright.api.arguments import PathLike, as_budget
from casewright.diagnostics import Diagnostic
from casewright.diagnostics.wording import listed
from casewright.errors import CasewrightError
from casewright.workflow.discovery import one_case

if TYPE_CHECKING:
    from casewright.workflow.compilation import Compilation


@dataclass(frozen=True)
class Case:
    """A case that can be played, though perhaps not solved."""

    name: str
    kind: str
    title: str
    language: str
    file: Path
    _compilation: Compilation = field(repr=False, compare=False)


@dataclass(frozen=True)
class Solution:
    verdict: Literal["solvable", "unsolvable", "undecided"]
    length: int | None
    optimal: bool
    route: tuple[Mapping[str, int | str], ...]
    # Why there is no route.
    diagnostics: tuple[Diagnostic, ...]
    summary: str
    walkthrough: tuple[tuple[str, ...], ...]
    details: Mapping[str, object]


def load(path: PathLike) -> Case:
    """Read one case.

    Raises CaseError if it cannot be played, as with a value that cannot be read, a lead to a card
    that does not exist, or a time between two spaces of the timeline.
    """
    return _as_case(compiled(path))


def compiled(path: PathLike, budget: int | None = None) -> Compilation:
    from casewright.workflow.compilation import Compilation

    return Compilation(one_case(Path(path)), budget=as_budget(budget))


def _as_case(compilation: Compilation) -> Case:
    candidate, case = compilation.candidate, compilation.playable_case()
    return Case(candidate.name, case.kind, case.title, case.language, candidate.file, compilation)


def solve(
    case: Case | PathLike, *, level: str | None = None, budget: int | None = None
) -> Solution:
    """Prove the shortest route of a deck or a mission, or that there is none."""
    compilation = case._compilation if isinstance(case, Case) else compiled(case)
    # Said before any errors, since mending them would not help.
    if (kind := compilation.loaded.kind) and not compilation.game.has_routes:
        raise CasewrightError(f"A {kind} file has no route to find. Use `casewright check`.")
    case = _as_case(compilation)
    game = compilation.game
    level = level and level.lower()
    if level and level not in game.levels:
        levels = f"the levels {listed(game.levels)}" if game.levels else "no levels"
        raise CasewrightError(f"A {case.kind} case has {levels}.")
    proof = compilation.solve(level, as_budget(budget))
    assert proof is not None
    reasons = tuple(compilation.place(proof.findings))
    return Solution(
        proof.verdict,
        proof.length,
        proof.optimal,
        proof.route,
        reasons,
        proof.summary,
        proof.walkthrough,
        proof.details,
    )
