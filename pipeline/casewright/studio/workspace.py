"""The studio as a whole: its cases, and the browsers that are looking at them."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Any

from casewright.diagnostics.wording import UNWRITTEN
from casewright.formatters.common import shown_path
from casewright.source.naming import case_name
from casewright.studio import events, jobs
from casewright.studio.open_case import OpenCase
from casewright.studio.problems import Problems
from casewright.studio.watching import file_changes
from casewright.studio.workers import Workers
from casewright.workflow.discovery import DEFAULT_CASES, search
from casewright.workflow.result import CaseResult

# The key under which browsers that show the list of cases are counted.
LIST = ""
_SECONDS_BETWEEN_LISTINGS = 2
_NO_CASES = events.CasesListed((), "read", Problems(errors=0, warnings=0, shown=[]), {})


class Workspace:
    """Holds the cases under a path, and compiles only those that a browser is showing."""

    def __init__(self, path: Path, read_only: bool = False, budget: int | None = None) -> None:
        """Raises CasewrightError if there is no case at `path`, and none can be started there."""
        self.token = None if read_only else secrets.token_urlsafe(32)
        is_one_case = path.is_file() or (path / "case.yaml").is_file()
        # The folder in which new cases are started.
        self.home = None if read_only or is_one_case else path
        self._budget = budget
        self._clashes: dict[Path, Problems] = {}
        self.cases: dict[str, OpenCase] = {}
        self._path = path
        self.workers = Workers()
        self._closed = asyncio.Event()
        self._changed = asyncio.Event()
        self._viewers: Counter[str] = Counter()
        self._list: dict[str, Any] = {}
        self._listing: asyncio.Task[None] | None = None
        self._take_list(_NO_CASES if self._is_empty() else next(jobs.list_cases(path, ["read"])))
        # `serve my-case` means that case, though its folder may hold a city too.
        originals = {key: case.file for key, case in self.cases.items() if not case.language}
        main = [key for key, file in originals.items() if file == path.resolve() / "case.yaml"]
        self.first = next(iter(main or (originals if len(originals) == 1 else ())), LIST)

    def _is_empty(self) -> bool:
        """Whether the studio waits for its first case. Even the usual folder need not exist yet."""
        if self.home is None:
            return False
        if self.home == DEFAULT_CASES and not self.home.exists():
            return not Path("case.yaml").exists()
        return not search([self.home]).candidates

    def open(self, file: Path, language: str | None = None) -> str:
        """Returns the key of a case, which need not be in the list."""
        wanted = (file, language)
        key = case_name(file) + (f".{language}" if language else "")
        while key in self.cases and (self.cases[key].file, self.cases[key].language) != wanted:
            key += "+"
        if key not in self.cases:
            self.cases[key] = OpenCase(file, self.workers, self._notify, language, self._budget)
        return key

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
            await self.workers.close()

    def close(self) -> None:
        self._closed.set()
        self._notify()

    async def states(self, key: str) -> AsyncGenerator[dict[str, Any], None]:
        """Yields the state for a browser that shows this case, at once and after each change."""
        self._viewers[key] += 1
        try:
            self._refresh()
            while not self._closed.is_set():
                changed, case = self._changed, self.cases.get(key)
                own = {"token": self.token, "can_start": self.home is not None}
                yield self._list | own | {"case": case and self._state(case)}
                await changed.wait()
        finally:
            self._viewers[key] -= 1

    def _state(self, case: OpenCase) -> dict[str, Any]:
        state = case.state()
        if clash := self._clashes.get(case.file):
            state["problems"].append(clash)
        return state | {"companions": [self.open(file, case.language) for file in case.companions]}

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
        is_listing = self._listing is not None and not self._listing.done()
        if self._viewers[LIST] or any(case.file in self._clashes for case in self._in_view()):
            if not is_listing:
                self._listing = asyncio.create_task(self._list_and_pause())
        elif self._listing:
            # Printing a whole library would hold up the case that has been opened.
            self._listing.cancel()

    async def _list_and_pause(self) -> None:
        """Checks all cases, of which the unchanged ones come from the cache."""
        if self._is_empty():
            self._take_list(_NO_CASES)
        else:
            # Counts without the pages are a first answer, but must not replace a full one.
            is_full = self._list["stage"] == "check-print"
            stages = ["check-print"] if is_full else ["check", "check-print"]
            arguments = (self._path, stages if self._viewers[LIST] else ["read"], self._budget)
            await self.workers.reporter.run(self._take_list, jobs.list_cases, *arguments)
        await asyncio.sleep(_SECONDS_BETWEEN_LISTINGS)

    def _take_list(self, event: events.Event) -> None:
        found: dict[str, Any] = {"path": str(self._path), "cases": []}
        found |= {"loose": None, "failure": None, "stage": "read"}
        match event:
            case events.CasesListed(cases, stage, loose, clashes):
                self._clashes, proved = clashes, stage != "read"
                entries = [
                    self._entry(e, tag, proved) for e in cases for tag in (None, *e.editions)
                ]
                found |= {"cases": entries, "loose": loose, "stage": stage}
            case events.Failed(message):
                found["failure"] = message
        if found != self._list:
            self._list = found
            self._notify()

    def _entry(self, case: CaseResult, language: str | None, proved: bool) -> dict[str, Any]:
        others = {e for tag, own in case.editions.items() if tag != language for e in own}
        others.difference_update(case.editions.get(language or "", ()))
        counts = Counter(each.severity for each in case.diagnostics if each not in others)
        title = case.edition_titles.get(language or "", case.title)
        return {
            "key": self.open(case.file, language),
            "name": f"{case.name}.{language}" if language else case.name,
            # An ellipsis stands for a title that is unwritten or unreadable.
            "title": case.name if title in (None, UNWRITTEN) else title,
            "edition": language,
            "kind": case.kind,
            "file": shown_path(case.file),
            "counts": {"errors": counts["error"], "warnings": counts["warning"]}
            if proved
            else None,
        }
