"""Diagnostics as the studio's page shows them."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypedDict

from casewright.diagnostics import Diagnostic, Fix, Span
from casewright.diagnostics.edits import edit_to_data
from casewright.explain import explanations
from casewright.formatters.common import cell, printable, shown_path
from casewright.source.files import DISK, Files
from casewright.source.project import FileRefused, Project, project_root

_MOST_SHOWN = 200
_LINES_AROUND = 2
_LONGEST_PART = 400


class Problems(TypedDict):
    errors: int
    warnings: int
    # The first of them in full, errors before warnings.
    shown: list[dict[str, Any]]


def problems_data(diagnostics: Sequence[Diagnostic], files: Files = DISK) -> Problems:
    lines_of = cache(partial(_lines, files))
    errors = sum(each.severity == "error" for each in diagnostics)
    shown = sorted(diagnostics, key=lambda each: each.severity != "error")[:_MOST_SHOWN]
    return {
        "errors": errors,
        "warnings": len(diagnostics) - errors,
        "shown": [
            {
                "rule": each.rule,
                "severity": each.severity,
                "message": each.message,
                "hint": each.hint,
                "play": each.playthrough and each.playthrough.fragment,
                "path": each.path,
                "fixes": list(map(fix_data, each.fixes)),
                "why": _why(each.rule),
                "places": [
                    _place(span, label, lines_of(span.file) if span.sheet is None else [])
                    for span, label in (
                        (each.span, ""),
                        *((r.span, r.message) for r in each.related),
                    )
                ],
            }
            for each in shown
        ],
    }


def fix_data(fix: Fix) -> dict[str, Any]:
    return {"title": fix.title, "edits": list(map(edit_to_data, fix.edits))}


def _why(rule: str) -> list[str]:
    page = explanations().get(rule)
    return [page.why, page.mend] if page else []


def _lines(files: Files, file: Path) -> list[str]:
    try:
        content = Project(project_root(file, files), files).read(file)
    except FileRefused:
        return []
    return [line.rstrip("\r") for line in content.decode("utf-8-sig", "replace").split("\n")]


def _place(span: Span, label: str, lines: list[str]) -> dict[str, Any]:
    """Makes an excerpt. A row has a line number and the text before, in and after the span."""
    text, start, end = span.excerpt, 0, len(span.excerpt)
    where = f"line {span.line}" if span.sheet is None else cell(span)
    if span.sheet is None:
        start = span.column - 1
        end = max(span.end_column - 1, start + 1) if span.end_line == span.line else end
    before = text[:start] if start <= _LONGEST_PART else "…" + text[start - _LONGEST_PART : start]
    rows = {span.line: [before, _short(text[start:end]), _short(text[end:])]} if text else {}
    # Lines that differ from the excerpt are in another encoding, or were saved again meanwhile.
    if lines[span.line - 1 : span.line] == [text]:
        around = 0 if label else _LINES_AROUND
        for number in range(max(span.line - around, 1), min(span.line + around, len(lines)) + 1):
            rows.setdefault(number, [_short(lines[number - 1]), "", ""])
    return {
        "where": f"{shown_path(span.file)}, {where}",
        "label": label,
        "rows": [[number, *map(printable, rows[number])] for number in sorted(rows)],
    }


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_PART else text[:_LONGEST_PART] + "…"
