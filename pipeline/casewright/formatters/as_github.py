"""Workflow commands, which GitHub Actions shows as annotations."""

from casewright.diagnostics import Diagnostic
from casewright.formatters.common import (
    full_message,
    printable_lines,
    repository_path,
    tally,
)
from casewright.workflow.result import Result


def render(result: Result) -> str:
    return "".join(f"{line}\n" for line in (*map(_annotation, result.diagnostics), tally(result)))


def _annotation(diagnostic: Diagnostic) -> str:
    span = diagnostic.span
    path = printable_lines(repository_path(span.file))
    properties = {"file": path, "line": span.line, "col": span.column}
    if span.end_line == span.line and span.end_column > span.column:
        properties["endColumn"] = span.end_column - 1
    properties["title"] = diagnostic.rule
    listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
    return f"::{diagnostic.severity} {listed}::{_data(full_message(diagnostic))}"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
