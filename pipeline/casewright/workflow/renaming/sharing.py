"""The cases that a renaming must go through: the one named, and those that share its files."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from casewright.errors import CaseError, CasewrightError
from casewright.source.files import Files, exists, relative_path
from casewright.source.naming import YAML_SUFFIXES
from casewright.source.project import is_project
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import Search

_MOST_BYTES = 2_000_000
_FILE_NAME = re.compile(r":[ \t]*[\"']?([^\n\"'#{},]+\.(?:ya?ml|csv|tsv|xlsx))", re.I)


def whole_case(file: Path, files: Files) -> Compilation:
    """Compiles a case. Raises CaseError unless all of it was read, since a name may be missed."""
    case = Compilation.of(files.resolve(file), files)
    if not case.loaded.sound:
        raise CaseError(case.diagnostics)
    return case


def source_files(case: Compilation) -> set[Path]:
    """The files that hold its text."""
    mounts = case.loaded.state.source_map.mounts.values()
    return {case.project.files.resolve(mount.file) for mount in mounts}


def sharing(case: Compilation, shared: Iterable[Path]) -> list[Compilation]:
    """The other cases that include one of these files. Raises CasewrightError for a broken one."""
    files, own = case.project.files, case.candidate.file
    wanted = {files.resolve(file) for file in shared}
    if case.game.playable:
        # Only a setting, such as a city, is included as a whole case.
        wanted.discard(own)
    found = Search(files=files, lenient=True)
    near = {files.resolve(each) for file in wanted for each in _near(file, case, found)} - {own}
    others = [Compilation(found.candidate(file)) for file in sorted(near)]
    users = [each for each in others if each.loaded.is_case and wanted & source_files(each)]
    involved = wanted | {each.candidate.file for each in users}
    for other in others:
        is_broken = other.loaded.is_case and not other.loaded.sound
        if is_broken and (other in users or not involved.isdisjoint(_named_in(other))):
            name = relative_path(other.candidate.file, Path.cwd())
            raise CasewrightError(
                f"{name} shares a file with this case but cannot be read in full, so nothing was "
                f"changed. Mend what `casewright check {name}` reports, and try again."
            )
    return users


def _near(file: Path, case: Compilation, found: Search) -> Iterator[Path]:
    """The YAML files whose projects may hold this file, the excluded ones too."""
    files = found.files
    for folder in file.parents:
        if is_project(folder, files):
            found.add(folder)
            yield from (*found.candidates, *filter(files.is_file, found.excluded))
            if exists(files, folder / ".git"):
                return
    if found.candidates:
        return
    # With no mark of a project, a case reaches only as far as the parent of its own folder.
    for folder in file.parents:
        inside = _entries(folder, files)
        inside += [each for entry in inside for each in _entries(entry, files)]
        yield from (each for each in inside if each.suffix.lower() in YAML_SUFFIXES)
        if case.project.root.is_relative_to(folder) and folder != file.parent:
            return


def _entries(folder: Path, files: Files) -> list[Path]:
    with suppress(OSError):
        return [each for each in files.entries(folder) if not each.name.startswith(".")]
    return []


def _named_in(case: Compilation) -> Iterator[Path]:
    """The files that a case seems to include, going by its text alone."""
    files, file = case.project.files, case.candidate.file
    with suppress(OSError):
        text = files.read(file, _MOST_BYTES).decode(errors="replace").replace("\0", "")
        yield from (files.resolve(file.parent / name) for name in _FILE_NAME.findall(text))
