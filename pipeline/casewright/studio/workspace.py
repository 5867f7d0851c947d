"""The studio as a whole: its cases, and the browsers that are looking at them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from casewright.formatters.common import shown_path
from casewright.studio import jobs
from casewright.studio.open_case import OpenCase
from casewright.studio.watching import file_changes
from casewright.studio.worker import Update
from casewright.studio.workers import Workers
from casewright.workflow.result import CaseResult

# The key under which browsers that show the list of cases are counted.
LIST = ""
_SECONDS_BETWEEN_SURVEYS = 2


class Workspace:
    """Works only on what somebody is looking at."""

    def __init__(self, path: Path) -> None:
        """Raises CasewrightError if there is no case at `path`."""
        self.desks: dict[str, OpenCase] = {}
        self._path = path
        self._crew = Workers()
        self._closed = asyncio.Event()
        self._news = asyncio.Event()
        self._viewers: Counter[str] = Counter()
        self._list: dict[str, Any] = {}
        self._survey: asyncio.Task[None] | None = None
        self._take_survey(next(jobs.survey(path, proofs=False)))
        # `serve my-case` means that case, though its folder may hold a city too.
        main = [
            key for key, desk in self.desks.items() if desk.file == path.resolve() / "case.yaml"
        ]
        self.first = next(iter(main or (self.desks if len(self.desks) == 1 else ())), LIST)

    async def run(self) -> None:
        """Until `close`."""
        try:
            async for _ in file_changes(self._folders, self._closed):
                self._keep_up()
        finally:
            for desk in self.desks.values():
                desk.stop()
            if self._survey:
                self._survey.cancel()
            await self._crew.close()

    def close(self) -> None:
        self._closed.set()
        self._announce()

    async def states(self, key: str) -> AsyncIterator[dict[str, Any]]:
        """What a browser that shows this case needs: now, and after each change."""
        self._viewers[key] += 1
        try:
            self._keep_up()
            while not self._closed.is_set():
                news, desk = self._news, self.desks.get(key)
                yield self._list | {"case": desk and desk.state()}
                await news.wait()
        finally:
            self._viewers[key] -= 1

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def _in_view(self) -> list[OpenCase]:
        return [desk for key, desk in self.desks.items() if self._viewers[key]]

    def _folders(self) -> set[Path]:
        own = self._path if self._path.is_dir() else self._path.parent
        return {own.resolve()}.union(*(desk.watchlist.folders() for desk in self._in_view()))

    def _keep_up(self) -> None:
        if self._closed.is_set():
            return
        for desk in self._in_view():
            desk.keep_up()
        if self._viewers[LIST] and (self._survey is None or self._survey.done()):
            self._survey = asyncio.create_task(self._survey_now_and_then())

    async def _survey_now_and_then(self) -> None:
        """The cache answers for the cases that have not changed."""
        await self._crew.reporter.run(self._take_survey, jobs.survey, self._path)
        await asyncio.sleep(_SECONDS_BETWEEN_SURVEYS)

    def _take_survey(self, update: Update) -> None:
        cases = [self._entry(case, update["proved"]) for case in update.get("cases", ())]
        found: dict[str, Any] = {"path": str(self._path), "cases": cases}
        found |= {"loose": update.get("loose"), "failure": update.get("failure")}
        if found != self._list:
            self._list = found
            self._announce()

    def _entry(self, case: CaseResult, proved: bool) -> dict[str, Any]:
        key = case.name
        while key in self.desks and self.desks[key].file != case.file:
            key += "+"
        if key not in self.desks:
            self.desks[key] = OpenCase(case.file, self._crew, self._announce)
        counts = Counter(each.severity for each in case.diagnostics)
        return {
            "key": key,
            "name": case.name,
            "kind": case.kind,
            "file": shown_path(case.file),
            "counts": {"errors": counts["error"], "warnings": counts["warning"]}
            if proved
            else None,
        }
