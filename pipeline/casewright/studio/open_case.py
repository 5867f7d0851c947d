"""One case in the studio: its latest problems, pages and HTML, which follow each save."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from casewright.source.project import SETTINGS_FILE, project_root
from casewright.studio import events, jobs
from casewright.studio.history import History
from casewright.studio.problems import Problems
from casewright.studio.watching import Watchlist
from casewright.studio.workers import Worker, Workers
from casewright.workers.child import Job

_STAGES = ("check", "pages", "play", "report")
# While a writer types, the cores belong to the check and to the one card that is on show.
_SECONDS_AFTER_TYPING = 0.8


class OpenCase:
    def __init__(
        self,
        file: Path,
        workers: Workers,
        notify: Callable[[], None],
        language: str | None,
        budget: int | None,
    ) -> None:
        self.file = file
        self.language = language
        # New settings in any folder above the case may make that folder its project.
        settings = project_root(file) / SETTINGS_FILE
        possible = {folder / SETTINGS_FILE for folder in file.parents} - {settings}
        self.watchlist = Watchlist([file, settings], polled=possible)
        self.history = History()
        self.companions: Sequence[Path] = ()
        # What the last good save gave. A broken one leaves these alone.
        self.pdfs: dict[str, events.Pdf] = {}
        self.html: dict[str, bytes] = {}
        self._workers = workers
        self._notify = notify
        self._work: asyncio.Task[None] | None = None
        self._revision = jobs.Revision(file, 0, language, budget)
        self._title: str | None = None
        self._has_player = True
        self._broken = False
        self._is_draft = False
        self._has_unwritten_cards = False
        self._has_good_pages = False
        self._route: object = None
        # The revision that the first of the problems belong to.
        self._checked_ns = 0
        self._versions: dict[str, str] = {}
        self._problems: dict[str, Problems] = {}
        self._failures: dict[str, str] = {}
        self._busy = set(_STAGES)

    def refresh_if_changed(self) -> None:
        """Starts over if a file has changed, and cancels the work on the older save."""
        if self.watchlist.changed() or self._work is None:
            self._start(pause=0)

    def edited(self) -> None:
        """Starts over after a save by the studio itself, without waiting to be told of it."""
        self.watchlist.changed()
        self._start(_SECONDS_AFTER_TYPING)

    def now(self) -> jobs.Revision:
        self.refresh_if_changed()
        return self._revision

    def _start(self, pause: float) -> None:
        self.stop()
        self._revision = self._revision._replace(noticed_ns=time.time_ns())
        self._busy = set(_STAGES)
        self._work = asyncio.create_task(self._refresh(pause))
        self._notify()

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def state(self) -> dict[str, Any]:
        """Returns the JSON data for the browser, which fetches the files separately."""
        return {
            "title": self._title,
            "has_player": self._has_player,
            "broken": self._broken,
            "is_draft": self._is_draft,
            "has_unwritten_cards": self._has_unwritten_cards,
            "revision": str(self._revision.noticed_ns),
            "checked": str(self._checked_ns),
            "history": self.history.as_data(),
            "file": str(self.file),
            "edition": self.language,
            "cut_off": [name for name, pdf in self.pdfs.items() if pdf.cuts_text],
            "makeshift": not self._has_good_pages,
            "route": self._route,
            "busy": sorted(self._busy),
            "failures": self._failures,
            "problems": list(self._problems.values()),
            "versions": self._versions,
            "pdfs": {name: list(map(vars, pdf.pages)) for name, pdf in self.pdfs.items()},
        }

    async def _refresh(self, pause: float) -> None:
        workers = self._workers
        async with asyncio.TaskGroup() as group:
            checking = group.create_task(self._stage("check", workers.checker, jobs.check))
            await asyncio.sleep(pause)
            # Until there are good pages to keep, those of a case with errors are better than none.
            anyway = not self._has_good_pages
            group.create_task(self._stage("pages", workers.printer, jobs.pages, anyway))
            await checking
            await self._stage("play", workers.reporter, jobs.player)
        await self._stage("report", workers.reporter, jobs.report)

    async def _stage(self, stage: str, worker: Worker, job: Job, *arguments: object) -> None:
        await worker.run(partial(self._take, stage), job, self._revision, *arguments)
        self._busy.discard(stage)
        self._notify()

    def _take(self, stage: str, event: events.Event) -> None:
        if isinstance(event, events.FilesUsed):
            self.watchlist.add(event.paths, self._revision.noticed_ns)
            return
        self._failures.pop(stage, None)
        match event:
            case events.Failed(message):
                self._failures[stage] = message
                self._problems.pop(stage, None)
                if stage == "check":
                    self._set_broken(True)
            case events.Checked(problems, playable, title, has_player):
                self._set_broken(not playable)
                self._is_draft, self._has_unwritten_cards = (
                    event.is_draft,
                    event.has_unwritten_cards,
                )
                self._problems = {stage: problems, **self._later_problems()}
                self._checked_ns, self.companions = self._revision.noticed_ns, event.companions
                if has_player is not None:
                    self._title, self._has_player = title, has_player
            case events.Proved(problems, route):
                self._problems["proof"], self._route = problems, route
            case events.PagesPrinted(problems, pdfs, despite_errors):
                self._problems[stage] = problems
                if pdfs is not None:
                    self.pdfs, self._has_good_pages = pdfs, not despite_errors
            case events.HtmlMade(content):
                self.html[stage] = content
                self._versions[stage] = hashlib.sha256(content).hexdigest()[:16]
        self._notify()

    def _later_problems(self) -> dict[str, Problems]:
        """Those of an older save stay until they are renewed, but their fixes no longer apply."""
        return {
            stage: {**problems, "shown": [each | {"fixes": []} for each in problems["shown"]]}
            for stage, problems in self._problems.items()
            if stage != "check"
        }

    def _set_broken(self, broken: bool) -> None:
        self._broken = broken
        self._is_draft = self._has_unwritten_cards = False
        if broken:
            # Nothing will be proved of this save, and the older proof does not hold for it.
            self._problems, self._route = {}, None
