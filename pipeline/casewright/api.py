"""The public functions. `casewright` exports them; docs/api.md describes them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from casewright.cache.store import open_memo
from casewright.diagnostics import Diagnostic
from casewright.diagnostics.wording import listed
from casewright.errors import CasewrightError
from casewright.workflow.discovery import one_case
from casewright.workflow.result import Result
from casewright.workflow.run import Selection, run
from casewright.workflow.runner import Runner
from casewright.workflow.settings import print_overrides, read_budget, read_cards, read_edition
from casewright.workflow.task import Progress, Task

if TYPE_CHECKING:
    from casewright.workflow.compilation import Compilation

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


@dataclass(frozen=True)
class Case:
    """A case without errors of form, reference or timeline."""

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
    """Read one case. Raises CaseError if it has errors of form, reference or timeline."""
    return _sound_case(_compile(path))


def _compile(path: PathLike) -> Compilation:
    from casewright.workflow.compilation import Compilation

    return Compilation(one_case(Path(path)))


def _sound_case(compilation: Compilation) -> Case:
    candidate, model = compilation.candidate, compilation.playable_model()
    return Case(
        candidate.name, model.kind, model.title, model.language, candidate.file, compilation
    )


def solve(
    case: Case | PathLike, *, level: str | None = None, budget: int | None = None
) -> Solution:
    """Prove the shortest route of a deck or a mission, or that there is none."""
    compilation = case._compilation if isinstance(case, Case) else _compile(case)
    # Said before any errors, since mending them would not help.
    if (kind := compilation.loaded.kind) and not compilation.game.has_routes:
        raise CasewrightError(f"A {kind} file has no route to find. Use `casewright check`.")
    case = _sound_case(compilation)
    game = compilation.game
    level = level and level.lower()
    if level and level not in game.levels:
        levels = f"the levels {listed(game.levels)}" if game.levels else "no levels"
        raise CasewrightError(f"A {case.kind} case has {levels}.")
    proof = compilation.solve(level, _budget(budget))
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


def check(
    paths: Paths = "cases",
    *,
    strict: bool = False,
    printing: bool = False,
    budget: int | None = None,
    changed: str | None = None,
    affected: bool = False,
    shard: tuple[int, int] | None = None,
    cache: bool = True,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Result:
    """Run all checks and proofs on the cases in files and folders."""
    if shard and not 1 <= shard[0] <= shard[1]:
        raise CasewrightError("A shard is I/N, with I from 1 to N, such as 2/4.")
    task = Task("check-print" if printing else "check", _budget(budget))
    selection = Selection(_paths(paths), changed, shard, affected)
    return run(task, selection, Runner(open_memo(cache), max(jobs, 1), progress), strict)


def build(
    paths: Paths = "cases",
    *,
    out: PathLike = "build",
    only: Literal["pdf", "json"] | None = None,
    draft: bool = False,
    spoiler_free: bool = False,
    force: bool = False,
    paper: str | None = None,
    layout: str | None = None,
    flip: str | None = None,
    offset: tuple[float, float] | None = None,
    card_size: str | None = None,
    theme: str | None = None,
    plain_backs: bool | None = None,
    booklet: bool | None = None,
    cards: str | Iterable[int | str] = (),
    language: str | None = None,
    budget: int | None = None,
    cache: bool = True,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Result:
    """Check the cases, and write those without errors to `out/<name>/`.

    A print option that is left out comes from `casewright.toml`, or else has its default.
    With a `language`, it writes their editions to `out/<name>.<language>/`.
    """
    if only not in (None, "pdf", "json"):
        raise CasewrightError("only: Write pdf or json.")
    if spoiler_free and only == "pdf":
        raise CasewrightError("A spoiler-free bundle is JSON, so it cannot go with only: pdf.")
    printing = print_overrides(
        paper=paper,
        layout=layout,
        flip=flip,
        offset=offset,
        card_size=card_size,
        theme=theme,
        plain_backs=plain_backs,
        booklet=booklet,
    )
    if chosen := read_cards(cards):
        if only == "json":
            raise CasewrightError("A reprint is a PDF, so it cannot go with only: json.")
        printing["cards"] = chosen
    folder = Path(out).absolute()
    task = Task("build", _budget(budget), printing, folder, only, draft, spoiler_free, force=force)
    task = replace(task, language=read_edition(language))
    return run(task, Selection(_paths(paths)), Runner(open_memo(cache), max(jobs, 1), progress))


def _paths(paths: Paths) -> list[Path]:
    found = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(p) for p in paths]
    if not found:
        raise CasewrightError("No path was given.")
    return found


def _budget(budget: int | None) -> int | None:
    try:
        return None if budget is None else read_budget(budget)
    except ValueError as error:
        raise CasewrightError(f"budget: {error}") from None
