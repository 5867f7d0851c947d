"""Opening the files that a case names in place of a list or a city."""

import os
import re
from functools import partial
from pathlib import Path

from casewright.diagnostics import KeyPath, Span
from casewright.diagnostics.lints import LIMIT, SCHEMA
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.games.registry import KINDS, game_for
from casewright.loading.ambiguities import settle_ambiguities
from casewright.loading.indentation import read_realigned
from casewright.loading.keys import tidy_key
from casewright.loading.shapes import Shape, shape_of
from casewright.loading.source_map import Mount
from casewright.loading.state import LoadState
from casewright.loading.validation import value_at
from casewright.model.scalars import tidy_text
from casewright.source.decoding import decode
from casewright.source.document import Ambiguity, Document, Unreadable, diagnose
from casewright.source.limits import LARGEST_TEXT_FILE
from casewright.source.project import FileRefused, Project
from casewright.source.yaml_document import YamlDocument
from casewright.source.yaml_file import read_prepared
from casewright.source.yaml_text import prepare

_YAML = (".yaml", ".yml", ".json")
_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_OTHER_SHEETS = (".xls", ".ods", ".numbers", ".xlsb")
_KIND = re.compile(r"""^( *)kind: +["']?([\w-]+)""", re.M)


def open_yaml(project: Project, file: Path, shape: Shape | None = None) -> YamlDocument:
    """Without a `shape`, the file's `kind` gives it. Raises FileRefused and Unreadable."""
    text, faults = prepare(file, decode(project.read(file, LARGEST_TEXT_FILE), file))
    shape = shape or _shape_by_kind(text.parsed)
    document = read_realigned(text, shape) if shape else read_prepared(text)
    document.ambiguities += [Ambiguity(None, fault) for fault in faults]
    return document


def _shape_by_kind(text: str) -> Shape | None:
    """Finds `kind` without a parser. An inline city has one too, but indented further."""
    _, kind = min(
        ((len(each[1]), each[2].lower()) for each in _KIND.finditer(text)), default=(0, "")
    )
    return shape_of(game_for(kind).model) if kind in KINDS else None


def open_sheet(file: Path, content: bytes, key: str, entry: Shape) -> Document:
    """The list called `key` in a CSV, TSV or XLSX file. Raises Unreadable."""
    from casewright.loading.columns import header_score
    from casewright.loading.spreadsheet import Sheet

    score = partial(header_score, entry)
    if not file.suffix.lower().startswith(".xls") and not content.startswith(b"PK\x03\x04"):
        from casewright.source.csv_file import read_csv

        return Sheet(read_csv(file, decode(content, file), score), entry)
    from casewright.source.xlsx_file import Workbook

    book = Workbook(file, content)
    names = [name for name in book.names if tidy_key(name) == key][:1] or book.names
    if len(names) > 1:
        scores = {name: book.best_header(name, score) for name in names}
        needed = min(max(scores.values()), sum(each.required for each in entry.fields.values()))
        names = [name for name in names if scores[name] >= needed] if needed else names[:1]
    if len(names) != 1:
        message = (
            f"It is not clear which sheet holds the {key}: {listed(map(quoted, names), 'or')}."
        )
        hint = f"Name the right sheet `{key}`."
        raise Unreadable(diagnose(SCHEMA, Span(file, sheet=""), message, hint))
    return Sheet(book.grid(names[0]), entry)


def locate_file(state: LoadState, typed: str, path: KeyPath) -> Path:
    """The file that the value at `path` names, starting from the file that holds that value."""
    holder = state.source_map.resolve(path)[0].file
    name = tidy_text(typed).replace("\\", "/")
    return state.project.as_stored(Path(os.path.normpath(holder.parent / name)))


def with_guess(refused: FileRefused, project: Project, holder: Path, file: Path) -> FileRefused:
    """Adds the path that `holder` may have meant, if the `file` that it names is missing."""
    from casewright.loading.missing_files import path_meant

    meant = path_meant(project, holder, file)
    return (
        FileRefused(refused.rule, refused.message, f"Did you mean {meant}?") if meant else refused
    )


def mount_file(state: LoadState, typed: str, shape: Shape, path: KeyPath) -> object:
    """The data in the file named at `path`, or None once the reason is reported."""
    file = locate_file(state, typed, path)
    try:
        mount = _open(state, file, shape, path)
    except FileRefused as refused:
        holder = state.source_map.resolve(path)[0].file
        hint = with_guess(refused, state.project, holder, file).hint
        state.report(path, refused.message, hint, refused.rule)
        return None
    except Unreadable as unreadable:
        state.faults += [(path, diagnostic) for diagnostic in unreadable.diagnostics]
        return None
    state.source_map.mounts[path] = mount
    settle_ambiguities(state, mount, shape, path)
    return value_at(mount.document.data, mount.inner)


def _open(state: LoadState, file: Path, shape: Shape, path: KeyPath) -> Mount:
    key, suffix = str(path[-1]), file.suffix.lower()
    holders = (state.source_map.mounts.get(path[:depth]) for depth in range(len(path)))
    if any(holder and holder.file == file for holder in holders):
        hint = f"Name a file that holds only the {key}."
        raise FileRefused(LIMIT, f"{file.name} would include itself, without end.", hint)
    if shape.item and suffix in _SHEETS:
        is_text = not suffix.startswith(".xls")
        content = (
            state.project.read(file, LARGEST_TEXT_FILE) if is_text else state.project.read(file)
        )
        return Mount(file, open_sheet(file, content, key, shape.item))
    if suffix not in _YAML:
        raise _wrong_type(file, shape, key)
    document = open_yaml(state.project, file, shape)
    data = document.data
    kind = data.get("kind") if isinstance(data, dict) else None
    if shape.item:
        if isinstance(data, dict) and list(data) == [key] and isinstance(data[key], list):
            return Mount(file, document, (key,))
        if isinstance(data, list) or (
            isinstance(data, dict) and data.keys() & shape.item.fields and not kind
        ):
            return Mount(file, document)
        message = f"{file.name} is empty." if data is None else f"{file.name} does not hold a list."
        raise FileRefused(SCHEMA, message, f"List the {key} there, each after a dash.")
    wanted = shape.from_file.kind if shape.from_file else None
    if isinstance(data, dict) and (not kind or nearest(str(kind), KINDS) in (wanted, None)):
        return Mount(file, document)
    hint = f"Name a file that starts with `kind: {wanted}`."
    raise FileRefused(SCHEMA, f"{file.name} is not a {wanted} file.", hint)


def _wrong_type(file: Path, shape: Shape, key: str) -> FileRefused:
    if shape.item and file.suffix.lower() in _OTHER_SHEETS:
        message = f"Casewright cannot read {file.suffix} files."
        return FileRefused(SCHEMA, message, "Save it as .xlsx or .csv.")
    hint = (
        "List them here, each after a dash, or name a .yaml, .csv, .tsv or .xlsx file."
        if shape.item
        else f"Write its keys below, or give the path from this file to it, such as ../{key}.yaml."
    )
    message = f"`{key}` takes keys or the name of a file, but {quoted(file.name)} is neither."
    return FileRefused(SCHEMA, message, hint)
