"""Running a task over many files: from the cache where possible, on all cores otherwise."""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.cache.memo import Memo
from casewright.source.project import ABSENT, FileRefused, Project
from casewright.workflow.discovery import Candidate
from casewright.workflow.outcome import Outcome
from casewright.workflow.outputs import file_digest
from casewright.workflow.task import Progress, Task, perform

# Below this many cases, starting processes costs more than checking them does.
_WORTH_A_POOL = 8


@dataclass(frozen=True)
class Runner:
    memo: Memo
    jobs: int = 1
    progress: Progress | None = None

    def run(self, task: Task, candidates: Sequence[Candidate]) -> dict[Path, Outcome]:
        outcomes = {each.file: kept for each in candidates if (kept := self._recall(task, each))}
        pending = [each for each in candidates if each.file not in outcomes]
        for done, (candidate, outcome) in enumerate(self._perform(task, pending), 1):
            outcomes[candidate.file] = outcome
            if _follows_from_contents(outcome):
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
                yield each, perform(task, each, self.memo, self.jobs, progress)
            return
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        pool = ProcessPoolExecutor(self.jobs, context)
        try:
            work = partial(perform, task, memo=self.memo, workers=1, progress=None)
            batch = 1 if prints else max(1, min(16, len(pending) // (4 * self.jobs)))
            yield from zip(pending, pool.map(work, pending, chunksize=batch), strict=True)
        finally:
            pool.shutdown(cancel_futures=True)

    def _recall(self, task: Task, candidate: Candidate) -> Outcome | None:
        stored = self.memo.get(_key(task, candidate))
        if stored is None:
            return None
        outcome = Outcome.from_bytes(stored)
        project, folder = Project(candidate.root), task.out / candidate.name
        sources_same = all(_digest(project, path) == was for path, was in outcome.used.items())
        outputs_same = all(
            file_digest(folder / name) == was for name, was in outcome.written.items()
        )
        return outcome if sources_same and outputs_same else None


def _follows_from_contents(outcome: Outcome) -> bool:
    """Why a file was refused, and which other name was meant, can change with no digest."""
    has_errors = any(each.severity == "error" for each in outcome.diagnostics)
    return not (has_errors and ABSENT in outcome.used.values())


def _key(task: Task, candidate: Candidate) -> str:
    return f"outcome {task!r} {candidate!r}"


def _digest(project: Project, path: str) -> str:
    try:
        return hashlib.sha256(project.read(path)).hexdigest()
    except FileRefused:
        return ABSENT
