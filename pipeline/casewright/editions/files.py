"""Finding and opening the translations of a case."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path, PurePosixPath

from casewright.catalogue.languages import language_tag
from casewright.diagnostics import Finding, Span
from casewright.diagnostics.lints import ORPHANED_TRANSLATION
from casewright.editions.records import TranslationFile
from casewright.loading import Loaded
from casewright.model.scalars import InProject
from casewright.model.walk import marked_texts
from casewright.model.words import fold
from casewright.source.document import Unreadable, diagnose
from casewright.source.limits import LARGEST_TEXT_FILE
from casewright.source.naming import YAML_SUFFIXES, case_name
from casewright.source.project import FileRefused, Project

FOLDER = "translations"
SUFFIXES = {"po": ".po", "xliff": ".xlf"}
_ENDING = re.compile(r"([\w-]+)\.(?:po|xlf|xliff)", re.I)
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


def orphans(project: Project, case_file: Path) -> dict[str, Path]:
    """Find translations that bear the name of no case here, as after a folder was renamed.

    Give one for each language that this case lacks.
    """
    folder = case_file.parent / FOLDER
    if not (found := project.files_in(project.relative(folder))):
        return {}
    entries = project.entries(case_file.parent)
    names = {case_name(each) for each in entries if each.suffix.lower() in YAML_SUFFIXES}
    own, is_city = find_translations(project, case_file), case_name(case_file).endswith("-city")
    lost: dict[str, Path] = {}
    # A mission and its city lose their names together, so each is offered its own kind first.
    for path in sorted(found, key=lambda each: ("-city." in Path(each).name) != is_city):
        file = project.root / path
        name, *rest = file.name.rsplit(".", 2)
        ending = _ENDING.fullmatch(".".join(rest))
        language = language_tag(ending[1]) if ending and file.parent == folder else None
        if language and language not in own and fold(name) not in map(fold, names):
            lost.setdefault(language, file)
            # These searches are noted, so that `check --changed` sees an orphan come about.
            project.files_starting(path)
            project.files_starting(project.relative(case_file.parent / f"{name}."))
    return lost


def orphan_fault(case_file: Path, language: str, lost: Path) -> tuple[str, str]:
    """Return the message and the hint for an orphan."""
    name = translation_path(case_file, language, lost.suffix).name
    return (
        f"{FOLDER}/{lost.name} belongs to no case here.",
        f"If it is this one's, rename it to {name}. If not, move it away.",
    )


def orphan_findings(loaded: Loaded) -> Iterator[Finding]:
    if loaded.model:
        for language, lost in orphans(loaded.state.project, loaded.file).items():
            fault = orphan_fault(loaded.file, language, lost)
            yield Finding(ORPHANED_TRANSLATION, ("kind",), *fault)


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
