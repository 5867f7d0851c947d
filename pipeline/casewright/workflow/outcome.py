"""The result for one file, as plain data that can be cached and sent between processes."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from pathlib import Path
from typing import Any

from casewright.diagnostics import Diagnostic, Fix, Label, Playthrough, Span, Splice
from casewright.diagnostics.edits import Edit, edit_from_data, edit_to_data


@dataclass(frozen=True)
class Ignored:
    """A rule named under `ignore` in a case."""

    rule: str
    span: Span


@dataclass(frozen=True)
class Outcome:
    is_case: bool
    kind: str | None
    draft: bool
    # Where a message about the case as a whole points.
    span: Span
    diagnostics: tuple[Diagnostic, ...]
    ignored: tuple[Ignored, ...]
    # The digests of the files that it read, from the project's folder.
    used: Mapping[str, str]
    # The cases whose PDFs its players also need, from the project's folder.
    companions: tuple[str, ...] = ()
    # The digests of the files that a build wrote, from the case's output folder.
    written: Mapping[str, str] = field(default_factory=dict)
    # The starts of paths that it looked for, each with the files that it found.
    searched: Mapping[str, list[str]] = field(default_factory=dict)
    # The digests of the names in the folders that it listed.
    listed: Mapping[str, str] = field(default_factory=dict)
    # Its editions by language, each with the places in `diagnostics` of those that it alone has.
    editions: Mapping[str, list[int]] = field(default_factory=dict)
    # Whether the task was for an edition that this case does not have.
    skipped: bool = False
    # Why a build could not write to its output folder.
    refused: str | None = None
    title: str | None = None
    edition_titles: Mapping[str, str] = field(default_factory=dict)

    def to_bytes(self) -> bytes:
        return json.dumps(self, default=_as_data).encode()

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Outcome":
        data = json.loads(stored)
        data["span"] = _span(data["span"])
        data["diagnostics"] = tuple(map(_diagnostic, data["diagnostics"]))
        data["companions"] = tuple(data["companions"])
        data["ignored"] = tuple(
            Ignored(each["rule"], _span(each["span"])) for each in data["ignored"]
        )
        return cls(**data)


def _as_data(value: object) -> object:
    if isinstance(value, Edit):
        return edit_to_data(value)
    return vars(value) if is_dataclass(value) else str(value)


def _fix(data: dict[str, Any]) -> Fix:
    splices = (Splice(**each | {"file": Path(each["file"])}) for each in data["splices"])
    edits = tuple(map(edit_from_data, data["edits"]))
    return Fix(data["title"], edits, data["safe"], tuple(splices))


def _span(data: dict[str, Any]) -> Span:
    data["file"] = Path(data["file"])
    return Span(**data)


def _diagnostic(data: dict[str, Any]) -> Diagnostic:
    related = tuple(Label(_span(each["span"]), each["message"]) for each in data["related"])
    data |= {"span": _span(data["span"]), "related": related}
    data["fixes"] = tuple(map(_fix, data["fixes"]))
    data["path"] = None if data["path"] is None else tuple(data["path"])
    if shown := data["playthrough"]:
        data["playthrough"] = Playthrough(tuple(shown["route"]), shown["level"])
    return Diagnostic(**data)


def with_severities(
    diagnostics: Iterable[Diagnostic], severity: Mapping[str, str]
) -> list[Diagnostic]:
    """Sorts by position, and raises or drops warnings as the project has set."""
    kept = [
        replace(each, severity="error") if severity.get(each.rule) == "error" else each
        for each in diagnostics
        if severity.get(each.rule) != "off"
    ]
    return sorted(kept, key=lambda each: (each.file, each.line, each.column))
