"""Loading one case file."""

from pathlib import Path
from typing import Any

from casewright.diagnostics import Span
from casewright.diagnostics.lints import STRAY_FILE
from casewright.diagnostics.wording import completed, listed, quoted
from casewright.games.registry import KINDS, game_for
from casewright.loading.ambiguities import settle_ambiguities
from casewright.loading.files import open_yaml
from casewright.loading.includes import IncludeReader
from casewright.loading.keys import code, key_meant
from casewright.loading.loaded import Loaded
from casewright.loading.shapes import shape_of
from casewright.loading.source_map import Mount, SourceMap
from casewright.loading.state import LoadState
from casewright.loading.validation import validate, value_at
from casewright.model.scalars import bare
from casewright.source.collector import collector_paused
from casewright.source.document import Unreadable, diagnose
from casewright.source.project import FileRefused, Project


def load_case(file: Path, project: Project) -> Loaded:
    """Reads a case and the files that it names. Bad input gives diagnostics, never an exception."""
    file = project.files.resolve(file.absolute().parent) / file.name
    state = LoadState(project, SourceMap(file))
    with collector_paused():
        try:
            document = open_yaml(project, file)
        except FileRefused as refused:
            diagnostic = diagnose(refused.rule, Span(file), refused.message, refused.hint)
            state.faults.append(((), diagnostic))
            return Loaded(state)
        except Unreadable as unreadable:
            state.faults += [((), diagnostic) for diagnostic in unreadable.diagnostics]
            return Loaded(state)
        state.source_map.mounts[()] = Mount(file, document)
        data = document.data
        faults = [each.diagnostic for each in document.ambiguities if each.wrong == "always"]
        kind = _kind_named(data.get("kind")) if isinstance(data, dict) else None
        if kind is None and faults and not isinstance(data, list):
            state.faults += [((), diagnostic) for diagnostic in faults]
            return Loaded(state)
        if not isinstance(data, dict) or "kind" not in data:
            _report_stray(state, data)
            return Loaded(state, is_case=False)
        if kind is None:
            _report_kind(state, data["kind"])
            return Loaded(state)
        if other := _kind_by_keys(kind, data):
            message = f"This file has the keys of a {other}, not those of a {kind}."
            state.report(("kind",), message, f"Write `kind: {other}`.")
            return Loaded(state, kind=kind)
        return _load_kind(state, kind, data)


def _kind_by_keys(kind: str, data: dict[str, Any]) -> str | None:
    """Another kind whose required keys are all there, if those of `kind` are not."""

    def fits(name: str) -> bool:
        fields = shape_of(game_for(name).model).fields
        return all(key in data for key, field in fields.items() if field.required)

    return None if fits(kind) else next(filter(fits, KINDS), None)


def _load_kind(state: LoadState, kind: str, typed: dict[str, Any]) -> Loaded:
    game = game_for(kind)
    shape = shape_of(game.model)
    settle_ambiguities(state, state.source_map.mounts[()], shape, ())
    data = IncludeReader(state, shape).entry(typed | {"kind": kind}, shape, ())
    model = validate(state, game.model, data)
    # A file without `kind` is no case, and is not built: so it counts as written inline.
    files = {
        path: state.project.relative(mount.file)
        for path, mount in state.source_map.mounts.items()
        if value_at(mount.document.data, ("kind",)) is not None and path not in state.damaged
    }
    return Loaded(state, kind=kind, model=model, data=data, own_files=files)


def _kind_named(typed: object) -> str | None:
    kind = bare(typed).lower() if isinstance(typed, str) else None
    return kind if kind in KINDS else None


def _report_kind(state: LoadState, typed: object) -> None:
    name = typed if isinstance(typed, str) else ""
    guess = completed(name[:80], KINDS)
    state.report(
        ("kind",),
        f"{quoted(name)} is not a kind of case." if name else "`kind` names no kind of case.",
        f"Did you mean {guess}?" if guess else f"Write {listed(KINDS, 'or')}.",
    )


def _report_stray(state: LoadState, data: object) -> None:
    keys = data if isinstance(data, dict) else ()
    if misspelt := next((key for key in keys if key_meant(key, ("kind",))), None):
        message = f"This file is no case: it has {code(misspelt)}, but no `kind`."
        state.report((misspelt,), message, "Did you mean `kind`?", STRAY_FILE, on_key=True)
        return
    what = (
        "is empty" if data is None else "is a list" if isinstance(data, list) else "has no `kind`"
    )
    state.report(
        (),
        f"This file {what}, so it is no case, and no case uses it.",
        "Start it with a line such as `kind: crime-story`, name it in a case, or move it away.",
        STRAY_FILE,
    )
