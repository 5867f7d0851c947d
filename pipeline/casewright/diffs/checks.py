"""What a change does to the checks themselves: `ignore`, `expect` and the project's settings."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from casewright.diagnostics import KeyPath
from casewright.diffs.changes import SettingsChange
from casewright.diffs.content import compare_values
from casewright.diffs.version import Version
from casewright.model.outline import Part, as_texts
from casewright.source.files import DISK, Files
from casewright.source.project import SETTINGS_FILE
from casewright.workflow.discovery import Search, search
from casewright.workflow.settings import Settings


def check_parts(version: Version, new_names: Mapping[str, str]) -> Iterator[Part]:
    """Yield the warnings that a case ignores, and its own tests. Parts go by their `new_names`."""
    data = version.case.loaded.data
    names = {part.path: part.name for part in version.parts or ()}
    ignored: dict[str, Part] = {}
    for path, value in _leaves(data, ()):
        if "ignore" in path[-2:]:
            owners = (path[:depth] for depth in range(len(path), 0, -1))
            owner = next((names[each] for each in owners if each in names), None)
            where = f"on {new_names.get(owner, owner)}" if owner else "in the whole case"
            if not owner and path[0] != "ignore":
                where = f"under {path[0]}"
            key = f"{value.strip().lower()} {where}"
            ignored[key] = Part("ignored warning", key, path, {}, spoiler=False)
    yield from ignored.values()

    tests: dict[str, list[str]] = {}
    for path, value in _leaves(data.get("expect"), ()):
        # The items of a list of plain values stand together, so that one more shifts no other.
        steps = path[:-1] if path and isinstance(path[-1], int) else path
        key = " ".join(str(step + 1) if isinstance(step, int) else step for step in steps)
        tests.setdefault(key, []).append(value)
    if tests:
        yield Part("tests under expect", "", ("expect",), as_texts(tests))


def _leaves(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key != "notes" and not str(key).startswith("x-"):
                yield from _leaves(value, (*path, key))
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from _leaves(value, (*path, index))
    elif data is not None:
        yield path, str(data)


def settings_changes(
    paths: Sequence[Path], changed: set[Path], past: Files
) -> Iterator[SettingsChange]:
    """Compare the settings of each project that these paths reach."""
    found = search([path for path in paths if path.exists()])
    files = sorted({*found.candidates, *filter(Path.is_file, found.excluded)})
    then = Search(files=past, lenient=True)
    for settings in sorted(file for file in changed if file.name == SETTINGS_FILE):
        root = settings.parent
        below = [file for file in files if file.is_relative_to(root)]
        old, new = (_values(_settings_in(root, each)) for each in (past, DISK))
        if below and (values := compare_values(old, new)):
            kept = [file for file in below if past.is_file(file)]
            were = {file for file in kept if then.candidate(file).excluded}
            are = {file for file in below if found.candidate(file).excluded}
            back = were.difference(are)
            yield SettingsChange(settings, values, tuple(sorted(are - were)), tuple(sorted(back)))


def _settings_in(folder: Path, files: Files) -> Settings:
    """Broken settings count as none, so that the change which mends them can be reviewed."""
    return Search(files=files, lenient=True).candidate(folder / SETTINGS_FILE).settings


def _values(settings: Settings) -> dict[str, str]:
    severity = {f"severity of {rule}": level for rule, level in settings.severity.items()}
    printing = {name.replace("_", "-"): value for name, value in settings.printing.items()}
    values = {"exclude": sorted(settings.exclude), "budget": settings.budget}
    return as_texts(values | severity | printing)
