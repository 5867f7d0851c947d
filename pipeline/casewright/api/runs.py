"""Checking and building any number of cases."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from casewright.api.arguments import PathLike, Paths, as_budget, as_paths, as_runner
from casewright.errors import CasewrightError
from casewright.workflow.result import Result
from casewright.workflow.run import run
from casewright.workflow.selection import Selection
from casewright.workflow.settings import print_overrides, read_cards, read_edition_language
from casewright.workflow.task import Progress, Task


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
    task = Task("check-print" if printing else "check", as_budget(budget))
    selection = Selection(as_paths(paths), changed, shard, affected)
    return run(task, selection, as_runner(cache, jobs, progress), strict)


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
    product: bool | None = None,
    card_thickness: float | None = None,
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
        product=product,
        card_thickness=card_thickness,
    )
    if chosen := read_cards(cards):
        if only == "json":
            raise CasewrightError("A reprint is a PDF, so it cannot go with only: json.")
        printing["cards"] = chosen
    folder = Path(out).absolute()
    task = Task(
        "build",
        as_budget(budget),
        printing,
        folder,
        only,
        draft,
        spoiler_free,
        language=read_edition_language(language),
        force=force,
    )
    return run(task, Selection(as_paths(paths)), as_runner(cache, jobs, progress))
