"""Running a task over many files: from the cache where possible, on all cores otherwise."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from casewright.cache.memo import Memo
from casewright.source.project import ABSENT, Project
from casewright.workflow.discovery import Candidate
from casewright.workflow.manifest import file_digest
from casewright.workflow.outcome import Outcome
from casewright.workflow.outputs import OutputRefused, write_outputs
from casewright.workflow.readers import Readers
from casewright.workflow.task import Progress, Resources, Task

if TYPE_CHECKING:
    from casewright.workflow.compilation import Compilation

# Below this many cases, starting processes costs more than checking them does.
_WORTH_A_POOL = 8


@dataclass(frozen=True)
class Runner:
    memo: Memo
    jobs: int = 1
    progress: Progress | None = None

    def run(self, task: Task, candidates: Sequence[Candidate]) -> dict[Path, Outcome]:
        candidates = [replace(each, language=task.language) for each in candidates]
        outcomes = {
            each.file: cached for each in candidates if (cached := self._cached(task, each))
        }
        pending = [each for each in candidates if each.file not in outcomes]
        for done, (candidate, outcome) in enumerate(self._perform(task, pending), 1):
            outcomes[candidate.file] = outcome
            if _is_cacheable(outcome):
                self.memo.put(_key(task, candidate), outcome.to_bytes())
            if self.progress and len(pending) > 1:
                self.progress(done, len(pending))
        return outcomes

    def _perform(
        self, task: Task, pending: Sequence[Candidate]
    ) -> Iterator[tuple[Candidate, Outcome]]:
        prints = task.stage in ("check-print", "build") and task.only != "json"
        if self.jobs == 1 or len(pending) < (self.jobs if prints else _WORTH_A_POOL):
            progress = self.progress if len(pending) == 1 else None
            for each in pending:
                yield each, perform(task, Resources(self.memo, self.jobs, progress), each)
            return
        from casewright.workers.pool import WorkerPool

        with WorkerPool(self.jobs, partial(_performer, task, self.memo)) as pool:
            yield from zip(pending, pool.map(pending, quick=not prints), strict=True)

    def _cached(self, task: Task, candidate: Candidate) -> Outcome | None:
        stored = self.memo.get(_key(task, candidate))
        if stored is None:
            return None
        outcome = Outcome.from_bytes(stored)
        folder = task.out / candidate.name
        project = Project(candidate.root, candidate.files)
        sources_same = (
            project.still_has(outcome.used)
            and project.still_finds(outcome.searched)
            and project.still_lists(outcome.listed)
        )
        outputs_same = all(
            file_digest(folder / name) == was for name, was in outcome.written.items()
        )
        return outcome if sources_same and outputs_same else None


def _performer(task: Task, memo: Memo) -> Callable[[Candidate], Outcome]:
    return partial(perform, task, Resources(memo))


def perform(task: Task, resources: Resources, candidate: Candidate) -> Outcome:
    # Imported here, so that a run that is answered from the cache never loads the models.
    from casewright.workflow.compilation import Compilation

    case = Compilation(
        replace(candidate, language=None),
        resources,
        budget=task.budget,
        mark_draft="always" if task.draft else "never",
    )
    if task.language:
        if case.resolved and task.language not in (*case.languages, case.resolved.language):
            return replace(case.outcome(), editions={e: [] for e in case.languages}, skipped=True)
        return _carry_out(task, case.edition(task.language))
    if task.stage == "build" or not task.editions:
        return _carry_out(task, case)
    diagnostics = list(_carry_out(task, case).diagnostics)
    original, editions, titles = set(diagnostics), {}, {}
    for language in case.languages:
        found = () if task.stage == "read" else _carry_out(task, case.edition(language)).diagnostics
        own = [each for each in found if each not in original]
        editions[language] = list(range(len(diagnostics), len(diagnostics) + len(own)))
        diagnostics += own
        if translated := case.edition(language).resolved:
            titles[language] = translated.title
    return replace(
        case.outcome(), diagnostics=tuple(diagnostics), editions=editions, edition_titles=titles
    )


def _carry_out(task: Task, case: "Compilation") -> Outcome:
    if task.stage != "read":
        case.prove()
    if task.stage in ("read", "check") or not case.printable:
        return case.outcome()

    options = case.print_options(**task.printing)
    building = task.stage == "build"
    if building and case.has_errors and not task.draft:
        return case.outcome()
    files: dict[str, bytes] = {}
    if task.only != "json":
        files |= case.pdfs(options, check_only=not building).files
    if not building or (case.has_errors and not task.draft):
        return case.outcome()
    if task.only != "pdf" and not options.cards:
        files |= case.bundle_files(task.spoiler_free)
    whole = task.only is None and not options.cards
    if not files:
        return case.outcome()
    readers = Readers(case.candidate, case.project.used, case.resources.memo)
    try:
        written = write_outputs(task.out, case.candidate.name, files, whole, readers, task.force)
    except OutputRefused as refusal:
        return replace(case.outcome(), refused=str(refusal))
    return replace(case.outcome(), written=written)


def _is_cacheable(outcome: Outcome) -> bool:
    """Tells whether digests cover the outcome. A refusal or a missing file depends on more."""
    has_errors = any(each.severity == "error" for each in outcome.diagnostics)
    return not (outcome.refused or (has_errors and ABSENT in outcome.used.values()))


def _key(task: Task, candidate: Candidate) -> str:
    return f"outcome {task!r} {candidate!r}"
