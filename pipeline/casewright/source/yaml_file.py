"""A YAML file, read as its author meant it."""

import re
from collections.abc import Sequence
from pathlib import Path

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.lints import LIMIT
from casewright.source.document import Ambiguity, Unreadable
from casewright.source.yaml_ambiguities import find_ambiguities, may_be_ambiguous
from casewright.source.yaml_document import YamlDocument
from casewright.source.yaml_errors import (
    Skipped,
    explain,
    is_about_layout,
    merge_conflict,
    tab_error,
    without_entry,
    without_tabs_in_blocks,
)
from casewright.source.yaml_events import PARSER_ERRORS, Parser, parsers
from casewright.source.yaml_text import YamlText, prepare

_TAB_WIDTHS = (2, 3, 4, 6, 8)
_MOST_SKIPPED_ENTRIES = 10


def read_yaml(file: Path, typed: str, using: Sequence[Parser] = ()) -> YamlDocument:
    """Raises Unreadable. What is wrong with a readable file is in its `ambiguities`."""
    text, faults = prepare(file, typed)
    document = read_prepared(text, using)
    document.ambiguities += [Ambiguity(None, fault) for fault in faults]
    return document


def read_prepared(text: YamlText, using: Sequence[Parser] = ()) -> YamlDocument:
    """Reads a text that `prepare` has evened out. Raises Unreadable."""
    using = using or parsers()
    first_try = _parse(text, using[:1])
    if isinstance(first_try, Diagnostic):
        if conflict := merge_conflict(text):
            raise Unreadable(conflict)
        text = without_tabs_in_blocks(text)
        tab = tab_error(text)
        document = _with_tabs_as_spaces(text, using, tab) if tab else _read_repaired(text, using)
    elif first_try.built.suspect or re.search(r"\\(?:u|U0000)[dD]", text.parsed):
        document = _read_repaired(text, using)
    else:
        document = first_try
        if document.built.unusual or may_be_ambiguous(text):
            document.ambiguities += find_ambiguities(text, document.nodes.roots, (), ())
    return document


def _parse(text: YamlText, using: Sequence[Parser]) -> YamlDocument | Diagnostic:
    failures = []
    for parser in using:
        try:
            return YamlDocument(text, parser)
        except Unreadable as unreadable:
            if unreadable.diagnostics[0].rule == LIMIT.name:
                raise
            return unreadable.diagnostics[0]
        except PARSER_ERRORS as error:
            failures.append(explain(text, error))
            if is_about_layout(error):
                break
    return failures[-1]


def _read_repaired(
    text: YamlText, using: Sequence[Parser], most_skipped: int = _MOST_SKIPPED_ENTRIES
) -> YamlDocument:
    """Masks prose, and leaves out the list entries that still cannot be read."""
    from casewright.source.yaml_repair import repair

    skipped: list[Skipped] = []
    while True:
        repaired, repairs = repair(text)
        outcome = _parse(repaired, using)
        if isinstance(outcome, YamlDocument):
            outcome.ambiguities += find_ambiguities(repaired, outcome.nodes.roots, repairs, skipped)
            return outcome
        shorter = without_entry(text, outcome) if len(skipped) < most_skipped else None
        if shorter is None or any(entry.start == shorter[1].start for entry in skipped):
            # The later errors may only follow from leaving an entry out.
            raise Unreadable(skipped[0].diagnostic if skipped else outcome)
        text = shorter[0]
        skipped.append(shorter[1])


def _with_tabs_as_spaces(text: YamlText, using: Sequence[Parser], tab: Diagnostic) -> YamlDocument:
    """Tabs are fine if all widths that give a readable file give the same one."""
    readings = []
    for width in _TAB_WIDTHS:
        try:
            document = _read_repaired(
                text.with_lines([line.expandtabs(width) for line in text.lines]), using, 0
            )
        except Unreadable:
            continue
        faults = sum(ambiguity.wrong == "always" for ambiguity in document.ambiguities)
        readings.append((faults, document))
    fewest = min((faults for faults, _ in readings), default=0)
    best = [document for faults, document in readings if faults == fewest]
    if not best or any(document.data != best[0].data for document in best):
        raise Unreadable(tab)
    return best[0]
