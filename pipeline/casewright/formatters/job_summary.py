"""The page that GitHub shows for a job: every finding, and all that the gate let pass."""

from collections.abc import Iterator

from casewright.diagnostics import Span
from casewright.formatters.common import cell, repository_path, tally
from casewright.formatters.markdown import escaped
from casewright.workflow.result import Result

# GitHub drops a summary of more than 1 MiB.
_MOST_ROWS = 300


def job_summary(result: Result) -> str:
    return "\n".join(_lines(result)) + "\n"


def _lines(result: Result) -> Iterator[str]:
    yield from (f"## Casewright: {'passed' if result.ok else 'failed'}", "", tally(result), "")
    if result.diagnostics:
        yield from ("| Severity | Rule | Where | Message |", "|---|---|---|---|")
        errors_first = sorted(result.diagnostics, key=lambda each: each.severity)
        yield from _capped(
            [
                f"| {each.severity} | `{each.rule}` | {_place(each.span)} | "
                f"{escaped(each.message)} {escaped(each.hint or '')} |"
                for each in errors_first
            ]
        )
    sections = {
        "Drafts": [escaped(repository_path(case.file)) for case in result.cases if case.draft],
        "Excluded": [escaped(repository_path(path)) for path in result.excluded],
        "Ignored": [
            *(f"{escaped(each.rule)} at {_place(each.span)}" for each in result.ignored),
            *(f"{rule} everywhere, by casewright.toml" for rule in result.rules_off),
        ],
    }
    for title, items in sections.items():
        if items:
            yield from (f"### {title}", "", *_capped([f"- {item}" for item in items]))
    if not any(sections.values()):
        yield "Nothing was excluded, ignored or marked as a draft."


def _capped(rows: list[str]) -> list[str]:
    more = [f"And {len(rows) - _MOST_ROWS} more.", ""] if len(rows) > _MOST_ROWS else []
    return [*rows[:_MOST_ROWS], "", *more]


def _place(span: Span) -> str:
    where = f"line {span.line}" if span.sheet is None else cell(span)
    return escaped(f"{repository_path(span.file)}, {where}")
