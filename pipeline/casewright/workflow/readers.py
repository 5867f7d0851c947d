"""Finding out whether a case reads a file that a command is about to replace or remove."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from casewright.cache.memo import Memo
from casewright.source.project import is_project, project_root
from casewright.workflow.discovery import Candidate, neighbours, with_subfolders

_GENERATED = (".pdf", ".zip", ".json", ".html", ".dot", ".mmd")


@dataclass(frozen=True)
class Readers:
    """The case that a command works on, and all cases in its project or near the output."""

    candidate: Candidate | None = None
    # The files that this case has read, from the project's folder.
    used: Collection[str] = ()
    memo: Memo | None = None
    # The copy of the case that an earlier export wrote, and that this one renews.
    copy: Path | None = None

    def of(self, files: Iterable[Path], generated: Collection[Path] = ()) -> dict[Path, Path]:
        """Give each of the files that a case reads, with the file of that case.

        Reading a whole project takes time, so no other case is asked about `generated` files.
        """
        waiting = {file: identity for file in files if (identity := _identity(file))}
        found: dict[Path, Path] = {}

        def note(case: Candidate, used: Iterable[str]) -> None:
            paths = [case.file, *_sources(case.root, used)]
            read = {_identity(path, follow) for path in paths for follow in (False, True)}
            read.discard(None)
            for file, identity in waiting.items():
                # A case may name a whole folder, of templates.
                in_folder = file.suffix == ".html" and _identity(file.parent, True) in read
                if identity in read or in_folder:
                    found[file] = case.file

        if self.candidate and waiting:
            note(self.candidate, self.used)
        waiting = {f: it for f, it in waiting.items() if f not in found and f not in generated}
        if waiting:
            for case, used in self._others({file.parent.resolve() for file in waiting}):
                note(case, used)
        return found

    def _others(self, folders: set[Path]) -> Iterator[tuple[Candidate, Iterable[str]]]:
        from casewright.cache.store import open_memo
        from casewright.workflow.runner import Runner
        from casewright.workflow.task import Task

        roots = {project_root(folder / "file") for folder in folders}
        roots |= {self.candidate.root} if self.candidate else set()
        # A search passes over hidden folders and build/, so these are named outright.
        near = {above for folder in folders for above in (folder, folder.parent)}
        cases = {
            each.file: each
            for root in sorted(roots)
            for each in neighbours(
                root, near | (set() if is_project(root) else with_subfolders(root))
            )
        }
        if self.candidate:
            cases.pop(self.candidate.file, None)
        if self.copy:
            cases.pop(self.copy.resolve(), None)
        outcomes = Runner(self.memo or open_memo(True)).run(Task("read"), list(cases.values()))
        yield from ((cases[file], read.used) for file, read in outcomes.items() if read.is_case)


def _sources(root: Path, used: Iterable[str]) -> list[Path]:
    """Leave out what we generate, where it is noted only for lying deep in a templates folder."""
    paths = {root / name for name in used}
    return [
        path
        for path in paths
        if path.suffix not in _GENERATED or paths.isdisjoint(path.parents[1:])
    ]


def _identity(file: Path, follow_links: bool = False) -> object:
    """Tell files apart whatever the letter case, Unicode form or links in their paths."""
    try:
        status = file.stat(follow_symlinks=follow_links)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(file)
