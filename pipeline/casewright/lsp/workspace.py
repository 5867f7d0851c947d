"""The cases behind an editor's open files, compiled from their unsaved text."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from pathlib import Path

from casewright.diagnostics import KeyPath, Span
from casewright.editions.files import find_translations
from casewright.games.registry import KINDS
from casewright.model.names import Place, Ref
from casewright.source.files import DISK, Overlay
from casewright.source.naming import YAML_SUFFIXES
from casewright.source.project import project_root
from casewright.symbols import Symbols
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import DEFAULT_CASES, Search, neighbours, with_subfolders

_KIND = re.compile(rf"^kind: *.?(?:{'|'.join(KINDS)})", re.M | re.I)


class OpenCase:
    """One compilation, with what an editor asks of it worked out on demand."""

    def __init__(self, compilation: Compilation) -> None:
        self.compilation = compilation
        self.file = compilation.candidate.file
        self._places: dict[Path, list[tuple[Span, Ref, Place]]] = {}

    @cached_property
    def used(self) -> set[Path]:
        case = self.compilation
        translations = find_translations(case.project, self.file).values()
        return set(map(DISK.resolve, chain(case.used_files, *translations)))

    @cached_property
    def symbols(self) -> Symbols | None:
        loaded = self.compilation.loaded
        return Symbols(loaded.case, loaded.state.damaged) if loaded.case else None

    def file_of(self, path: KeyPath) -> Path:
        return DISK.resolve(self.compilation.loaded.state.source_map.resolve(path)[0].file)

    def span(self, place: Place) -> Span:
        return self.compilation.loaded.span(place.path, place.within)

    def places_in(self, file: Path) -> list[tuple[Span, Ref, Place]]:
        """Each name that is defined or used in this file."""
        if file not in self._places and (case := self.compilation.resolved):
            mounts = self.compilation.loaded.state.source_map
            own = {id(each) for each in mounts.mounts.values() if DISK.resolve(each.file) == file}
            self._places[file] = [
                (self.span(place), ref, place)
                for table in (case.names.definitions, case.names.uses)
                for ref, places in table.items()
                for place in places
                if id(mounts.resolve(place.path)[0]) in own
            ]
        return self._places.get(file, [])


class Workspace:
    def __init__(self) -> None:
        self.unsaved: dict[Path, str] = {}
        self.files = Overlay({})
        self._cases: dict[Path, OpenCase] = {}
        # What each case was last seen to use, and its own file's time of change then.
        self._uses: dict[Path, tuple[int, set[Path]]] = {}

    def change(self, file: Path, text: str | None) -> None:
        """Notes a file's unsaved text or, with None, that the disk has its text."""
        if text is None:
            self.unsaved.pop(file, None)
        else:
            self.unsaved[file] = text
        self.files = Overlay(self.unsaved)
        self._uses.pop(file, None)
        # Any other file may have changed on the disk meanwhile.
        self._cases.clear()

    def case(self, file: Path) -> OpenCase:
        if file not in self._cases:
            candidate = Search(files=self.files, lenient=True).candidate(file)
            case = self._cases[file] = OpenCase(Compilation(candidate))
            # A file that is being typed in may be unreadable for a moment, and still use the same.
            known = self._uses.get(file, (0, set()))[1] if not case.compilation.model else set()
            self._uses[file] = (_changed_at(file), case.used | known)
        return self._cases[file]

    def cases_of(self, file: Path) -> list[OpenCase]:
        """The case in this file, if it is one, and then the cases that include it."""
        own = self.case(file) if file.suffix.lower() in YAML_SUFFIXES else None
        if own and own.compilation.loaded.kind and own.compilation.game.playable:
            return [own]
        users = [each for each in self._users(file) if each.compilation.loaded.kind]
        if own and (own.compilation.loaded.kind or not users) and self._is_ours(own):
            return [own, *users]
        return users

    def sharing(self, files: Iterable[Path]) -> list[OpenCase]:
        """The cases that hold any of these files."""
        return list({each.file: each for file in files for each in self.cases_of(file)}.values())

    def _users(self, file: Path) -> list[OpenCase]:
        root = project_root(file, self.files)
        near = {each.file for each in neighbours(root, {file.parent, *with_subfolders(root)})}
        near |= {each for each in self.unsaved if each.suffix.lower() in YAML_SUFFIXES}
        for other in near - {file}:
            if other not in self._uses or self._uses[other][0] != _changed_at(other):
                self._cases.pop(other, None)
                self.case(other)
        return [self.case(each) for each in sorted(near - {file}) if file in self._uses[each][1]]

    def _is_ours(self, case: OpenCase) -> bool:
        """An editor also opens YAML that has nothing to do with us, such as a CI workflow."""
        candidate = case.compilation.candidate
        if case.compilation.loaded.kind or _KIND.search(self.unsaved.get(case.file, "")):
            return True
        return case.file.is_relative_to(candidate.root / DEFAULT_CASES) and not candidate.excluded


def _changed_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
