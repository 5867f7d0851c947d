"""The path that was probably meant, where a case names a file that is not there."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from casewright.diagnostics.wording import nearest
from casewright.source.project import Project


def path_meant(project: Project, holder: Path, missing: Path) -> str | None:
    """Returns a path to type in `holder`, the file that names the `missing` one."""
    with suppress(OSError, ValueError, RuntimeError):
        if project.files.is_file(missing) or not missing.name.isprintable():
            return None
        home = holder.parent
        beside = _files(project, missing.parent)
        around = (file for folder in _folders(project, home) for file in _files(project, folder))
        name = missing.name.casefold()
        found = next((file for file in (*beside, *around) if file.name.casefold() == name), None)
        if not found and (guess := nearest(name, (each.name for each in beside if each != holder))):
            found = missing.parent / guess
        if found and found != holder:
            return Path(os.path.relpath(found, home)).as_posix()
    return None


def _folders(project: Project, home: Path) -> Iterator[Path]:
    """Yields a case's folder, those in it, and then those above it in the project."""
    yield home
    yield from filter(project.files.is_folder, project.entries(home))
    yield from (above for above in home.parents if above.is_relative_to(project.root))


def _files(project: Project, folder: Path) -> list[Path]:
    return list(filter(project.files.is_file, project.entries(folder)))
