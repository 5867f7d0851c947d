"""The arguments that several public functions take."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from casewright.cache.store import open_memo
from casewright.errors import CasewrightError
from casewright.workflow.runner import Runner
from casewright.workflow.settings import read_budget
from casewright.workflow.task import Progress

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def as_paths(paths: Paths) -> list[Path]:
    found = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(p) for p in paths]
    if not found:
        raise CasewrightError("No path was given.")
    return found


def as_budget(budget: int | None) -> int | None:
    try:
        return None if budget is None else read_budget(budget)
    except ValueError as error:
        raise CasewrightError(f"budget: {error}") from None


def as_runner(cache: bool, jobs: int, progress: Progress | None) -> Runner:
    return Runner(open_memo(cache), max(jobs, 1), progress)
