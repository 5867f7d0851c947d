"""A comparison for programs. Whatever would spoil a case has `"spoiler": true`."""

from dataclasses import asdict
from typing import Any

from casewright.diffs import messages
from casewright.diffs.changes import CaseChange, Comparison, PartChange, SettingsChange, Solvability
from casewright.formatters.as_json import diagnostic_data
from casewright.formatters.common import shown_path


def data(comparison: Comparison) -> dict[str, Any]:
    cases = list(map(_case, comparison.cases))
    settings = list(map(_settings, comparison.settings))
    return {
        "ref": comparison.ref,
        "commit": comparison.commit,
        "cases": cases,
        "settings": settings,
    }


def _settings(settings: SettingsChange) -> dict[str, Any]:
    return {
        "file": shown_path(settings.file),
        "values": list(map(asdict, settings.values)),
        "newly_excluded": list(map(shown_path, settings.newly_excluded)),
        "included_again": list(map(shown_path, settings.included_again)),
    }


def _case(case: CaseChange) -> dict[str, Any]:
    return {
        "name": case.name,
        "kind": case.kind,
        "edition": case.edition,
        "change": case.change,
        "file": shown_path(case.file),
        "file_before": shown_path(case.file_before) if case.file_before else None,
        "changed_files": list(map(shown_path, case.files)),
        "lfs_pointers": list(map(shown_path, case.lfs_pointers)),
        "before": _solvability(case.before),
        "after": _solvability(case.after),
        "parts": None if case.parts is None else list(map(_part, case.parts)),
        "newly_unreachable": case.newly_unreachable,
        "reachable_again": case.reachable_again,
        "new_diagnostics": [
            diagnostic_data(each) | {"spoiler": True} for each in case.new_diagnostics
        ],
        "mended": [each.rule for each in case.mended],
        "reprint": _reprint(case),
    }


def _solvability(solvability: Solvability | None) -> dict[str, Any] | None:
    keys = ("playable", "verdict", "length", "optimal")
    return {key: getattr(solvability, key) for key in keys} if solvability else None


def _part(part: PartChange) -> dict[str, Any]:
    verb = messages.verb(part)
    return {
        "type": part.noun,
        "id": part.key or None,
        "id_before": part.key_change.before if part.key_change else None,
        # Programs may count on these four values, so a finer verb has a key of its own.
        "change": verb if verb == "reworded" else part.change,
        "verb": verb,
        "spoiler": part.spoiler,
        "values": list(map(asdict, part.values)),
    }


def _reprint(case: CaseChange) -> dict[str, Any] | None:
    if case.reprint is None:
        return None
    return {
        "source": case.reprint.source,
        "cards": case.reprint.cards,
        "discard": case.reprint.discard,
        "pages": {file.name: file.pages for file in case.reprint.files},
        "other_pdfs": case.other_pdfs,
        "command": messages.reprint_command(case),
    }
