"""Loading one case file."""

from pathlib import Path
from typing import Any

from casewright.diagnostics import Span
from casewright.diagnostics.rules import STRAY_FILE
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.games.registry import KINDS, game_for
from casewright.loading.files import open_yaml
from casewright.loading.gathering import Gatherer
from casewright.loading.keys import code, key_meant
from casewright.loading.loaded import Loaded
from casewright.loading.places import Mount, Places
from casewright.loading.reading import Reading
from casewright.loading.shapes import shape_of
from casewright.loading.validation import validate
from casewright.model.base import CaseModel
from casewright.source.collector import collector_paused
from casewright.source.document import Unreadable, diagnose
from casewright.source.project import FileRefused, Project


def load_case(file: Path, project: Project) -> Loaded:
    """Reads a case and the files that it names. Bad input gives diagnostics, never an exception."""
    file = file.absolute().parent.resolve() / file.name
    reading = Reading(project, Places(file))
    with collector_paused():
        try:
            document = open_yaml(project, file)
        except FileRefused as refused:
            diagnostic = diagnose(refused.rule, Span(file), refused.message, refused.hint)
            reading.faults.append(((), diagnostic))
            return Loaded(reading)
        except Unreadable as unreadable:
            reading.faults += [((), diagnostic) for diagnostic in unreadable.diagnostics]
            return Loaded(reading)
        reading.places.mounts[()] = Mount(file, document)
        data = document.data
        if not isinstance(data, dict) or "kind" not in data:
            _report_stray(reading, data)
            return Loaded(reading, is_case=False)
        kind = _read_kind(reading, data["kind"])
        return _load_kind(reading, kind, data) if kind else Loaded(reading)


def _load_kind(reading: Reading, kind: str, typed: dict[str, Any]) -> Loaded:
    game = game_for(kind)
    shape = shape_of(game.model)
    data = Gatherer(reading, shape).entry(typed | {"kind": kind}, shape, ())
    model = validate(reading, game.model, data)
    for path, mount in reversed(reading.places.mounts.items()):
        part: object = model
        for key in path:
            part = getattr(part, str(key), None)
        if isinstance(part, CaseModel) and path not in reading.damaged:
            part.set_own_file(reading.project.relative(mount.file))
    return Loaded(reading, kind=kind, model=model, data=data)


def _read_kind(reading: Reading, typed: object) -> str | None:
    name = typed if isinstance(typed, str) else ""
    kind = "-".join(name.lower().split())
    if kind in KINDS:
        return kind
    guess = nearest(kind, KINDS)
    reading.report(
        ("kind",),
        f"{quoted(name)} is not a kind of case." if name else "`kind` names no kind of case.",
        f"Did you mean {guess}?" if guess else f"Write {listed(KINDS, 'or')}.",
    )
    return None


def _report_stray(reading: Reading, data: object) -> None:
    keys = data if isinstance(data, dict) else ()
    if misspelt := next((key for key in keys if key_meant(key, ("kind",))), None):
        message = f"This file is no case: it has {code(misspelt)}, but no `kind`."
        reading.report((misspelt,), message, "Did you mean `kind`?", STRAY_FILE, on_key=True)
        return
    what = (
        "is empty" if data is None else "is a list" if isinstance(data, list) else "has no `kind`"
    )
    reading.report(
        (),
        f"This file {what}, so it is no case, and no case uses it.",
        "Start it with a line such as `kind: crime-story`, name it in a case, or move it away.",
        STRAY_FILE,
    )
