"""Settling a reader's doubts, now that it is known which fields take text."""

import re
from dataclasses import replace

from casewright.diagnostics import KeyPath
from casewright.loading.places import Mount
from casewright.loading.reading import Reading
from casewright.loading.shapes import Shape
from casewright.loading.validation import value_at
from casewright.source.document import Doubt


def settle_doubts(reading: Reading, mount: Mount, shape: Shape, base: KeyPath) -> None:
    """`shape` is that of the mount's data, which stands at `base` in the case."""
    for doubt in mount.document.doubts:
        if doubt.path is None:
            reading.faults.append((base, doubt.diagnostic))
            continue
        inner = shape.listed(doubt.path[len(mount.inner) :])
        field = shape.at(inner)
        if field and field.item and field.item.form == "text" and doubt.wrong == "in text":
            field = field.item
        if not _is_wrong(doubt, field, shape.at(inner[:-1]), mount):
            continue
        diagnostic = doubt.diagnostic
        if doubt.advice and not (field and field.form in ("text", "anything")):
            diagnostic = replace(diagnostic, hint=doubt.advice)
        reading.faults.append(((*base, *inner), diagnostic))
        if diagnostic.severity == "error":
            reading.damaged[(*base, *inner)] = doubt.typed


def _is_wrong(doubt: Doubt, field: Shape | None, entry: Shape | None, mount: Mount) -> bool:
    if doubt.wrong == "always":
        return True
    if field is None or field.form == "anything":
        return False
    if doubt.wrong == "in text":
        return field.form == "text"
    if field.form != "text":
        return True
    # A missing comma, colon or line break also puts a key into a text.
    present = value_at(mount.document.data, (doubt.path or ())[:-1])
    return isinstance(present, dict) and any(
        re.search(rf"\s{key} ?:|,\s*{key}\b", doubt.typed)
        for key in (entry.fields if entry else ())
        if key not in present
    )
