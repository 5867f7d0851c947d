"""Diagnostics for people: the source line, the marked span and a hint."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from casewright.diagnostics import Diagnostic, Span
from casewright.diagnostics.wording import counted
from casewright.formatters.common import cell, printable, shown_path, tally
from casewright.workflow.result import Result

_WIDTH = 100
_EXCERPT_WIDTH = 90
_CONTEXT = 30
_MOST_REPEATS = 10
_REPEATS_SHOWN = 5
# What differs between two messages about one kind of mistake: quotations, links and numbers.
_PARTICULARS = re.compile(r'"[^"]*"|\[\[.*?\]\]|[0-9]+')
_COLOURS = {"error": "1;31", "warning": "1;33", "frame": "1;34", "bold": "1", "hint": "1;36"}


def render(result: Result, colour: bool = False) -> str:
    safe = sum(any(fix.safe for fix in each.fixes) for each in result.diagnostics)
    offer = f"`casewright check --fix` can mend {safe:,} of these.\n" if safe else ""
    return f"{render_diagnostics(result.diagnostics, colour)}{offer}{tally(result)}\n"


def render_diagnostics(diagnostics: Iterable[Diagnostic], colour: bool = False) -> str:
    """Shows the first few of many like messages in a file, and counts the rest."""
    keyed = [(_likeness(each), each) for each in diagnostics]
    totals = Counter(likeness for likeness, _ in keyed)
    seen: Counter[object] = Counter()
    blocks = []
    for likeness, diagnostic in keyed:
        seen[likeness] += 1
        is_capped = totals[likeness] > _MOST_REPEATS
        if not is_capped or seen[likeness] <= _REPEATS_SHOWN:
            blocks.append("\n".join(_Block(diagnostic, colour).lines()))
        if is_capped and seen[likeness] == _REPEATS_SHOWN:
            more = counted(totals[likeness] - _REPEATS_SHOWN, f"more {diagnostic.severity}")
            file = printable(shown_path(diagnostic.span.file))
            blocks.append(f"... and {more} like this in {file}. `check --format json` lists all.")
    return "".join(f"{block}\n\n" for block in blocks)


def _likeness(diagnostic: Diagnostic) -> tuple[object, ...]:
    wording = _PARTICULARS.sub("", diagnostic.message)
    return diagnostic.span.file, diagnostic.rule, diagnostic.severity, wording


class _Block:
    def __init__(self, diagnostic: Diagnostic, colour: bool) -> None:
        self.diagnostic = diagnostic
        self.colour = colour
        spans = [diagnostic.span, *(label.span for label in diagnostic.related)]
        self.gutter = max(len(str(span.line)) for span in spans)

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self.colour else text

    def frame(self, left: object = "", sign: str = "|") -> str:
        return self.paint(f"{left!s:>{self.gutter}} {sign}", "frame")

    def lines(self) -> Iterator[str]:
        diagnostic, indent = self.diagnostic, " " * self.gutter
        head = f"{diagnostic.severity}[{diagnostic.rule}]"
        first, *rest = _wrapped(diagnostic.message, len(head) + 2, 2)
        yield f"{self.paint(head, diagnostic.severity)}: {self.paint(first, 'bold')}"
        yield from (f"  {self.paint(line, 'bold')}" for line in rest)
        yield f"{indent}{self.paint('-->', 'frame')} {_place(diagnostic.span)}"
        yield from self.source(diagnostic.span, "^", "", diagnostic.severity)
        last = diagnostic.span
        for label in diagnostic.related:
            if label.span.file != last.file or label.span.sheet is not None:
                yield f"{indent}{self.paint(':::', 'frame')} {_place(label.span)}"
            yield from self.source(label.span, "-", printable(label.message), "frame")
            last = label.span
        if diagnostic.hint:
            sentence, *typed = diagnostic.hint.split("\n")
            margin = self.gutter + len(" = hint: ")
            first, *rest = _wrapped(sentence, margin, margin)
            yield f"{self.frame(sign='=')} {self.paint('hint', 'hint')}: {first}"
            # Further lines of a hint are to be typed as they stand, so they are not wrapped.
            yield from (" " * margin + line for line in (*rest, *map(printable, typed)))
        if diagnostic.playthrough:
            link = f"play.html{diagnostic.playthrough.fragment}"
            yield f"{self.frame(sign='=')} {self.paint('play', 'hint')}: {link}"

    def source(self, span: Span, mark: str, label: str, role: str) -> Iterator[str]:
        if span.excerpt.strip():
            before, marked, after = _window(span)
            marks = f"{mark * max(1, _width(marked))} {label}".strip()
            yield self.frame()
            yield f"{self.frame(span.line)} {before}{marked}{after}".rstrip()
            yield f"{self.frame()} {' ' * _width(before)}{self.paint(marks, role)}"
        elif label:
            yield f"{self.frame(span.line)} {self.paint(label, role)}"


def _place(span: Span) -> str:
    place = f"{shown_path(span.file)}:{span.line}:{span.column}"
    return printable(place if span.sheet is None else f"{place} ({cell(span)})")


def _wrapped(text: str, first_margin: int, margin: int) -> list[str]:
    lines = textwrap.wrap(
        printable(text.replace("\n", " ")),
        _WIDTH,
        initial_indent=" " * first_margin,
        subsequent_indent=" " * margin,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.lstrip(" ") for line in lines] or [""]


def _window(span: Span) -> tuple[str, str, str]:
    """The excerpt before, in and after the span, cut to fit a terminal."""
    text = printable(span.excerpt.replace("\n", " ").replace("\t", " ")).rstrip()
    start, end = 0, len(text)
    if span.sheet is None:
        start = min(span.column - 1, len(text))
        if span.end_line == span.line:
            end = max(span.end_column - 1, start)
    before, marked, after = text[:start], text[start:end], text[end:]
    if len(text) > _EXCERPT_WIDTH:
        if len(before) > _CONTEXT and len(before + marked) > _EXCERPT_WIDTH - 10:
            before = "..." + before[-_CONTEXT:]
        room = _EXCERPT_WIDTH - len(before)
        if len(marked + after) > room:
            marked, after = marked[:room], after[: max(0, room - len(marked))] + "..."
    return before, marked, after


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(sign) else 2 if unicodedata.east_asian_width(sign) in "WF" else 1
        for sign in text
    )
