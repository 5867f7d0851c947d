"""Takes each job's result from the cache where it can, and renders the rest on all cores."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path

from casewright.cache.memo import Memo
from casewright.printing import engine
from casewright.printing.jobs import DesignAssets, Job, PageJob
from casewright.printing.printable import SHARED
from casewright.printing.rendered import RenderedJob, digest
from casewright.source.project import FileRefused, Project
from casewright.workers import pool

Progress = Callable[[int, int], None]

# With less HTML than this to set, starting workers costs more than it saves.
_WORTH_FORKING = 12_000
_WORTH_SPAWNING = 120_000
_LONG_JOB = 4_000


class Scheduler(ExitStack):
    """Runs jobs. It is a context manager, and leaving it stops the workers."""

    def __init__(
        self,
        assets: DesignAssets,
        project: Project,
        memo: Memo,
        workers: int,
        progress: Progress | None,
    ) -> None:
        super().__init__()
        self.results: dict[Job, RenderedJob] = {}
        self._assets = assets
        self._tokens_digest = digest(ascii((assets.tokens.name, assets.tokens.variables)).encode())
        self._project = project
        self._memo = memo
        self._workers = workers
        self._progress = progress
        self._over_budget = False
        self._pool: pool.WorkerPool[Job, RenderedJob] | None = None
        self._run_here: Callable[[Job], RenderedJob] | None = None
        self._read: dict[str, str | None] = {}
        self._font_files: dict[str, bytes] = {}
        self._objects: dict[str, bytes] = {}

    def run(self, jobs: Iterable[Job]) -> None:
        """Adds each job to `results`, from the cache or newly rendered."""
        keys = {job: self._key(job) for job in dict.fromkeys(jobs) if job not in self.results}
        total = len(self.results) + len(keys)
        for job, key in keys.items():
            if rendered := self._remembered(key):
                self._keep(job, rendered)
        waiting = sorted(
            (job for job in keys if job not in self.results), key=_effort, reverse=True
        )
        fresh = self._fresh(waiting)
        for job in waiting:
            # Each further job could take as long, so they stay blank, and none is remembered.
            rendered = RenderedJob() if self._over_budget else next(fresh)
            self._over_budget |= rendered.over_budget
            for name, content in rendered.font_files.items():
                if name not in self._font_files:
                    self._font_files[name] = content
                    self._memo.put(f"print font {name}", content)
            if not self._over_budget:
                self._memo.put(keys[job], rendered.to_bytes())
            self._project.used.update(rendered.used)
            self._keep(job, rendered)
            if self._progress:
                self._progress(len(self.results), total)

    def _keep(self, job: Job, rendered: RenderedJob) -> None:
        # An image on every card is held in memory once.
        rendered.objects = {
            name: self._objects.setdefault(name, data) for name, data in rendered.objects.items()
        }
        rendered.font_files = self._font_files
        self.results[job] = rendered

    def _key(self, job: Job) -> str:
        if not isinstance(job, PageJob):
            return f"print {job!r}"
        sheets = (_assets_digest(job.template_set.folder), job.template_set.stylesheets)
        design = (self._tokens_digest, self._assets.stylesheet, self._assets.fonts)
        inputs = (job.html, job.size, job.fixed, job.type_sizes, sheets, design)
        return f"print page {digest(ascii(inputs).encode())}"

    def _remembered(self, key: str) -> RenderedJob | None:
        stored = self._memo.get(key)
        rendered = RenderedJob.from_bytes(stored) if stored else None
        if rendered is None or any(self._now(name) != was for name, was in rendered.used.items()):
            return None
        for name in (note["file"] for note in rendered.fonts.values()):
            if not name.endswith(".ttf") and name not in self._font_files:
                content = self._memo.get(f"print font {name}")
                if content is None or digest(content) != name:
                    return None
                self._font_files[name] = content
        return rendered

    def _now(self, name: str) -> str | None:
        if name not in self._read:
            with suppress(FileRefused):
                self._project.read(name)
            self._read[name] = self._project.used.get(name)
        return self._read[name]

    def _fresh(self, jobs: list[Job]) -> Iterator[RenderedJob]:
        if not jobs:
            return
        engine.load()
        worthwhile = _WORTH_FORKING if pool.CAN_FORK else _WORTH_SPAWNING
        shareable = len(jobs) > 1 and sum(map(_effort, jobs)) > worthwhile
        if not self._pool and self._workers > 1 and shareable:
            self._pool = self._start_pool()
        if self._pool:
            long = sum(_effort(job) > _LONG_JOB for job in jobs)
            yield from itertools.chain(
                self._pool.map(jobs[:long]),
                self._pool.map(jobs[long:], quick=True),
            )
        else:
            self._run_here = self._run_here or _typesetter(self._assets, self._scratch())
            yield from map(self._run_here, jobs)

    def _start_pool(self) -> pool.WorkerPool[Job, RenderedJob]:
        import casewright.printing.engine.typesetter  # noqa: F401  (once, before the fork)

        # Pango's threads do not survive a fork, so each worker sets up its own fonts.
        prepare = partial(_typesetter, self._assets, self._scratch())
        return self.enter_context(pool.WorkerPool(self._workers, prepare))

    def _scratch(self) -> Path:
        return self.enter_context(engine.scratch_folder())


def _effort(job: Job) -> int:
    return len(job.html) if isinstance(job, PageJob) else _LONG_JOB + 1


@cache
def _assets_digest(folder: Path) -> str:
    files = [file for each in (SHARED, folder) for file in sorted(each.rglob("*"))]
    return digest(b"".join(file.read_bytes() for file in files if file.suffix in (".css", ".svg")))


def _typesetter(assets: DesignAssets, scratch: Path) -> Callable[[Job], RenderedJob]:
    engine.load()
    from casewright.printing.engine.typesetter import Typesetter

    return Typesetter(assets, scratch).run
