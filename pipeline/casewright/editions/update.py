"""Writing a translator's file, or bringing one up to date without losing any work in it."""

from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from casewright.editions.case_translation import CaseTranslation, case_translations
from casewright.editions.files import (
    SUFFIXES,
    orphan_fault,
    orphans,
    translation_file,
    translation_path,
)
from casewright.editions.notes import Notes
from casewright.editions.records import Heading, Record, TranslationFile
from casewright.errors import CaseError, CasewrightError
from casewright.loading import Loaded
from casewright.source.files import exists
from casewright.source.naming import case_name


@dataclass(frozen=True)
class Update:
    file: Path
    # None if the file is up to date.
    content: bytes | None
    records: list[Record]
    # The file that is there, and its bytes as they were read. It differs if the format changes.
    old: tuple[Path, bytes] | None
    # The other cases, such as a mission's city, that this edition needs and that have no file.
    also_needed: list[Path]
    # How many of the records are labels that have no shipped translation.
    labels: int
    # A free name for the old file, if the format changes.
    set_aside: Path


def plan_update(loaded: Loaded, language: str, form: str | None) -> Update:
    """Without a `form`, a file keeps its format, and a new one is PO."""
    translation, *others = case_translations(loaded, language)
    if translation.faults:
        raise CaseError(translation.faults)
    if not translation.units and not translation.file:
        homes = (each.case_file for each in others if each.units)
        if home := next(homes, None):
            city = loaded.state.project.relative(home)
            raise CasewrightError(f"This case takes its labels from its city. Translate {city}.")
        raise CasewrightError(f"This case is written in {language}. Name another language.")
    file = old = translation.file
    if old is None and (lost := orphans(loaded.state.project, loaded.file).get(language)):
        raise CasewrightError(" ".join(orphan_fault(loaded.file, language, lost)))
    if file is None or (form and (file.file.suffix.lower() == ".po") != (form == "po")):
        file = translation_file(translation_path(loaded.file, language, SUFFIXES[form or "po"]))
    records = _records(translation, Notes(loaded, translation.units, language))
    text = file.rewritten(
        Heading(case_name(loaded.file), translation.source_language, language), records
    )
    # A file that says the same stays as the translator's program has laid it out.
    is_same = file is old and _says_the_same(file, translation_file(file.file, text.encode()))
    return Update(
        file.file,
        None if is_same else text.encode(),
        records,
        (old.file, old.content or b"") if old else None,
        [each.case_file for each in others if each.units and not each.file],
        sum(each.label is not None for each in translation.units),
        _free_name(loaded, (old or file).file),
    )


def _free_name(loaded: Loaded, file: Path) -> Path:
    names = (file.with_name(f"{file.name}.old{number or ''}") for number in count())
    return next(each for each in names if not exists(loaded.state.project.files, each))


def _says_the_same(one: TranslationFile, other: TranslationFile) -> bool:
    these, those = (
        [replace(each, note=" ".join(each.note.split())) for each in file.records]
        for file in (one, other)
    )
    return these == those


def _records(translation: CaseTranslation, notes: Notes) -> list[Record]:
    found = translation.records
    chosen = [
        each for each in translation.optional if each.key in found and found[each.key].has_work
    ]
    records = [
        replace(
            found.get(unit.key, Record(unit.key, unit.source)),
            note=notes.on(unit),
            names=notes.names_linked(unit),
        )
        for unit in (*translation.units, *chosen)
    ]
    # Both formats want each key once.
    keys = {each.key for each in records}
    for record in translation.left_over:
        if record.has_work:
            key = record.key
            while key in keys:
                key += "~"
            keys.add(key)
            records.append(replace(record, key=key, retired=True, note=""))
    return records
