"""The translation of one case file: its texts, and the translator's file that is matched to them.

An edition has one for its case, and one more for a city with a file of its own.
"""

from dataclasses import dataclass, field, replace
from pathlib import Path

from casewright.catalogue.catalogue import Catalogue
from casewright.diagnostics import Diagnostic, KeyPath, Label, Span
from casewright.diagnostics.lints import DUPLICATE
from casewright.editions.files import find_translations, open_translation
from casewright.editions.matching import match
from casewright.editions.records import Record, TranslationFile
from casewright.editions.translated import defined_names
from casewright.editions.units import Unit, case_units, label_unit
from casewright.games.registry import game_for
from casewright.loading import Loaded
from casewright.model.resolved import Case
from casewright.model.walk import written_values
from casewright.source.document import Unreadable, diagnose


@dataclass
class CaseTranslation:
    # The path of keys at which its case stands, and that case's file and language.
    at: KeyPath
    case_file: Path
    source_language: str
    # The texts that need a translation here, and the labels that may have one.
    units: list[Unit]
    optional: list[Unit] = field(default_factory=list)
    file: TranslationFile | None = None
    # Why there is no `file`, though one was found.
    faults: list[Diagnostic] = field(default_factory=list)
    records: dict[str, Record] = field(default_factory=dict)
    left_over: list[Record] = field(default_factory=list)


def case_translations(loaded: Loaded, language: str) -> list[CaseTranslation]:
    """The case's own comes first. A case that is in this language needs only labels."""
    assert loaded.model is not None and loaded.case is not None
    project = loaded.state.project
    catalogue = Catalogue(language).messages(game_for(loaded.model.kind).folder)
    # A city's file holds the labels for all of its missions.
    home = max(loaded.own_files, key=len, default=())
    if language == loaded.case.language != _case_at(loaded.case, home).language:
        home = ()
    translations = []
    for at, units in case_units(loaded.model, loaded.case, loaded.own_files).items():
        case = _case_at(loaded.case, at)
        file = project.root / loaded.own_files[at] if at else loaded.file
        is_done = language in (case.language, loaded.case.language)
        translation = CaseTranslation(at, file, case.language, [] if is_done else units)
        for message in catalogue:
            is_needed = at == home and not message.forms
            (translation.units if is_needed else translation.optional).append(label_unit(message))
        _read(translation, loaded, language)
        translations.append(translation)
    return translations


def _case_at(case: Case, at: KeyPath) -> Case:
    for key in at:
        case = written_values(case)[key]
    return case


def _read(translation: CaseTranslation, loaded: Loaded, language: str) -> None:
    assert loaded.case is not None
    project = loaded.state.project
    if not (found := find_translations(project, translation.case_file).get(language)):
        return
    first, *others = found
    for other in others:
        message = f"Two files hold the {language} edition of this case."
        related = Label(Span(first), "the other one")
        hint = "Move the one that is out of date away."
        translation.faults.append(diagnose(DUPLICATE, Span(other), message, hint, related))
    try:
        translation.file = open_translation(project, first)
    except Unreadable as unreadable:
        translation.faults += unreadable.diagnostics
        return
    # Programs wrap a text in space, which the original never has.
    records = [
        replace(e, source=tuple(s.strip() for s in e.source)) for e in translation.file.records
    ]
    units = [*translation.units, *translation.optional]
    translation.records, translation.left_over = match(units, records, defined_names(loaded.case))
