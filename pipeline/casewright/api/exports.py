"""Exporting cases for players, print shops, virtual tables and spreadsheets."""

from pathlib import Path
from typing import Literal

from casewright.api.arguments import PathLike, Paths, as_budget, as_paths, as_runner
from casewright.exports.result import Export
from casewright.workflow.settings import print_overrides, read_edition_language
from casewright.workflow.task import Progress


def export(
    paths: Paths = "cases",
    *,
    to: Literal["zip", "itch", "images", "tts", "csv", "xlsx"],
    out: PathLike = "build",
    preset: str | None = None,
    base_url: str | None = None,
    language: str | None = None,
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
    budget: int | None = None,
    cache: bool = True,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Export:
    """Check the cases, and export those without errors to `out/<to>/`."""
    from casewright.exports import run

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
    options = run.ExportOptions(
        to,
        Path(out),
        printing,
        base_url,
        as_budget(budget),
        read_edition_language(language),
        preset,
    )
    return run.export(options, as_paths(paths), as_runner(cache, jobs, progress))
