"""Finding the files that may be cases."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from casewright.errors import CasewrightError
from casewright.source.files import DISK, Files, exists, relative_path
from casewright.source.naming import YAML_SUFFIXES, case_name
from casewright.source.project import is_project, project_root
from casewright.workflow.settings import Settings, read_settings

DEFAULT_CASES = Path("cases")
DEFAULT_OUT = Path("build")


@dataclass(frozen=True)
class Candidate:
    """A file that is a case, a list that a case uses, or a stray."""

    file: Path
    root: Path
    settings: Settings
    files: Files = field(default=DISK, repr=False, compare=False)
    # The language of the edition that is meant, or None for the original.
    language: str | None = None

    @property
    def excluded(self) -> bool:
        return self.settings.excludes(self.file.relative_to(self.root).as_posix())

    @property
    def name(self) -> str:
        return case_name(self.file) + (f".{self.language}" if self.language else "")


@dataclass
class Search:
    out: Path = DEFAULT_OUT
    files: Files = DISK
    # Passes over closed folders and broken settings, in parts that were not asked about.
    lenient: bool = False
    candidates: dict[Path, Candidate] = field(default_factory=dict)
    excluded: list[Path] = field(default_factory=list)
    # The paths by which it came to a folder or a file that really lies elsewhere.
    links: list[Path] = field(default_factory=list)
    _settings: dict[Path, Settings] = field(default_factory=dict)

    def candidate(self, file: Path) -> Candidate:
        root = project_root(file, self.files)
        if root not in self._settings:
            try:
                self._settings[root] = read_settings(root, self.files)
            except CasewrightError:
                if not self.lenient:
                    raise
                self._settings[root] = Settings()
        return Candidate(file, root, self._settings[root], self.files)

    def add(self, path: Path) -> None:
        """A file that is named outright is never excluded."""
        if not (os.path.exists(path) or exists(self.files, path)):  # noqa: PTH110 (Path.exists raises)
            raise CasewrightError(f"There is no file or folder {path}.{_path_meant(path)}")
        real = self.files.resolve(path)
        if real != path.absolute():
            self.links.append(path.absolute())
        if not self.files.is_folder(real):
            self.candidates.setdefault(real, self.candidate(real))
            return
        for file in self._yaml_files(real, set()):
            candidate = self.candidate(file)
            if candidate.excluded:
                self.excluded.append(file)
            else:
                self.candidates.setdefault(file, candidate)

    def _yaml_files(self, folder: Path, seen: set[Path]) -> Iterator[Path]:
        seen.add(folder)
        try:
            entries = [path for path in self.files.entries(folder) if not path.name.startswith(".")]
        except OSError as error:
            if self.lenient:
                return
            raise CasewrightError(f"{folder} cannot be read: {error.strerror}.") from None
        for entry in entries:
            if not self.files.is_folder(entry):
                if entry.suffix.lower() in YAML_SUFFIXES:
                    yield entry
                continue
            real = self.files.resolve(entry)
            if real != entry and not real.is_relative_to(project_root(entry, self.files)):
                self.excluded.append(entry)
                continue
            if real != entry:
                self.links.append(entry)
            if real not in seen and real != self.out.resolve():
                yield from self._yaml_files(real, seen)


def _path_meant(path: Path) -> str:
    guesses = [DEFAULT_CASES / path, Path(f"{path}.yaml")]
    if path == DEFAULT_CASES:
        guesses = [Path("case.yaml")]
    meant = next(filter(os.path.exists, guesses), None)
    return f" Did you mean {meant}?" if meant else ""


def saved_as_text(paths: Iterable[Path]) -> str | None:
    """Advice on a case that Notepad has given a second ending."""
    file = next((each for path in paths for each in sorted(path.rglob("*.y*ml.txt"))), None)
    return f"Rename {file} to {file.stem}" if file else None


def search(paths: Iterable[Path], out: Path = DEFAULT_OUT) -> Search:
    found = Search(out)
    for path in paths:
        found.add(path)
    return found


def with_subfolders(folder: Path) -> set[Path]:
    """Without a marked project, a case may read all that lies in the parent of its folder."""
    return {folder, *folder.glob("[!.]*/")}


def neighbours(root: Path, folders: Iterable[Path]) -> list[Candidate]:
    """List the YAML files in `folders` and, if the project is marked, all of its others too."""
    found = Search(lenient=True)
    if is_project(root):
        found.add(root)
    beside = (file for folder in sorted(folders) for file in sorted(folder.glob("[!.]*.y*ml")))
    # os.path.isfile does not raise where a folder is closed to us.
    files = filter(os.path.isfile, [*found.excluded, *beside])
    return list(({file: found.candidate(file) for file in files} | found.candidates).values())


def one_case(path: Path) -> Candidate:
    """The case that a command about one case means: a file, or the folder of a case."""
    for name in ("case.yaml", "case.yml"):
        if os.path.isfile(path / name):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            path = path / name
    candidates = list(search([path]).candidates.values())
    if not candidates:
        advice = saved_as_text([path])
        raise CasewrightError(f"There is no case in {path}.{f' {advice}.' if advice else ''}")
    if len(candidates) > 1:
        example = relative_path(candidates[0].file, path.resolve())
        raise CasewrightError(f"{path} holds several files. Name one, such as {path / example}.")
    return candidates[0]
