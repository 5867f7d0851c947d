"""How lists, evidence and entries fit into one cell."""

import re
from pathlib import Path

from casewright.loading.columns import Column
from casewright.model.invalid import Invalid
from casewright.model.words import fold
from casewright.source.document import Unreadable
from casewright.source.yaml_file import read_yaml


def read_cell(text: str, column: Column) -> object:
    """Raises Invalid."""
    shape = column.shape
    if column.in_yaml or shape.entries:
        return _yaml(text, column)
    if shape.form not in ("list", "evidence"):
        return text
    if text.startswith("[") and text.endswith("]"):
        return _yaml(text, column)
    if shape.item and shape.item.form == "text":
        # A name may hold a comma, so commas part names only where nothing stronger does.
        parts = re.split("[;\n]" if re.search("[;\n]", text) else ",", text)
    elif "{" in text:
        items = _yaml(f"[{text.replace(';', ',')}]", column)
        return items[0] if isinstance(items, list) and len(items) == 1 else items
    elif re.fullmatch(r"[0-9]+,00?", text):
        parts = [text]
    else:
        parts = re.split(r"[,;|+\n]" if re.search(r"[^\W\d] ?[0-9]", text) else r"[,;|+\s]", text)
        if ":" in text:
            raise Invalid("A choice needs its brackets.", "Write it like {any: [17, 23]}.")
    return [part.strip() for part in parts if part.strip()]


def splits_a_name(text: str, column: Column, row: list[str]) -> bool:
    """Whether a list's cell is a name of its row with the surname first, as in `Mabry, Ruth`."""
    parts = re.fullmatch(r"([^,;\n\[]+),([^,;\n]+)", text)
    if not parts or column.in_yaml or not column.shape.item or column.shape.item.form != "text":
        return False
    return fold(f"{parts[2]} {parts[1]}") in map(fold, row)


def _yaml(text: str, column: Column) -> object:
    try:
        document = read_yaml(Path(), text)
    except Unreadable as unreadable:
        faults = list(unreadable.diagnostics)
    else:
        faults = [
            ambiguity.diagnostic
            for ambiguity in document.ambiguities
            if column.shape.form != "anything"
        ]
        if not faults:
            return document.data
    raise Invalid(f"This cell is read as YAML. {faults[0].message}", faults[0].hint or "")
