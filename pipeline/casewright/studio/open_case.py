"""One case in the studio: the last that was made of it, and keeping that up to date."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from casewright.source.project import SETTINGS_FILE, project_root
from casewright.studio import jobs
from casewright.studio.watching import Watchlist
from casewright.studio.worker import Job, Update
from casewright.studio.workers import Worker, Workers

_STAGES = ("check", "pages", "play", "report")


class OpenCase:
    def __init__(self, file: Path, crew: Workers, announce: Callable[[], None]) -> None:
        self.file = file
        self.watchlist = Watchlist([file, project_root(file) / SETTINGS_FILE])
        # What the last good save gave. A broken one leaves these alone.
        self.pdfs: dict[str, jobs.Pdf] = {}
        self.html: dict[str, bytes] = {}
        self._crew = crew
        self._announce = announce
        self._work: asyncio.Task[None] | None = None
        self._started = 0
        self._about: dict[str, Any] = {"has_player": True, "makeshift": True, "broken": False}
        self._versions: dict[str, str] = {}
        self._problems: dict[str, Any] = {}
        self._failures: dict[str, str] = {}
        self._busy = set(_STAGES)

    def keep_up(self) -> None:
        """Starts over if a file has changed, whatever is still being made of the older one."""
        if self.watchlist.changed() or self._work is None:
            self.stop()
            self._started = time.time_ns()
            self._busy = set(_STAGES)
            self._work = asyncio.create_task(self._refresh())
            self._announce()

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def state(self) -> dict[str, Any]:
        """All that the browser needs, but for the files themselves."""
        return self._about | {
            "busy": sorted(self._busy),
            "failures": self._failures,
            "problems": list(self._problems.values()),
            "versions": self._versions,
            "pdfs": {name: list(map(vars, pdf.pages)) for name, pdf in self.pdfs.items()},
        }

    async def _refresh(self) -> None:
        crew = self._crew
        # Until there are good pages to keep, those of a case with errors are better than none.
        pages = self._stage("pages", crew.printer, jobs.pages, self._about["makeshift"])
        async with asyncio.TaskGroup() as group:
            group.create_task(pages)
            await self._stage("check", crew.checker, jobs.check)
            await self._stage("play", crew.reporter, jobs.player)
        await self._stage("report", crew.reporter, jobs.report)

    async def _stage(self, stage: str, worker: Worker, job: Job, *arguments: object) -> None:
        await worker.run(partial(self._take, stage), job, self.file, *arguments)
        self._busy.discard(stage)
        self._announce()

    def _take(self, stage: str, update: Update) -> None:
        self._failures.pop(stage, None)
        self.watchlist.add(update.pop("used", ()), self._started)
        if failure := update.pop("failure", None):
            self._failures[stage] = failure
            self._problems.pop(stage, None)
        if stage == "check" and (failure or update.get("broken")):
            # Nothing will be proved of this save, and the older proof no longer holds.
            self._problems = {}
            update |= {"broken": True, "route": None}
        if problems := update.pop("problems", None):
            self._problems[stage] = problems
        if problems := update.pop("proof_problems", None):
            self._problems["proof"] = problems
        if html := update.pop("html", None):
            self.html[stage] = html
            self._versions[stage] = hashlib.sha256(html).hexdigest()[:16]
        self.pdfs = update.pop("pdfs", self.pdfs)
        self._about |= update
        self._announce()
