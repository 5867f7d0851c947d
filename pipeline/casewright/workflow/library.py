"""The files of a run as a whole: which belong to which case, and which share a name."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import starmap
from pathlib import Path

from casewright.diagnostics import Diagnostic, Label
from casewright.diagnostics.lints import DUPLICATE
from casewright.diagnostics.wording import nearest, quoted
from casewright.source.files import relative_path
from casewright.source.project import ABSENT, FileRefused, Project
from casewright.workflow.changed_paths import ChangedPaths, folded, route_to
from casewright.workflow.discovery import Candidate, Search, neighbours
from casewright.workflow.outcome import Outcome
from casewright.workflow.runner import Runner
from casewright.workflow.task import Task


class Library:
    """Reads a file only when a question about it comes up."""

    def __init__(self, candidates: Iterable[Candidate], runner: Runner) -> None:
        self.candidates = list(candidates)
        self._runner = runner
        self._search = Search()
        self._outcomes: dict[Path, Outcome] = {}

    def run(self, task: Task, candidates: Sequence[Candidate]) -> list[tuple[Candidate, Outcome]]:
        self._outcomes |= self._runner.run(task, candidates)
        return self.read(candidates)

    def read(self, candidates: Sequence[Candidate]) -> list[tuple[Candidate, Outcome]]:
        unread = [each for each in candidates if each.file not in self._outcomes]
        self._outcomes |= self._runner.run(Task("read"), unread)
        return [(each, self._outcomes[each.file]) for each in candidates]

    def touched_by(
        self, changed: Iterable[Path], links: Iterable[Path] = (), companions: bool = False
    ) -> list[Candidate]:
        """List the cases that use a changed file, or that a changed one of the `links` leads to.

        With `companions`, the files of the cases that are printed along with it count too.
        """
        changes = ChangedPaths(changed, links)
        touches = cache(changes.touch)

        def is_touched(candidate: Candidate, outcome: Outcome) -> bool:
            files = _paths_of(candidate, outcome)
            found = (candidate.root / name for each in outcome.searched.values() for name in each)
            return (
                any(map(touches, (*files, *found)))
                or any(changes.start_with(candidate.root / each) for each in outcome.searched)
                or changes.touch_settings_of(candidate.file)
            )

        return [
            pair[0]
            for pair in self.read(self.candidates)
            if is_touched(*pair)
            or (companions and any(starmap(is_touched, self.read(self.companions_of(*pair)))))
        ]

    def companions_of(self, candidate: Candidate, outcome: Outcome) -> list[Candidate]:
        return [
            self._search.candidate((candidate.root / name).resolve()) for name in outcome.companions
        ]

    def missing_a_file(self) -> list[Candidate]:
        """List the cases that name a file which is not there, as after a rename."""

        def misses(candidate: Candidate, outcome: Outcome) -> bool:
            paths = _paths_of(candidate, outcome)
            present = set(map(folded, filter(os.path.exists, paths)))
            return not present.issuperset(map(folded, paths))

        return [pair[0] for pair in self.read(self.candidates) if misses(*pair)]

    def strays(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """List the files that are no case, and that no case uses."""
        loose = [each for each, outcome in self.read(candidates) if not outcome.is_case]
        loose = loose and self._unused(loose, self.candidates)
        # A list may belong to a case that is excluded, or outside the folders searched.
        others = [
            other
            for root in dict.fromkeys(each.root for each in loose)
            for other in neighbours(root, {each.file.parent for each in loose if each.root == root})
            if other.file not in self._outcomes
        ]
        return self._unused(loose, [other for other in others if _named_in(other, loose)])

    def _unused(self, loose: Sequence[Candidate], users: Sequence[Candidate]) -> list[Candidate]:
        used: set[Path] = set()
        for candidate, outcome in self.read(users):
            if not outcome.is_case:
                continue
            used |= _files_of(candidate, outcome)
            # A case with errors may not have got as far as its lists: those it names are not stray.
            if any(each.rule in ("syntax", "schema", "limit") for each in outcome.diagnostics):
                used |= _named_in(candidate, loose) | _misspelt_in(candidate, outcome, loose)
        return [each for each in loose if each.file not in used]

    def with_namesakes(self, chosen: Sequence[Candidate]) -> list[Candidate]:
        """A new case may take a name, while the `duplicate` falls to an unchanged one."""
        names = {each.name.casefold() for each in chosen}
        files = {each.file for each in chosen} | self.namesakes().keys()
        return [
            each for each in self.candidates if each.file in files and each.name.casefold() in names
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


def shard_of(candidates: Sequence[Candidate], index: int, count: int) -> list[Candidate]:
    """Cases are dealt out before the lists that lie between them, so that shares are equal."""
    return sorted(candidates, key=_seems_a_list)[index - 1 :: count]


def _seems_a_list(candidate: Candidate) -> bool:
    try:
        return b"kind:" not in Project(candidate.root, candidate.files).read(candidate.file)
    except FileRefused:
        return True


def _paths_of(candidate: Candidate, outcome: Outcome) -> set[Path]:
    used = (Path(os.path.normpath(candidate.root / each)) for each in outcome.used)
    return {candidate.file, *used}


def _files_of(candidate: Candidate, outcome: Outcome) -> set[Path]:
    return {step for path in _paths_of(candidate, outcome) for step in (path, *route_to(path))}


def _misspelt_in(candidate: Candidate, outcome: Outcome, others: Sequence[Candidate]) -> set[Path]:
    """The files of the others that its paths to absent files most likely mean."""
    meant = set()
    for absent in (candidate.root / name for name, was in outcome.used.items() if was == ABSENT):
        beside = (each.file.name for each in others if each.file.parent == absent.parent)
        if name := nearest(absent.name, beside):
            meant.add(absent.with_name(name))
    return meant


def _named_in(candidate: Candidate, others: Sequence[Candidate]) -> set[Path]:
    """The files of the others whose path stands in its text, be that valid YAML or not."""
    try:
        content = Project(candidate.root, candidate.files).read(candidate.file)
    except FileRefused:
        return set()
    # Without its zero bytes, a plain name in UTF-16 is found too.
    content = content.replace(b"\0", b"").replace(b"\\", b"/")

    def is_named(file: Path) -> bool:
        path = os.fsencode(relative_path(file, candidate.file.parent))
        whole_path = rb"(?<![\w./-])(\./)?" + re.escape(path) + rb"\b"
        return path in content and re.search(whole_path, content) is not None

    return {
        each.file
        for each in others
        if os.fsencode(each.file.name) in content and is_named(each.file)
    }
