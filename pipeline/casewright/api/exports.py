"""Exporting cases for players, print shops, virtual tables and spreadsheets."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from casewright.api.arguments import PathLike, Paths, as_budget, as_paths, as_runner
from casewright.diagnostics import Diagnostic
from casewright.workflow.settings import print_overrides, read_edition_language
from casewright.workflow.task import Progress


@dataclass(frozen=True)
class CaseExport:
    """With no `path`, and neither `skipped` nor `refused`, the case has errors."""

    name: str
    # The zip or the folder, and the names of the files in a folder.
    path: Path | None
    files: tuple[str, ...]
    # Why this kind of case has no such export.
    skipped: str | None
    # Why it could not be written, such as a file in the way.
    refused: str | None


@dataclass(frozen=True)
class Export:
    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    cases: tuple[CaseExport, ...]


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
    checked, made = run.export(options, as_paths(paths), as_runner(cache, jobs, progress))
    return Export(
        checked.ok and all(each.path or each.skipped for each in made),
        (*checked.diagnostics, *(found for each in made for found in each.diagnostics)),
        tuple(CaseExport(e.name, e.path, tuple(e.files), e.skipped, e.refused) for e in made),
    )
