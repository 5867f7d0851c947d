"""Turns the problems of rendered jobs into findings at the author's keys."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from casewright.diagnostics import Finding, KeyPath
from casewright.diagnostics.lints import (
    BAD_DESIGN,
    BAD_IMAGE,
    LOW_RESOLUTION,
    MISSING_GLYPH,
    TEXT_OVERFLOW,
    UNKNOWN_FONT,
    UNPRINTABLE_SVG,
)
from casewright.diagnostics.wording import counted, listed, quoted
from casewright.model.resolved import Case
from casewright.model.walk import texts_in, written_values
from casewright.printing.design_findings import (
    emphasis_finding,
    limit_finding,
    unknown_font_finding,
)
from casewright.printing.jobs import Job, PageJob
from casewright.printing.rendered import Problem, RenderedJob
from casewright.printing.templating import PlacedJob

_DESIGN_HINT = "Mend it. A design can use only the files of its own project."


def findings_of(
    case: Case, placed_jobs: Iterable[PlacedJob], results: Mapping[Job, RenderedJob]
) -> list[Finding]:
    """Returns one finding for each rule and place, though a title may be on many pages."""
    found: dict[object, Finding] = {}
    for placed in placed_jobs:
        for problem in results[placed.job].problems:
            for finding in _findings(case, placed, problem):
                detail = finding.message if finding.rule in (BAD_DESIGN, UNKNOWN_FONT) else None
                found.setdefault((finding.rule, finding.path, detail), finding)
    return list(found.values())


def _findings(case: Case, placed: PlacedJob, problem: Problem) -> Iterator[Finding]:
    kind, mark, detail, amount = problem
    marked = mark is not None and mark < len(placed.marks)
    path = placed.marks[mark] if mark is not None and marked else placed.path
    if kind == "font":
        hint = "Give the path of a .ttf or .otf file in the project."
        yield Finding(BAD_DESIGN, ("design", "fonts", mark or 0), detail, hint)
    elif kind == "stylesheet":
        yield Finding(BAD_DESIGN, ("design", "stylesheet"), detail, _DESIGN_HINT)
    elif kind == "design":
        yield Finding(BAD_DESIGN, ("design",) if case.design else path, detail, _DESIGN_HINT)
    elif kind == "image":
        hint = "Use a PNG, JPEG or self-contained SVG file in the project."
        yield Finding(BAD_IMAGE, path, detail, hint)
    elif kind == "drawing":
        hint = "Look at the printed page. If something is missing, export the drawing as PNG."
        yield Finding(UNPRINTABLE_SVG, path, f"{detail}, which cannot be printed.", hint)
    elif kind == "resolution":
        message = f"This image has {detail} pixels, which prints at only {amount:.0f} dpi."
        hint = f"Use one that is {math.ceil(3000 / amount) / 10:g} times as wide, for 300 dpi."
        yield Finding(LOW_RESOLUTION, path, message, hint)
    elif kind == "unknown-font":
        yield unknown_font_finding(case.design, detail)
    elif kind == "emphasis":
        yield emphasis_finding(path, detail)
    elif kind in ("long-word", "long-text", "over-budget"):
        yield limit_finding(case.design, problem, path)
    elif kind == "glyphs":
        yield _glyph_finding(case, path, detail, marked)
    else:
        yield _overflow_finding(placed, problem, path)


def _overflow_finding(placed: PlacedJob, problem: Problem, path: KeyPath) -> Finding:
    assert isinstance(placed.job, PageJob)
    place = "its card" if placed.on_card else "its place on the page"
    even = "even at the smallest readable size"
    if problem.kind == "too-wide":
        message = f"{quoted(problem.detail)} is too wide for {place}, {even}."
        hint = "Shorten it, or put in a space or a hyphen where it may break."
    elif problem.kind == "lost":
        message = "Part of this text would not be printed."
        hint = "Shorten it, or look for a rule in your stylesheet that hides it."
    elif problem.mark is not None:
        cut = counted(int(problem.amount), "word")
        message = f"This text is about {cut} too long for {place}, {even}."
        hint = f"Cut about {cut}" + (" here, or elsewhere on the card." if placed.on_card else ".")
    else:
        message = (
            f"There is more here than fits on one {'card' if placed.on_card else 'page'}, {even}."
        )
        cut = f"Cut about {counted(int(problem.amount), 'word')} in all"
        hint = f"{cut if problem.amount else 'Shorten its texts'}, or move some parts elsewhere."
    return Finding(TEXT_OVERFLOW, path, message, hint)


def _glyph_finding(case: Case, path: KeyPath, characters: str, marked: bool) -> Finding:
    within = None
    for place, text in texts_in(_value_at(case, path) if marked else case, path if marked else ()):
        if offsets := [text.index(each) for each in characters if each in text]:
            path, within = place, (min(offsets), min(offsets) + 1)
            break
    names = [_character(each) for each in characters[:5]]
    if len(characters) > 5:
        names.append(counted(len(characters) - 5, "other character"))
    hint = "Write it another way, or name a font that has it under `design: fonts`."
    return Finding(
        MISSING_GLYPH, path, f"No font of this case has {listed(names, 'or')}.", hint, within=within
    )


def _character(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return f"{character} ({code})" if character.isprintable() else code


def _value_at(value: object, path: KeyPath) -> object:
    for key in path:
        value = written_values(value).get(key)
    return value
