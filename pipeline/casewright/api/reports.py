"""The report on one case."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.api.arguments import PathLike
from casewright.api.cases import compiled
from casewright.errors import CasewrightError
from casewright.workflow.outputs import write_files
from casewright.workflow.readers import Readers

# The report's routes open in a player of its own, so that they work without a build.
_PLAYER = "report-play.html"


@dataclass(frozen=True)
class Report:
    # The content of report.json.
    figures: Mapping[str, Any]
    summary: tuple[str, ...]
    outputs: tuple[Path, ...]
    # For each file among the playtests that was left out, the reason.
    skipped: Mapping[str, str]


def report(
    path: PathLike,
    *,
    out: PathLike | None = "build",
    runs: int = 1000,
    seed: int = 0,
    playtests: PathLike | None = None,
    budget: int | None = None,
) -> Report:
    """Study how a case plays, and write the pages to `out/<name>/` unless `out` is None."""
    from casewright.reports.files import report_files
    from casewright.workflow.playtests import received_for, report_with_playtests

    if runs < 1:
        raise CasewrightError("runs: Simulate at least one game.")
    case = compiled(path, budget)
    received = received_for(case, Path(playtests)) if playtests else None
    made = case.report(seed, runs)
    if received:
        made = report_with_playtests(case, made, received)
    written = []
    if out is not None:
        files = report_files(made, _PLAYER)
        if case.game.has_routes and case.player:
            files[_PLAYER] = case.player
        readers = Readers(case.candidate, case.project.used)
        written = write_files(Path(out), case.candidate.name, files, readers)
    skipped = received.skipped if received else {}
    return Report(made.figures, tuple(made.summary), tuple(written), skipped)
