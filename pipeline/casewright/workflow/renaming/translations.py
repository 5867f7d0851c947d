"""Rewriting the links in a case's translations along with the original's."""

import re
from collections.abc import Iterator, Mapping

from casewright.edit import EditRefused, FileChange
from casewright.editions.files import find_translations, open_translation
from casewright.editions.links import changed_targets
from casewright.editions.records import TranslationFile
from casewright.editions.translated import prose_in
from casewright.model.ids import noun_spellings, written_ref
from casewright.model.names import Ref
from casewright.model.prose import links_in
from casewright.model.resolved import Case
from casewright.model.words import fold
from casewright.source.decoding import decode
from casewright.source.document import Unreadable
from casewright.workflow.compilation import Compilation


def relinked_translations(
    before: Compilation, after: Compilation, names: Mapping[Ref, str]
) -> Iterator[FileChange]:
    """Raises EditRefused if a translation cannot be read, or not written back as it was."""
    old, new = before.resolved, after.resolved
    assert old is not None and new is not None
    found = find_translations(before.project, before.candidate.file)
    if not found:
        return
    texts = {each.path: each for each in prose_in(new)}
    targets: dict[str, str] = {}
    for text in prose_in(old):
        targets |= changed_targets(text, texts.get(text.path, text))
    for file in (each for files in found.values() for each in files):
        try:
            translation = open_translation(before.project, file)
        except Unreadable as unreadable:
            why = unreadable.diagnostics[0].message
            raise EditRefused(f"Nothing was changed: {file.name} cannot be read. {why}") from None
        relinked = _relinked(translation, dict(_own_targets(translation, old, names)) | targets)
        if relinked != translation.text and (content := translation.content):
            if decode(content, file) != translation.text:
                raise EditRefused(f"Nothing was changed. Save {file.name} as UTF-8 first.")
            yield FileChange.of_text(file, content, relinked)


def _own_targets(
    translation: TranslationFile, case: Case, names: Mapping[Ref, str]
) -> Iterator[tuple[str, str]]:
    """New targets for the links that a translator has spelt otherwise, as in [[Karte 7]]."""
    noun = case.numbered[0].noun if case.numbered else None
    words = {"", *map(fold, noun_spellings(noun))} if noun else set()
    forms = (form for record in translation.records for form in record.forms)
    for link in (each for form in forms for each in links_in(form)):
        word, _, last = link.typed.rpartition(" ")
        address = Ref(re.sub(r"[\s-]", "", link.typed).upper())
        if new := names.get(Ref.to("name", fold(link.typed))) or names.get(address):
            yield fold(link.typed), new
        elif noun and fold(word) in words and (new := names.get(written_ref(noun, last))):
            yield fold(link.typed), f"{word} {new}".strip()


def _relinked(translation: TranslationFile, targets: Mapping[str, str]) -> str:
    text = translation.text
    for record in sorted(translation.records, key=lambda each: each.extent, reverse=True):
        start, end = record.extent
        if "[[" in text[start:end]:
            text = text[:start] + translation.relinked(record, targets) + text[end:]
    return text
