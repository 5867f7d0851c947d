"""What to do with each case, and doing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from casewright.cache.memo import Memo
from casewright.printing.options import PrintOptions
from casewright.workflow.discovery import Candidate
from casewright.workflow.outcome import Outcome

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Task:
    # "read" stops after the checks that need no play: enough to learn which files a case uses.
    stage: Literal["read", "check", "check-print", "build"]
    budget: int | None = None
    # Print options that override the project's.
    printing: Mapping[str, Any] = field(default_factory=dict)
    out: Path = Path()
    only: Literal["pdf", "json"] | None = None
    draft: bool = False
    spoiler_free: bool = False

    def print_options(self, candidate: Candidate) -> PrintOptions:
        return PrintOptions(**{**candidate.settings.printing, **self.printing})


def perform(
    task: Task, candidate: Candidate, memo: Memo, workers: int, progress: Progress | None
) -> Outcome:
    # Imported here, so that a run that is answered from the cache never loads the models.
    from casewright.workflow import products
    from casewright.workflow.inspection import Inspection
    from casewright.workflow.outputs import write_outputs

    case = Inspection(candidate)
    if task.stage != "read":
        case.prove(task.budget or candidate.settings.budget)
    if task.stage in ("read", "check") or case.model is None or not case.within_limits:
        return case.outcome()

    options = replace(task.print_options(candidate), draft=task.draft or case.model.draft)
    building = task.stage == "build"
    if building and case.has_errors and not task.draft:
        return case.outcome()
    files: dict[str, bytes] = {}
    if task.only != "json":
        printed = products.print_case(case, options, memo, workers, progress, not building)
        files |= printed.files
    if not building or (case.has_errors and not task.draft):
        return case.outcome()
    if task.only != "pdf" and not options.cards:
        files |= products.bundle_files(case, options.draft, task.spoiler_free)
    whole = task.only is None and not options.cards
    written = write_outputs(task.out, candidate.name, files, whole) if files else {}
    return replace(case.outcome(), written=written)
