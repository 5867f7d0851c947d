"""An edition: the case in another language, and all that is wrong with its translation."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casewright.catalogue.input_words import has_link_words
from casewright.catalogue.message import Message
from casewright.diagnostics import Diagnostic, Finding, KeyPath, Label, Rule, Span
from casewright.diagnostics.lints import (
    SCHEMA,
    STALE_TRANSLATION,
    TRANSLATION_MISMATCH,
    UNTRANSLATED,
)
from casewright.diagnostics.wording import counted, quoted
from casewright.editions.case_translation import CaseTranslation, case_translations
from casewright.editions.files import own_picture
from casewright.editions.mismatches import Mismatch, label_mismatch, link_mismatch
from casewright.editions.records import Record, TranslationFile
from casewright.editions.translated import (
    in_language,
    prose_in,
    with_link_labels,
    with_texts,
    with_words,
)
from casewright.editions.units import Unit
from casewright.games.registry import game_for
from casewright.loading import Loaded
from casewright.model.invalid import Invalid
from casewright.model.resolved import Case
from casewright.model.scalars import InProject, read_text
from casewright.model.walk import marked_texts
from casewright.model.words import read_language
from casewright.source.document import diagnose
from casewright.source.images import probe_image
from casewright.source.project import FileRefused

# With more gaps than this in a file, one message counts them.
_GAPS_NAMED = 10


class Edition:
    """In the case's own language, it only adds labels: the author's own, and those of links."""

    def __init__(self, loaded: Loaded, language: str) -> None:
        assert loaded.model is not None and loaded.case is not None
        self.loaded = loaded
        self.language = language
        self.is_original = language == loaded.case.language
        self._translations = case_translations(loaded, language)
        self.diagnostics = [
            fault for translation in self._translations for fault in translation.faults
        ]
        # Whether every text is translated and none waits for review.
        self.finished = not self.diagnostics
        self._model, self._game = loaded.model, game_for(loaded.model.kind)
        self._texts: dict[KeyPath, str] = {}
        self._origins: dict[KeyPath, tuple[TranslationFile, Record]] = {}
        self._labels: dict[str, Message] = {}
        self._refuse_language()
        # A mission's own labels win over its city's.
        for translation in reversed(self._translations):
            self._take(translation)
        for translation in self._translations:
            self.diagnostics += self._gaps(translation)
        self.case = self._translated(loaded.case)
        if not self.is_original:
            self.diagnostics += self.place(self._game.check_edition(loaded.case, self.case))

    def _refuse_language(self) -> None:
        try:
            read_language(self.language)
        except Invalid as invalid:
            file = self._translations[0].file
            span = Span(file.file if file else self.loaded.file)
            self.diagnostics.append(diagnose(SCHEMA, span, invalid.message, invalid.hint))

    def _take(self, translation: CaseTranslation) -> None:
        written = translation.file.records if translation.file else ()
        marked = {(each.extent, each.source[0].strip()) for each in written if each.stale}
        for unit in (*translation.units, *translation.optional):
            record = translation.records.get(unit.key)
            if not (translation.file and record and record.is_filled):
                continue
            file = translation.file
            try:
                forms = tuple(map(read_text, record.forms))
            except Invalid as invalid:
                self._report(SCHEMA, file, record, Mismatch(invalid.message, "Delete it."))
                continue
            if record.stale and not self._ignores(STALE_TRANSLATION, unit):
                is_marked = (record.extent, unit.source[0]) in marked
                why = _why_stale(record, file, None if is_marked else self._command(translation))
                self._report(STALE_TRANSLATION, file, record, why, unit.paths)
            if unit.label is None:
                self._texts |= dict.fromkeys(unit.paths, forms[0])
                self._origins |= dict.fromkeys(unit.paths, (file, record))
            elif mismatch := label_mismatch(unit.label, forms, self.language):
                self._report_mismatch(file, record, mismatch)
            else:
                self._labels[unit.label.key] = unit.label._replace(forms=forms)

    def _ignores(self, rule: Rule, unit: Unit) -> bool:
        return self.loaded.ignores(rule.name, unit.paths[0] if unit.paths else ())

    def _report(
        self,
        rule: Rule,
        file: TranslationFile,
        record: Record,
        fault: Mismatch,
        paths: Iterable[KeyPath] = (),
    ) -> None:
        related = [Label(self.loaded.span(path), "the original") for path in [*paths][:1]]
        span = file.span(record, fault.part)
        self.diagnostics.append(diagnose(rule, span, fault.message, fault.hint, *related))
        self.finished = False

    def _report_mismatch(
        self, file: TranslationFile, record: Record, fault: Mismatch, *paths: KeyPath
    ) -> None:
        # A text that waits for review has its message, and the translator is not at fault.
        if not record.stale:
            self._report(TRANSLATION_MISMATCH, file, record, fault, paths)
        self.finished = False

    def _gaps(self, translation: CaseTranslation) -> Iterator[Diagnostic]:
        gaps = [
            unit
            for unit in translation.units
            if not (unit.key in translation.records and translation.records[unit.key].is_filled)
            and not (unit.label and unit.label.key in self._labels)
            and not self._ignores(UNTRANSLATED, unit)
        ]
        if not gaps or translation.faults:
            return
        self.finished = False
        command = self._command(translation)
        if labels := [unit for unit in gaps if unit.label]:
            message = (
                f"English stands in for {counted(len(labels), 'label')} that Casewright does not "
                f"have in {self.language}."
            )
            yield self._gap(translation, labels[0], message, command)
        texts = [unit for unit in gaps if not unit.label]
        if len(texts) > _GAPS_NAMED:
            message = f"The {self.language} edition lacks this text and {len(texts) - 1:,} more."
            yield self._gap(translation, texts[0], message, command)
            return
        for unit in texts:
            message = f"The {self.language} edition lacks {quoted(unit.source[0])}."
            yield self._gap(translation, unit, message, command)

    def _command(self, translation: CaseTranslation) -> str:
        case = self.loaded.state.project.relative(translation.case_file)
        return f"`casewright translate {case} --to {self.language}`"

    def _gap(
        self, translation: CaseTranslation, unit: Unit, message: str, command: str
    ) -> Diagnostic:
        if translation.file and (record := translation.records.get(unit.key)):
            hint = "Fill in the translation. To keep a text as it is, copy it."
            return diagnose(UNTRANSLATED, translation.file.span(record), message, hint)
        path = unit.paths[0] if unit.paths else (*translation.at, "language")
        hint = f"Run {command}, and fill in the file that it writes."
        return diagnose(UNTRANSLATED, self.loaded.span(path), message, hint)

    def _translated(self, original: Case) -> Case:
        labels = tuple(self._labels.values())
        if self.is_original:
            case = with_words(original, labels)
            return case if has_link_words(self.language) else with_link_labels(case)
        prose = {each.path: each for each in prose_in(original)}
        # With the names still the original's, the game resolves the translation's links.
        case = self._resolved(prose)
        reworded = {each.path: each for each in prose_in(case)}
        faulty = False
        for path, (file, record) in self._origins.items():
            text = reworded.get(path, self._texts[path])
            if mismatch := link_mismatch(prose.get(path, record.source[0]), text):
                self._report_mismatch(file, record, mismatch, path)
                del self._texts[path]
                faulty = True
        case = self._resolved(prose) if faulty else case
        return in_language(case, self._texts | self._pictures(), self.language, labels)

    def _resolved(self, prose: Iterable[KeyPath]) -> Case:
        texts = {path: self._texts[path] for path in prose if path in self._texts}
        case: Case = self._game.resolve(with_texts(self._model, texts), self.loaded.own_files)
        return case

    def _pictures(self) -> dict[KeyPath, str]:
        project, found = self.loaded.state.project, {}
        for path, picture, mark in marked_texts(self._model, InProject):
            if mark.image and (own := own_picture(project, picture, self.language)):
                try:
                    probe_image(project, own)
                    found[path] = own
                except FileRefused as refused:
                    fault = (self.loaded.span(path), refused.message, refused.hint)
                    self.diagnostics.append(diagnose(refused.rule, *fault))
        return found

    def place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        """Place each finding at its text in the translation, or else in the original."""
        return [
            self._moved(diagnostic, finding)
            for finding in findings
            for diagnostic in self.loaded.place([finding])
        ]

    def _moved(self, diagnostic: Diagnostic, finding: Finding) -> Diagnostic:
        paths = [finding.path]
        if finding.path and finding.path not in self._texts:
            # A finding about a whole card goes to its longest text.
            below = (path for path in self._texts if path[: len(finding.path)] == finding.path)
            paths = sorted(below, key=lambda path: -len(self._texts[path]))
        path = next((each for each in paths if each in self._texts), None)
        if path is None:
            return diagnostic
        part = self._texts[path][slice(*finding.within)] if finding.within else ""
        related = tuple(
            replace(label, span=self._span(other.path)) if other.path in self._texts else label
            for label, other in zip(diagnostic.related, finding.related, strict=True)
        )
        return replace(diagnostic, span=self._span(path, part), related=related, fixes=())

    def _span(self, path: KeyPath, part: str = "") -> Span:
        file, record = self._origins[path]
        return file.span(record, part)


def _why_stale(record: Record, file: TranslationFile, command: str | None) -> Mismatch:
    """Takes the command that updates the file, if that lacks the new text or the mark."""
    hint = f"Bring the translation up to date, and then {file.how_to_unmark}."
    if command:
        hint = f"Run {command}, which puts the new text there and marks it for review."
    if record.previous is None:
        return Mismatch("This translation is marked for review.", hint)
    return Mismatch("The original has changed since this was translated.", hint)
