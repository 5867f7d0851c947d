"""The studio as a whole: its cases, and the browsers that are looking at them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from casewright.formatters.common import shown_path
from casewright.studio import events, jobs
from casewright.studio.open_case import OpenCase
from casewright.studio.watching import file_changes
from casewright.studio.workers import Workers
from casewright.workflow.result import CaseResult

# The key under which browsers that show the list of cases are counted.
LIST = ""
_SECONDS_BETWEEN_LISTINGS = 2


class Workspace:
    """Holds the cases under a path, and compiles only those that a browser is showing."""

    def __init__(self, path: Path) -> None:
        """Raises CasewrightError if there is no case at `path`."""
        self.cases: dict[str, OpenCase] = {}
        self._path = path
        self._workers = Workers()
        self._closed = asyncio.Event()
        self._changed = asyncio.Event()
        self._viewers: Counter[str] = Counter()
        self._list: dict[str, Any] = {}
        self._listing: asyncio.Task[None] | None = None
        self._take_list(next(jobs.list_cases(path, proofs=False)))
        # `serve my-case` means that case, though its folder may hold a city too.
        originals = {key: case.file for key, case in self.cases.items() if not case.language}
        main = [key for key, file in originals.items() if file == path.resolve() / "case.yaml"]
        self.first = next(iter(main or (originals if len(originals) == 1 else ())), LIST)

    async def run(self) -> None:
        """Follows file changes until `close` is called."""
        try:
            async for _ in file_changes(self._folders, self._closed):
                self._refresh()
        finally:
            for case in self.cases.values():
                case.stop()
            if self._listing:
                self._listing.cancel()
            await self._workers.close()

    def close(self) -> None:
        self._closed.set()
        self._notify()

    async def states(self, key: str) -> AsyncIterator[dict[str, Any]]:
        """Yields the state for a browser that shows this case, at once and after each change."""
        self._viewers[key] += 1
        try:
            self._refresh()
            while not self._closed.is_set():
                changed, case = self._changed, self.cases.get(key)
                yield self._list | {"case": case and case.state()}
                await changed.wait()
        finally:
            self._viewers[key] -= 1

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _in_view(self) -> list[OpenCase]:
        return [case for key, case in self.cases.items() if self._viewers[key]]

    def _folders(self) -> set[Path]:
        own = self._path if self._path.is_dir() else self._path.parent
        return {own.resolve()}.union(*(case.watchlist.folders() for case in self._in_view()))

    def _refresh(self) -> None:
        if self._closed.is_set():
            return
        for case in self._in_view():
            case.refresh_if_changed()
        if self._viewers[LIST] and (self._listing is None or self._listing.done()):
            self._listing = asyncio.create_task(self._list_and_pause())

    async def _list_and_pause(self) -> None:
        """Checks all cases, of which the unchanged ones come from the cache."""
        await self._workers.reporter.run(self._take_list, jobs.list_cases, self._path)
        await asyncio.sleep(_SECONDS_BETWEEN_LISTINGS)

    def _take_list(self, event: events.Event) -> None:
        found: dict[str, Any] = {"path": str(self._path), "cases": []}
        found |= {"loose": None, "failure": None}
        match event:
            case events.CasesListed(cases, proved, loose):
                entries = [
                    self._entry(e, tag, proved) for e in cases for tag in (None, *e.editions)
                ]
                found |= {"cases": entries, "loose": loose}
            case events.Failed(message):
                found["failure"] = message
        if found != self._list:
            self._list = found
            self._notify()

    def _entry(self, case: CaseResult, language: str | None, proved: bool) -> dict[str, Any]:
        key = name = f"{case.name}.{language}" if language else case.name
        wanted = (case.file, language)
        while key in self.cases and (self.cases[key].file, self.cases[key].language) != wanted:
            key += "+"
        if key not in self.cases:
            self.cases[key] = OpenCase(case.file, self._workers, self._notify, language)
        others = {e for tag, own in case.editions.items() if tag != language for e in own}
        others.difference_update(case.editions.get(language or "", ()))
        counts = Counter(each.severity for each in case.diagnostics if each not in others)
        return {
            "key": key,
            "name": name,
            "edition": language,
            "kind": case.kind,
            "file": shown_path(case.file),
            "counts": {"errors": counts["error"], "warnings": counts["warning"]}
            if proved
            else None,
        }
