"""What the headings of a sheet mean."""

import re
from dataclasses import dataclass
from functools import lru_cache

from casewright.diagnostics import KeyPath
from casewright.loading.keys import key_meant, own_keys, tidy_key
from casewright.loading.shapes import ANYTHING, Shape, is_private

# After a heading, it says that the cells hold YAML. Notes that are no plain text need that.
YAML_SUFFIX = " (yaml)"


@dataclass(frozen=True)
class Column:
    # From the row's entry: ("title",), or ("leads", 2, "text") for the heading "lead 2 text".
    path: KeyPath
    shape: Shape
    in_yaml: bool = False
    misspelt: bool = False

    @property
    def heading(self) -> str:
        *outer, key = self.path
        inner = f"{str(outer[0]).removesuffix('s')} {outer[1]} " if outer else ""
        return f"{inner}{key}{YAML_SUFFIX if self.in_yaml else ''}"


@lru_cache(maxsize=4096)
def column_for(heading: str, entry: Shape, guess: bool = False) -> Column | None:
    typed = " ".join(heading.split())
    in_yaml = typed.lower().endswith(YAML_SUFFIX)
    typed = typed[: -len(YAML_SUFFIX)] if in_yaml else typed
    if is_private(typed.lower()):
        return Column((f"x-{typed[2:]}",), ANYTHING, in_yaml)
    for key, field in entry.fields.items():
        if field.item and field.item.form == "entry":
            numbered = re.fullmatch(rf"(?i){key}?[\W_]*([0-9]{{1,3}})[\W_]*(.+)", typed)
            inner = column_for(numbered[2], field.item, guess) if numbered else None
            if numbered and inner:
                path = (key, int(numbered[1]), *inner.path)
                return Column(path, inner.shape, in_yaml, inner.misspelt)
            alone = guess and re.fullmatch(rf"(?i){key}?[\W_]*([0-9]{{1,3}})\W*", typed)
            if alone:
                first = own_keys(field.item)[0]
                return Column((key, int(alone[1]), first), field.item.fields[first], misspelt=True)
    squeezed = tidy_key(typed).replace("_", "")
    for key, field in entry.fields.items():
        if key.replace("_", "") == squeezed:
            return Column((key,), field, in_yaml)
    if not guess:
        return None
    key, part = _key_and_inner_key(typed, entry)
    if key and (item := entry.fields[key].item):
        return Column((key, 1, part), item.fields[part], in_yaml, misspelt=True)
    meant = key_meant(typed, tuple(entry.fields))
    return Column((meant,), entry.fields[meant], in_yaml, misspelt=True) if meant else None


def key_of_part(heading: str, entry: Shape) -> str | None:
    """Returns the key that takes one cell, if the heading names a part of it: `when from`."""
    key, _ = _key_and_inner_key(heading, entry)
    return key if key and not entry.fields[key].item else None


def _key_and_inner_key(heading: str, entry: Shape) -> tuple[str, str]:
    """Splits a heading such as `lead text` into two keys, which are empty if it has no such two."""
    first, _, inner = tidy_key(heading).partition("_")
    for key in (first, f"{first}s"):
        if (field := entry.fields.get(key)) and inner in (field.item or field).fields:
            return key, inner
    return "", ""


def header_score(entry: Shape, cells: list[str]) -> int:
    """Counts the different keys that a row of cells names."""
    columns = (column_for(cell, entry) for cell in cells if 0 < len(cell) < 80)
    return len(
        {column.path for column in columns if column and not is_private(str(column.path[0]))}
    )
