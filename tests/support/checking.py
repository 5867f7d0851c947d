"""Checking a case through the public interface, and seeing what its diagnostics point at."""

import casewright
from tests.support.cases import write


def check(project, data, **options):
    return casewright.check(write(project / "cases/one/case.yaml", data), **options).diagnostics


def marked(diagnostic):
    """The source text at the diagnostic's line and column, read again from its file."""
    span = diagnostic.span
    line = span.file.read_text(encoding="utf-8").split("\n")[span.line - 1]
    end = span.end_column - 1 if span.end_line == span.line else None
    return line[span.column - 1 : end].strip("'\"")


def found(project, data, **options):
    return [(each.rule, marked(each)) for each in check(project, data, **options)]


def changed(data, path, value):
    """`data` with `value` at a dotted path. One past the end of a list appends."""
    *above, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    inner = data
    for key in above:
        inner = inner[key]
    if isinstance(inner, list) and last == len(inner):
        inner.append(value)
    else:
        inner[last] = value
    return data
