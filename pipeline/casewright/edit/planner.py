"""Sending each edit of a case to the file that holds its path."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.diagnostics import KeyPath, Splice
from casewright.diagnostics.edits import Edit, Insert, ReplaceText, Set
from casewright.edit.changes import Change
from casewright.edit.file_edits import SheetEdits, YamlEdits, edits_for
from casewright.edit.plans import Plan
from casewright.edit.refusal import EditRefused, FileChanged
from casewright.loading.loaded import Loaded
from casewright.loading.source_map import Mount
from casewright.loading.validation import value_at
from casewright.source.collector import collector_paused
from casewright.source.project import FileRefused, Project


@dataclass
class _Target:
    file: Path
    project: Project
    edits: YamlEdits | SheetEdits

    @property
    def digest(self) -> str:
        return self.project.used[self.project.relative(self.file)]

    def content(self) -> bytes:
        try:
            content = Project(self.project.root, self.project.files).read(self.file)
        except FileRefused:
            raise FileChanged(self.file.name) from None
        if hashlib.sha256(content).hexdigest() != self.digest:
            raise FileChanged(self.file.name)
        return content


def plan_edits(loaded: Loaded, edits: Iterable[Edit]) -> Plan:
    """Plans edits to one case and the files that it includes. Raises EditRefused."""
    return plan_together([(loaded, edits)])


def plan_together(cases: Iterable[tuple[Loaded, Iterable[Edit]]]) -> Plan:
    """Plans edits to cases that may share files. The same edit of a shared file counts once."""
    changes = []
    with collector_paused():
        for target in _targets(cases):
            content = target.content()
            with _about(target.file):
                changes.append(target.edits.verified(content))
    return Plan(tuple(each for each in changes if each.before != each.after))


def splices_for(loaded: Loaded, edits: Iterable[Edit]) -> tuple[Splice, ...]:
    """Returns the splices of a plan without reading the files back. Raises EditRefused."""
    with collector_paused():
        targets = _targets([(loaded, edits)])
        return tuple(splice for target in targets for splice in target.edits.splices())


def _targets(cases: Iterable[tuple[Loaded, Iterable[Edit]]]) -> list[_Target]:
    targets: dict[Path, _Target] = {}
    # The first case to ask for each edit of each file.
    askers: dict[tuple[Path, str], int] = {}
    for number, (loaded, edits) in enumerate(cases):
        project = loaded.state.project
        known: dict[Path, _Target] = {}
        for edit in edits:
            mount, path = _locate(loaded, edit)
            if mount.file not in known:
                own = _Target(mount.file, project, edits_for(mount.file, mount.document))
                known[mount.file] = targets.setdefault(project.files.resolve(mount.file), own)
                if known[mount.file].digest != own.digest:
                    raise FileChanged(mount.file.name)
            target = known[mount.file]
            if askers.setdefault((target.file, repr(replace(edit, path=path))), number) == number:
                with _about(mount.file):
                    target.edits.add(_for_lone_link(loaded, mount, edit, path), path)
    return list(targets.values())


def _locate(loaded: Loaded, edit: Edit) -> tuple[Mount, KeyPath]:
    places = loaded.state.source_map
    if not places.mounts:
        raise EditRefused(f"{loaded.file.name} cannot be read, so it cannot be edited.")
    # Where a file's name stands for a list, only a new name is meant for the name itself.
    means_content = isinstance(edit, Insert) or (
        isinstance(edit, Set) and not isinstance(edit.value, str)
    )
    if means_content and edit.path in places.mounts:
        return places.mounts[edit.path], places.mounts[edit.path].inner
    return places.resolve(edit.path)


def _for_lone_link(loaded: Loaded, mount: Mount, edit: Edit, path: KeyPath) -> Edit:
    """A text that is a [[link]] and nothing else is a list to YAML, so it is written anew."""
    if isinstance(edit, ReplaceText) and isinstance(value_at(mount.document.data, path), list):
        change = Change(stretches={(edit.start, edit.end, edit.text)})
        return Set(edit.path, change.applied(value_at(loaded.data, edit.path)))
    return edit


@contextmanager
def _about(file: Path) -> Iterator[None]:
    try:
        yield
    except EditRefused as refused:
        raise EditRefused(f"{file.name} was not changed. {refused}") from None
