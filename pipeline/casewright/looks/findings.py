"""The checks on a design's colours and typefaces, which need no PDF engine."""

import math
from collections.abc import Iterator
from pathlib import Path

from casewright.diagnostics import Finding
from casewright.diagnostics.lints import LOW_CONTRAST, UNKNOWN_FONT
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.looks.colours import READABLE, contrast, readable
from casewright.looks.fonts import Families
from casewright.looks.palette import table
from casewright.looks.tokens import DEFAULT_LOOK, palette_of, written
from casewright.model.design import Design
from casewright.source.project import Project


def design_findings(own: Design, whole: Design, game: Path, project: Project) -> Iterator[Finding]:
    """Checks what a case writes itself. The `whole` design adds what it takes from its setting."""
    yield from _low_contrast(own, whole, game)
    yield from _unknown_typefaces(own, whole, project)


def _low_contrast(own: Design, whole: Design, game: Path) -> Iterator[Finding]:
    """Gives one finding for each of the author's colours, about its worst pairing."""
    palette, keys = palette_of(whole, game), written(own.colours)
    pairs = table(game, "pairs", "all") | table(game, "pairs", whole.look or DEFAULT_LOOK)
    colours, found = palette.colours, []
    for words, pair in pairs.items():
        text, ground, least = pair["text"], pair["on"], pair.get("ratio", READABLE)
        ratio = contrast(colours[text], colours[ground])
        # A colour that is used as the author wrote it is the likelier culprit.
        causes = [
            (colours[name] != colours[cause], cause, other)
            for name, other in ((text, ground), (ground, text))
            for cause in palette.causes(name)
            if cause in keys
        ]
        if causes and ratio < least:
            _, key, other = min(causes, key=lambda cause: cause[0])
            found.append((ratio, key, words, least, other))
    reported = set()
    for ratio, key, words, least, other in sorted(found):
        if key not in reported:
            reported.add(key)
            shown = math.floor(ratio * 10) / 10
            message = f"It will be hard to read {words}: the contrast is {shown:g} to 1."
            better = readable(colours[key], colours[other], least)
            hint = f'Text needs {least:g} to 1. For `{key}`, "{better}" would give that.'
            yield Finding(LOW_CONTRAST, ("design", "colours", key), message, hint)


def _unknown_typefaces(own: Design, whole: Design, project: Project) -> Iterator[Finding]:
    if not (typed := written(own.typefaces)):
        return
    families = Families(whole.fonts, project)
    for role, name in typed.items():
        if families.find(name) is None:
            message = f"This case has no font {quoted(name)}, so the look's own is used."
            hint = f"List its file under `design: fonts`, or write {listed(families.names, 'or')}."
            if guess := nearest(name[:80], families.names):
                hint = f"Did you mean {guess}?"
            yield Finding(UNKNOWN_FONT, ("design", "typefaces", role), message, hint)
