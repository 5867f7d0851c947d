"""Decides which of a reader's ambiguities are mistakes, by the type of each one's field."""

import re
from dataclasses import replace

from casewright.diagnostics import KeyPath
from casewright.loading.shapes import Shape
from casewright.loading.source_map import Mount
from casewright.loading.state import LoadState
from casewright.loading.validation import value_at
from casewright.source.document import Ambiguity


def settle_ambiguities(state: LoadState, mount: Mount, shape: Shape, base: KeyPath) -> None:
    """`shape` is that of the mount's data, which stands at `base` in the case."""
    for ambiguity in mount.document.ambiguities:
        if ambiguity.path is None:
            state.faults.append((base, ambiguity.diagnostic))
            continue
        inner = shape.listed(ambiguity.path[len(mount.inner) :])
        field = shape.at(inner)
        if field and field.item and field.item.form == "text" and ambiguity.wrong == "in text":
            field = field.item
        swallowed = _swallowed_keys(ambiguity, shape.at(inner[:-1]), mount)
        if not _is_wrong(ambiguity, field, bool(swallowed)):
            continue
        diagnostic = ambiguity.diagnostic
        if swallowed:
            message = f"`{swallowed[0]}` looks like a key, but it is a part of the value before it."
            hint = "Give it a line of its own or, inside { }, write `, key: value`."
            as_text = f" {diagnostic.hint}" if field and field.form == "text" else ""
            diagnostic = replace(diagnostic, message=message, hint=hint + as_text)
            state.damaged |= {(*base, *inner[:-1], key): ambiguity.typed for key in swallowed}
        elif ambiguity.advice and not (field and field.form in ("text", "anything")):
            diagnostic = replace(diagnostic, hint=ambiguity.advice)
        state.faults.append(((*base, *inner), diagnostic))
        if diagnostic.severity == "error":
            state.damaged[(*base, *inner)] = ambiguity.typed


def _is_wrong(ambiguity: Ambiguity, field: Shape | None, holds_key: bool) -> bool:
    if ambiguity.wrong == "always":
        return True
    if field is None or field.form == "anything":
        return False
    if ambiguity.wrong == "in text":
        return field.form == "text"
    if ambiguity.wrong == "in a list":
        item = field.item and (field.item.shorthand or field.item)
        return field.form == "evidence" or (item is not None and item.form == "word")
    return holds_key or field.form != "text"


def _swallowed_keys(ambiguity: Ambiguity, entry: Shape | None, mount: Mount) -> list[str]:
    """A missing comma, colon or line break also makes a value run on, like prose."""
    present = value_at(mount.document.data, (ambiguity.path or ())[:-1])
    if ambiguity.wrong != "outside text" or entry is None or not isinstance(present, dict):
        return []
    absent = (key for key in entry.fields if key not in present)
    known = [key for key in absent if re.search(rf"\s{key} ?:|,\s*{key}\b", ambiguity.typed)]
    return known + re.findall(r"\s(x-[\w-]+):\s", ambiguity.typed)
