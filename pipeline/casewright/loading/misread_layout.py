"""Tables and lists of prose that YAML joins or splits otherwise than their author meant."""

import re
from itertools import pairwise

from casewright.diagnostics import KeyPath
from casewright.diagnostics.lints import MISREAD_TEXT
from casewright.diagnostics.wording import quoted
from casewright.loading.state import LoadState
from casewright.model.table import TABLE_FORM
from casewright.source.yaml_document import YamlDocument

_TYPED_AS_A_LIST = re.compile(r"1[.)] .*\s2[.)] |([-–•]) .*\n\1 ", re.S)


def report_joined_rows(state: LoadState, path: KeyPath, table: str) -> None:
    """Outside a `|` block, YAML makes one line of a table's rows."""
    if "\n" in table.strip() or state.is_damaged(path):
        return
    mount, inner = state.source_map.resolve(path)
    lines = mount.document.lines_typed(inner) if isinstance(mount.document, YamlDocument) else []
    if sum("|" in line for line in lines) > 1:
        state.report(path, "YAML joins the rows of this table into one.", TABLE_FORM)
        state.damaged[path] = table


def report_misread_items(state: LoadState, path: KeyPath, typed: object) -> None:
    """Warns of a list of prose that is one text by mistake, or that a comma has split."""
    if isinstance(typed, str) and _TYPED_AS_A_LIST.match(typed):
        message = f"This looks like several `{path[-1]}`, but YAML reads it as one."
    elif isinstance(typed, list) and (sentence := _split_sentence(state, path, typed)):
        message = f"Inside [ ], the comma splits {quoted(sentence)} into two `{path[-1]}`."
    else:
        return
    hint = f"Write nothing after `{path[-1]}:`, and start each on a line of its own with a dash."
    state.report(path, message, hint, MISREAD_TEXT)


def _split_sentence(state: LoadState, path: KeyPath, items: list[object]) -> str | None:
    mount, inner = state.source_map.resolve(path)
    texts = [item for item in items if isinstance(item, str) and item]
    for first, second in pairwise(texts):
        # A sentence starts with a capital, and goes on without one.
        runs_on = texts[0][0].isupper() and first[-1] not in ".!?…" and second[0].islower()
        if runs_on and isinstance(mount.document, YamlDocument):
            sentence = f"{first}, {second}"
            if sentence in (mount.document.typed(inner) or ""):
                return sentence
    return None
