"""Finding and opening the translations of a case."""

import re
from itertools import product
from pathlib import Path, PurePosixPath

from casewright.catalogue.languages import language_tag
from casewright.diagnostics import Span
from casewright.editions.records import TranslationFile
from casewright.loading import Loaded
from casewright.model.scalars import InProject
from casewright.model.walk import marked_texts
from casewright.source.document import Unreadable, diagnose
from casewright.source.limits import LARGEST_TEXT_FILE
from casewright.source.naming import case_name
from casewright.source.project import FileRefused, Project

FOLDER = "translations"
SUFFIXES = {"po": ".po", "xliff": ".xlf"}
_ENDING = re.compile(r"([\w-]+)\.(?:po|xlf|xliff)", re.I)
_CASES = (".yaml", ".yml")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def translation_path(case_file: Path, language: str, suffix: str = ".po") -> Path:
    return case_file.parent / FOLDER / f"{case_name(case_file)}.{language}{suffix}"


def find_translations(project: Project, case_file: Path) -> dict[str, list[Path]]:
    """List the files of each language. More than one is a mistake."""
    start = project.relative(case_file.parent / FOLDER / f"{case_name(case_file)}.")
    found: dict[str, list[Path]] = {}
    for name in project.files_starting(start):
        ending = _ENDING.fullmatch(name.split(".", start.count("."))[-1])
        if ending and (language := language_tag(ending[1])):
            found.setdefault(language, []).append(project.root / name)
    return found


def orphan(project: Project, case_file: Path, language: str) -> Path | None:
    """Find a translation that bears the name of no case here, as after a folder was renamed."""
    cases = (each for each in project.files.entries(case_file.parent) if each.suffix in _CASES)
    names = set(map(case_name, cases))
    for each in project.files_in(project.relative(case_file.parent / FOLDER)):
        name, *ending = PurePosixPath(each).name.rsplit(".", 2)
        if _ENDING.fullmatch(".".join(ending)) and ending[0] == language and name not in names:
            return project.root / each
    return None


def own_picture(project: Project, picture: str, language: str) -> str | None:
    """Return the edition's picture in place of this one: letter.pl.png for letter.png."""
    start = f"{PurePosixPath(picture).with_suffix('')}.{language}."
    found = project.files_starting(start)
    return next((name for name in found if f".{name[len(start) :].lower()}" in _PICTURES), None)


def is_picture(name: str) -> bool:
    return name.lower().endswith(_PICTURES)


def edition_languages(loaded: Loaded) -> list[str]:
    """List the languages of a case's editions, and note every file that they may come from."""
    project = loaded.state.project
    if loaded.model is None or loaded.case is None:
        return []
    languages = sorted(find_translations(project, loaded.file).keys() - {loaded.case.language})
    if languages:
        for name in loaded.own_files.values():
            find_translations(project, project.root / name)
        for (_, path, mark), language in product(marked_texts(loaded.model, InProject), languages):
            if mark.image:
                own_picture(project, path, language)
    return languages


def open_translation(project: Project, file: Path) -> TranslationFile:
    """Raises Unreadable."""
    try:
        content = project.read(file, LARGEST_TEXT_FILE)
    except FileRefused as refused:
        raise Unreadable(
            diagnose(refused.rule, Span(file), refused.message, refused.hint)
        ) from None
    return translation_file(file, content)


def translation_file(file: Path, content: bytes | None = None) -> TranslationFile:
    if file.suffix.lower() == ".po":
        from casewright.editions.po_file import PoFile

        return PoFile(file, content)
    from casewright.editions.xliff_file import XliffFile

    return XliffFile(file, content)
