"""How lists, evidence and entries fit into one cell."""

import re
from pathlib import Path

from casewright.catalogue.input_words import spellings
from casewright.loading.columns import Column
from casewright.loading.keys import CONDITION, own_keys, with_article
from casewright.loading.shapes import Shape
from casewright.model.invalid import Invalid
from casewright.model.words import fold
from casewright.source.document import Unreadable
from casewright.source.yaml_file import read_yaml

# What parts the items of a cell in place of a comma, where some of them stand in { }.
_BETWEEN_ITEMS = re.compile(r";|(?<=[\w}])(?: *\n\s*(?=[\w{])| +(?=\{))|(?<=\}) +(?=\w)")


def read_cell(text: str, column: Column) -> object:
    """Raises Invalid."""
    shape = column.shape
    if column.in_yaml or shape.entries:
        return _yaml(text, column)
    if shape.form == "entry":
        if not re.search(r"\w:\s", text):
            raise Invalid("This cell should name its keys.", f"Write it like {example(shape)}")
        text = re.sub(r";(?= *\w+: )", ",", text)
        return _yaml(text if text.startswith("{") or "\n" in text else f"{{{text}}}", column)
    if shape.form not in ("list", "evidence"):
        return text
    if text.startswith("[") and text.endswith("]"):
        return _yaml(text, column)
    if shape.item and shape.item.form == "text":
        # A name may hold a comma, so commas part names only where nothing stronger does.
        parts = re.split("[;\n]" if re.search("[;\n]", text) else ",", text)
    elif "{" in text:
        items = _yaml(f"[{_BETWEEN_ITEMS.sub(', ', text)}]", column)
        return items[0] if isinstance(items, list) and len(items) == 1 else items
    elif re.fullmatch(r"[0-9]+,00?", text):
        parts = [text]
    else:
        parts = re.split(r"[,;|+\s]" if _spaces_part(text, shape) else r"[,;|+\n]", text)
        if ":" in text and shape.item and shape.item.shorthand:
            hint = f"Write it like {{{example(shape.item)}}}"
            raise Invalid(f"Keys of {with_article(shape.item.noun)} need their brackets.", hint)
        if ":" in text:
            raise Invalid("A choice needs its brackets.", "Write it like {any: [17, 23]}.")
    return [part.strip() for part in parts if part.strip()]


def example(entry: Shape) -> str:
    return ", ".join(f"{key}: …" for key in own_keys(entry))


def _spaces_part(text: str, shape: Shape) -> bool:
    """Whether spaces part the items of a cell, as in `2 cabin`, but not `W 26` or `clue stub`."""
    item = shape.item or shape
    if (item.shorthand or item).one_word:
        # A sentence stays whole, and so does "2 and 3", which is then told how a list is written.
        joining = {*spellings("conjunction.and"), *spellings("conjunction.or")}
        is_sentence = re.search(r"[^\W\d][.!?]", text) or CONDITION.fullmatch(text)
        return not is_sentence and joining.isdisjoint(text.lower().split()[1:-1])
    # Where several kinds of thing can be named, a name may start with a word for its kind.
    if shape.form == "evidence" or len(item.refers_to) > 1:
        return False
    return not re.search(r"[^\W\d] ?[0-9]", text)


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
