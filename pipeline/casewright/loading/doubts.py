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
        swallowed = _swallowed_keys(doubt, shape.at(inner[:-1]), mount)
        if not _is_wrong(doubt, field, bool(swallowed)):
            continue
        diagnostic = doubt.diagnostic
        if swallowed:
            message = f"`{swallowed[0]}` looks like a key, but it is a part of the value before it."
            hint = "Give it a line of its own or, inside { }, write `, key: value`."
            as_text = f" {diagnostic.hint}" if field and field.form == "text" else ""
            diagnostic = replace(diagnostic, message=message, hint=hint + as_text)
            reading.damaged |= {(*base, *inner[:-1], key): doubt.typed for key in swallowed}
        elif doubt.advice and not (field and field.form in ("text", "anything")):
            diagnostic = replace(diagnostic, hint=doubt.advice)
        reading.faults.append(((*base, *inner), diagnostic))
        if diagnostic.severity == "error":
            reading.damaged[(*base, *inner)] = doubt.typed


def _is_wrong(doubt: Doubt, field: Shape | None, holds_key: bool) -> bool:
    if doubt.wrong == "always":
        return True
    if field is None or field.form == "anything":
        return False
    if doubt.wrong == "in text":
        return field.form == "text"
    if doubt.wrong == "in a list":
        return field.form == "evidence" or (field.item is not None and field.item.form == "word")
    return holds_key or field.form != "text"


def _swallowed_keys(doubt: Doubt, entry: Shape | None, mount: Mount) -> list[str]:
    """A missing comma, colon or line break also makes a value run on, like prose."""
    present = value_at(mount.document.data, (doubt.path or ())[:-1])
    if doubt.wrong != "outside text" or entry is None or not isinstance(present, dict):
        return []
    absent = (key for key in entry.fields if key not in present)
    known = [key for key in absent if re.search(rf"\s{key} ?:|,\s*{key}\b", doubt.typed)]
    return known + re.findall(r"\s(x-[\w-]+):\s", doubt.typed)
