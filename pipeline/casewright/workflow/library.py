"""The files of a run as a whole: which belong to which case, and which share a name."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from casewright.diagnostics import Diagnostic, Label
from casewright.diagnostics.rules import DUPLICATE
from casewright.diagnostics.wording import quoted
from casewright.source.project import SETTINGS_FILE, FileRefused, Project
from casewright.workflow.discovery import Candidate
from casewright.workflow.outcome import Outcome
from casewright.workflow.runner import Runner
from casewright.workflow.task import Task


class Library:
    """Reads a file only when a question about it comes up."""

    def __init__(self, candidates: Iterable[Candidate], runner: Runner) -> None:
        self.candidates = list(candidates)
        self._runner = runner
        self._outcomes: dict[Path, Outcome] = {}

    def run(self, task: Task, candidates: Sequence[Candidate]) -> list[tuple[Candidate, Outcome]]:
        self._outcomes |= self._runner.run(task, candidates)
        return self.read(candidates)

    def read(self, candidates: Sequence[Candidate]) -> list[tuple[Candidate, Outcome]]:
        unread = [each for each in candidates if each.file not in self._outcomes]
        self._outcomes |= self._runner.run(Task("read"), unread)
        return [(each, self._outcomes[each.file]) for each in candidates]

    def touched_by(self, changed: set[Path]) -> list[Candidate]:
        """The cases that use a changed file, be it through a link or inside a submodule."""
        # A case may use a whole folder, of templates.
        holders = {folder for file in changed for folder in file.parents}
        return [
            candidate
            for candidate, outcome in self.read(self.candidates)
            if any(
                file in holders or not changed.isdisjoint((file, *file.parents))
                for file in (candidate.root / SETTINGS_FILE, *_files_of(candidate, outcome))
            )
        ]

    def strays(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Those that are no case and belong to none."""
        loose = [each for each, outcome in self.read(candidates) if not outcome.is_case]
        if not loose:
            return []
        cases = [pair for pair in self.read(self.candidates) if pair[1].is_case]
        used = {file for pair in cases for file in _files_of(*pair)}
        # A case with errors may not have got as far as its lists: those it names are not stray.
        broken = b"\n".join(
            _content(candidate)
            for candidate, outcome in cases
            if any(each.rule in ("syntax", "schema", "limit") for each in outcome.diagnostics)
        )
        return [
            each
            for each in loose
            if each.file not in used and os.fsencode(each.file.name) not in broken
        ]

    def namesakes(self) -> dict[Path, Diagnostic]:
        """A `duplicate` for each case whose name an earlier one has."""
        by_name: dict[str, list[Candidate]] = {}
        for candidate in self.candidates:
            # Many file systems ignore letter case, and a name is a folder in the output.
            by_name.setdefault(candidate.name.casefold(), []).append(candidate)
        found = {}
        for group in (group for group in by_name.values() if len(group) > 1):
            cases = [(each, outcome) for each, outcome in self.read(group) if outcome.kind]
            for candidate, outcome in cases[1:]:
                found[candidate.file] = Diagnostic(
                    DUPLICATE.name,
                    DUPLICATE.severity,
                    f"Two cases are named {quoted(candidate.name)}, so they would share a folder.",
                    outcome.span,
                    "Rename this file or, for a case.yaml or city.yaml, its folder.",
                    (Label(cases[0][1].span, "the first case of that name"),),
                )
        return found


def _files_of(candidate: Candidate, outcome: Outcome) -> set[Path]:
    named = {
        candidate.file,
        *(Path(os.path.normpath(candidate.root / each)) for each in outcome.used),
    }
    return named | {Path(os.path.realpath(file)) for file in named if "\0" not in str(file)}


def _content(candidate: Candidate) -> bytes:
    try:
        return Project(candidate.root).read(candidate.file)
    except FileRefused:
        return b""
