"""What the output formats share: paths, places and whole-sentence messages."""

import re
from functools import cache
from pathlib import Path

from casewright.diagnostics import Diagnostic, Span
from casewright.diagnostics.wording import counted
from casewright.workflow.git import repository_of
from casewright.workflow.result import Result

# Characters that steer a terminal, turn the line around or are not allowed in XML.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Replaces line breaks and control characters, and keeps the length."""
    return _UNPRINTABLE.sub("\ufffd", text)


def printable_lines(text: str) -> str:
    """Replaces control characters, but keeps the line breaks."""
    return "\n".join(map(printable, text.split("\n")))


def shown_path(file: Path) -> str:
    """Returns the path from the current folder, or the whole path if it lies elsewhere."""
    here = Path.cwd().resolve()
    return _spelt(file.relative_to(here) if file.is_relative_to(here) else file)


def _spelt(path: Path) -> str:
    """In the C locale, Python keeps the bytes of a UTF-8 name as lone surrogates."""
    return path.as_posix().encode(errors="surrogateescape").decode(errors="replace")


@cache
def _repository(folder: Path, here: Path) -> Path | None:
    """A submodule's files count from the repository that is being checked, if that holds it."""
    top = repository_of(folder)
    if top and (top / ".git").is_file() and not here.is_relative_to(top):
        outer = repository_of(here)
        if outer and top.is_relative_to(outer) and (outer / ".gitmodules").exists():
            return outer
    return top


def repository_path(file: Path) -> str:
    """Returns the path from the top of the file's repository, as CI services want it."""
    top = _repository(file.parent, Path.cwd().resolve())
    return _spelt(file.relative_to(top)) if top and file.is_relative_to(top) else shown_path(file)


def cell(span: Span) -> str:
    letters, column = "", span.column
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    sheet = f'sheet "{span.sheet}", ' if span.sheet else ""
    return f"{sheet}row {span.line}, column {letters}"


def full_message(diagnostic: Diagnostic) -> str:
    """Everything about a diagnostic but its own line, for formats that take one text."""
    where = "" if diagnostic.span.sheet is None else f" ({cell(diagnostic.span)})"
    lines = [diagnostic.message + where]
    lines += [
        f"{repository_path(label.span.file)}:{label.span.line}: {label.message}"
        for label in diagnostic.related
    ]
    lines += diagnostic.hint.split("\n") if diagnostic.hint else []
    return "\n".join(map(printable, lines))


def tally(result: Result) -> str:
    errors = sum(each.severity == "error" for each in result.diagnostics)
    warnings = len(result.diagnostics) - errors
    counts = [counted(n, noun) for n, noun in ((errors, "error"), (warnings, "warning")) if n]
    strictly = " (--strict fails on warnings)" if result.strict and warnings and not errors else ""
    found = ", ".join(counts) or "no problems"
    return f"Checked {counted(len(result.cases), 'case')}: {found}{strictly}."
