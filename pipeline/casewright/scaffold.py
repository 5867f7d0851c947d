"""Starting a case from the starter in its game's folder."""

import contextlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import StrictUndefined, Template
from ruamel.yaml import YAML

from casewright.catalogue.languages import broader_tags
from casewright.errors import CasewrightError
from casewright.games.registry import game_for
from casewright.model.resolved import Case
from casewright.schemas import case_schema, schema_text
from casewright.source.files import relative_path
from casewright.source.naming import YAML_SUFFIXES
from casewright.source.project import SETTINGS_FILE, project_root
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import one_case

# Hidden, so that a search for cases passes over it.
SCHEMA_FOLDER = ".schemas"


def start_case(
    kind: str,
    folder: Path,
    language: str | None = None,
    setting: Path | None = None,
    empty: bool = False,
) -> list[Path]:
    """Writes all of the starter or nothing, and returns its case files, the main one first.

    `setting` is an existing case that the new one is set in, such as a mission's city. With
    `empty`, the starter is a draft with no story, in which "…" stands for each text that it needs.
    """
    game = game_for(kind)
    file = folder / game.starter_file
    try:
        starters = _starters(kind, file, language, setting, empty)
        files: dict[Path, str] = {}
        for path, (its_kind, text) in starters.items():
            _refuse_if_taken(path)
            schema = _schema_file(its_kind, path)
            files[path] = f"# yaml-language-server: $schema={_relative(schema, path)}\n{text}"
            if not schema.exists():
                files[schema] = schema_text(case_schema(its_kind))
        _create_all(files)
    except OSError as error:
        raise CasewrightError(f"{file} cannot be written: {error.strerror}.") from None
    return list(starters)


def _starters(
    kind: str, file: Path, language: str | None, setting: Path | None, empty: bool
) -> dict[Path, tuple[str, str]]:
    """The kind and the text of each case file."""
    game = game_for(kind)
    if game.setting_kind is None:
        if setting:
            raise CasewrightError(f"A {kind} case does not use another file. Leave out --city.")
        return {file: (kind, _starter(kind, language or "en", empty, {}))}
    brought = {}
    if setting:
        setting, model = _existing(game.setting_kind, setting, file)
    else:
        setting = file.with_name(game_for(game.setting_kind).starter_file)
        if os.path.lexists(setting) and not os.path.lexists(file):
            raise CasewrightError(f"{setting} exists already. To use it, add --city {setting}.")
        text = _starter(game.setting_kind, language or "en", empty, {})
        brought[setting] = (game.setting_kind, text)
        other = game_for(game.setting_kind)
        model = other.resolve(other.model.model_validate(YAML(typ="safe").load(text)), {})
    path = _relative(setting, file)
    typed = path if re.fullmatch(r"[\w./-]+", path) else json.dumps(path, ensure_ascii=False)
    blanks: dict[str, object] = {"setting": typed, "setting_case": model}
    if not empty:
        blanks |= game.starter_blanks(model)
    return {file: (kind, _starter(kind, language or model.language, empty, blanks)), **brought}


def _starter(kind: str, language: str, empty: bool, blanks: Mapping[str, object]) -> str:
    folder = game_for(kind).folder / "starters"
    examples = (folder / f"{kind}.{tag}.yaml" for tag in (*broader_tags(language), "en"))
    starter = folder / f"empty-{kind}.yaml" if empty else next(filter(Path.is_file, examples))
    if not starter.is_file():
        raise CasewrightError(f"A {kind} case can be started only from its example.")
    source = starter.read_text("utf-8")
    template: Template = Template(
        source, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined
    )
    return template.render(blanks, language=language)


def _existing(kind: str, path: Path, user: Path) -> tuple[Path, Case]:
    usual = path / game_for(kind).starter_file
    candidate = one_case(usual if usual.is_file() else path)
    case = Compilation(candidate)
    if case.loaded.kind != kind and (case.loaded.kind or not case.loaded.is_case):
        raise CasewrightError(f"{path} is not a file with `kind: {kind}`.")
    root = project_root(user)
    if not candidate.file.is_relative_to(root):
        raise CasewrightError(
            f"{path} lies outside {root}, the project of the new case. Start the case next to it, "
            f"or put an empty {SETTINGS_FILE} into a folder that holds both."
        )
    return candidate.file, case.playable_case()


def _refuse_if_taken(file: Path) -> None:
    for each in map(file.with_suffix, YAML_SUFFIXES):
        if os.path.lexists(each):
            raise CasewrightError(f"{each} exists already. Choose another folder.")


def _schema_file(kind: str, case: Path) -> Path:
    """The project's own schema if it is up to date, or else a copy beside the case."""
    name = f"{kind}.schema.json"
    shared = project_root(case) / "schemas" / name
    with contextlib.suppress(OSError, ValueError):
        if json.loads(shared.read_bytes()) == case_schema(kind):
            return shared
    return case.parent / SCHEMA_FOLDER / name


def _relative(target: Path, file: Path) -> str:
    return relative_path(target.resolve(), file.parent.resolve())


def _create_all(files: Mapping[Path, str]) -> None:
    with contextlib.ExitStack() as undo:
        for file, text in files.items():
            for folder in reversed(file.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            with file.open("x", encoding="utf-8") as opened:
                undo.callback(file.unlink)
                opened.write(text)
        undo.pop_all()
