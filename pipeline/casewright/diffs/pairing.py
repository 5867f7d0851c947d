"""Which cases a change touches, and which old case each new one was."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from casewright.diffs.content import likeness
from casewright.diffs.version import Version
from casewright.errors import CasewrightError
from casewright.source.files import exists
from casewright.source.naming import YAML_SUFFIXES
from casewright.source.project import SETTINGS_FILE
from casewright.workflow.commit import Commit
from casewright.workflow.discovery import Search, search
from casewright.workflow.library import Library
from casewright.workflow.runner import Runner

Pair = tuple[Version | None, Version | None]

# As in git, a file of which half is left counts as renamed.
_ALIKE = 0.5
_SIGNS_OF_A_RENAME: tuple[Callable[[Version, Version], bool], ...] = (
    lambda old, new: old.name == new.name,
    lambda old, new: bool(old.case.model and new.case.model) and _title(old) == _title(new),
    lambda old, new: likeness(old.parts or (), new.parts or ()) >= _ALIKE,
)


def pair_versions(
    paths: Sequence[Path], changed: set[Path], past: Commit, runner: Runner, budget: int | None
) -> list[Pair]:
    for path in paths:
        if not os.path.lexists(path) and not exists(past, path):
            raise CasewrightError(f"There is no file or folder {path}, now or before.")
    new = _new_versions([path for path in paths if os.path.lexists(path)], changed, runner, budget)
    new = [each for each in new if each.file.is_relative_to(past.repository)]
    files = {each.file for each in new}
    yaml = {file for file in changed if file.suffix.lower() in YAML_SUFFIXES}
    old = {each.file: each for each in _old_versions(files | yaml, past, budget)}

    pairs: list[Pair] = [(old[each.file], each) for each in new if each.file in old]
    added = [each for each in new if each.file not in old]
    gone = [each for each in old.values() if each.file not in files]
    asked = _found_at_commit(paths, past) if gone else set()
    # A case may have moved in from anywhere, but only one that was asked about is missed.
    gone = [each for each in gone if each.file in asked or not os.path.lexists(each.file)]
    for sign in _SIGNS_OF_A_RENAME:
        for version in list(added):
            if was := next((g for g in gone if g.kind == version.kind and sign(g, version)), None):
                pairs.append((was, version))
                gone.remove(was)
                added.remove(version)
    pairs += [(None, each) for each in added]
    pairs += [(each, _remaining(each, budget)) for each in gone if each.file in asked]
    return sorted(pairs, key=lambda pair: [each.file for each in pair[::-1] if each])


def _remaining(old: Version, budget: int | None) -> Version | None:
    """A file that is still there, say with `kind` misspelt, is broken rather than removed."""
    return Version(Search().candidate(old.file), budget) if old.file.is_file() else None


def _title(version: Version) -> str | None:
    return version.case.model.title if version.case.model else None


def _new_versions(
    paths: Sequence[Path], changed: set[Path], runner: Runner, budget: int | None
) -> list[Version]:
    found = search(paths)
    library = Library(found.candidates.values(), runner)
    outcomes = library.read(library.touched_by(changed, found.links))
    touched = [each for each, read in outcomes if read.is_case]
    versions = {each.file: Version(each, budget) for each in touched}
    # What they have to reprint may lie in the PDFs of a companion.
    for version in list(versions.values()):
        case = version.case
        for name in version.companions:
            if (file := (case.project.root / name).resolve()) not in versions:
                companion = Version(found.candidate(file), budget)
                uses = {*companion.files, case.project.root / SETTINGS_FILE}
                if companion.case.loaded.is_case and not changed.isdisjoint(uses):
                    versions[file] = companion
    return list(versions.values())


def _old_versions(files: set[Path], past: Commit, budget: int | None) -> Iterator[Version]:
    # Broken settings count as none, so that the change which mends them can be reviewed.
    found = Search(files=past, lenient=True)
    for file in sorted(files):
        if past.is_file(file) and past.resolve(file).is_relative_to(past.repository):
            version = Version(found.candidate(file), budget)
            if version.case.loaded.is_case:
                yield version


def _found_at_commit(paths: Sequence[Path], past: Commit) -> set[Path]:
    """Returns the files that a search of these paths would have found at the commit."""
    found = Search(files=past, lenient=True)
    for path in paths:
        if exists(past, path.resolve()):
            found.add(path.resolve())
    return set(found.candidates)
