"""Choosing the cases of a run: all that its paths hold, or those that a change can break."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.errors import CasewrightError
from casewright.source.project import is_project, project_root
from casewright.workflow.changed_paths import folded
from casewright.workflow.discovery import (
    DEFAULT_CASES,
    Candidate,
    Search,
    saved_as_text,
    search,
)
from casewright.workflow.library import Library, shard_of


@dataclass(frozen=True)
class Selection:
    """Which cases a run is about."""

    paths: Sequence[Path]
    changed: str | None = None
    shard: tuple[int, int] | None = None
    # The paths are changed files of any kind, and the cases are those that use them.
    affected: bool = False


def find_files(selection: Selection, out: Path) -> Search:
    if selection.affected:
        return search(dict.fromkeys(map(_widest_project, selection.paths)), out)
    found = search(selection.paths, out)
    if not found.candidates:
        places = " or ".join(map(str, selection.paths))
        advice = saved_as_text(selection.paths) or "`casewright new` starts one"
        reason = " that is not excluded" if found.excluded else f". {advice}"
        raise CasewrightError(f"There is no case in {places}{reason}.")
    return found


def choose(
    selection: Selection, found: Search, library: Library, printing: bool
) -> tuple[list[Candidate], list[Candidate]]:
    """Give the files to work on, and the files to look for strays among."""
    chosen = possible_strays = library.candidates
    if selection.affected:
        chosen, possible_strays = _affected(selection.paths, found, library, printing)
    if selection.changed is not None:
        from casewright.workflow.git import changed_files

        changed = {
            file
            for path in selection.paths
            for file in changed_files(path, selection.changed, ignored=True)
        }
        touched = {each.file for each in library.touched_by(changed, found.links, printing)}
        chosen = [each for each in chosen if each.file in touched]
    chosen = library.with_namesakes(chosen)
    if selection.shard:
        chosen, possible_strays = (
            shard_of(chosen, *selection.shard),
            shard_of(possible_strays, *selection.shard),
        )
    return chosen, possible_strays


def _affected(
    paths: Sequence[Path], found: Search, library: Library, printing: bool
) -> tuple[list[Candidate], list[Candidate]]:
    # A link that is named has itself changed, so the last step is not resolved for it.
    named = {each for path in paths for each in (path.resolve(), _in_real_folder(path))}
    roots = set(map(_widest_project, paths))
    touched = library.touched_by(named.union(*map(_deleted, roots)), found.links, printing)
    # Of a renamed file, pre-commit passes only the new name.
    outcomes = library.read([*touched, *library.missing_a_file()])

    # A project's other YAML files are not ours, however broken they are.
    folders = {root / DEFAULT_CASES for root in roots}
    folders.update(top for each, read in outcomes if read.kind for top in _top_folder(each))
    folders.update(each.root / DEFAULT_CASES for each in touched)
    beside_cases = search(sorted(filter(Path.is_dir, folders))).candidates
    ours = set(map(folded, [*named, *beside_cases]))
    chosen = [each for each, read in outcomes if read.kind or folded(each.file) in ours]
    return chosen, [each for each in library.candidates if folded(each.file) in ours]


def _in_real_folder(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute().parent.resolve() / path.name))


def _top_folder(case: Candidate) -> Iterator[Path]:
    """Yield the folder of the project that holds this case, unless it lies at the very top."""
    *folders, _ = case.file.relative_to(case.root).parts
    yield from (case.root / name for name in folders[:1])


def _widest_project(path: Path) -> Path:
    """Give the folder that holds every case which may use this path, since projects can nest."""
    root = project_root(path / "file" if os.path.isdir(path) and is_project(path) else path)  # noqa: PTH112
    if not is_project(root):
        return Path.cwd() if root.is_relative_to(Path.cwd()) else root
    for above in (root, *root.parents):
        root = above if is_project(above) else root
        if (above / ".git").exists():
            break
    return root


def _deleted(root: Path) -> set[Path]:
    """Give the files that are gone since the last commit, if git can tell."""
    from casewright.workflow.git import changed_files

    try:
        return {file for file in changed_files(root, "HEAD") if not os.path.lexists(file)}
    except CasewrightError:
        return set()
