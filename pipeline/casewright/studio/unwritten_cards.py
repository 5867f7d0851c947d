"""Lets a draft be played while some of its leads point to cards that are still to be written."""

from casewright.diagnostics import KeyPath
from casewright.diagnostics.lints import UNKNOWN_REFERENCE
from casewright.edit import EditRefused, Remove, plan_edits
from casewright.loading.shapes import Shape, shape_of
from casewright.source.files import Overlay
from casewright.workflow.compilation import Compilation


def without_unwritten_cards(case: Compilation) -> Compilation:
    """Compiles the case without the items that point at nothing, if that makes it playable.

    No file changes. In any other event, the case is returned as it is.
    """
    if case.playable or not case.loaded.sound or case.candidate.language:
        return case
    shape = shape_of(case.game.model)
    unknown = (each for each in case.diagnostics if each.rule == UNKNOWN_REFERENCE.name)
    items = dict.fromkeys(filter(None, (_item(shape, each.path or ()) for each in unknown)))
    try:
        plan = plan_edits(case.loaded, map(Remove, items))
    except EditRefused:
        return case
    if not plan:
        return case
    files = Overlay(plan.contents, case.project.files)
    options = {"resources": case.resources, "budget": case.budget, "mark_draft": "always"}
    cut = Compilation.of(case.candidate.file, files, **options)
    return cut if cut.playable else case


def _item(top: Shape, path: KeyPath) -> KeyPath | None:
    """The lead, arrow or event that a reference stands in. Evidence and prose are never cut."""
    shape = top.at(path)
    if shape is None or (shape.shorthand or shape).form != "word":
        return None
    item = path if isinstance(path[-1], int) else path[:-1]
    return item if len(item) > 2 and isinstance(item[-1], int) else None
