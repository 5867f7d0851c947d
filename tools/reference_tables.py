"""The manual's generated tables: case keys, commands and rules, each from its definition."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import groupby

from casewright.cli.parser import COMMANDS
from casewright.explain import explanations
from casewright.schemas import Schema, case_schema

# docs/writing-files.md and docs/pictures.md describe these once for all kinds.
_SHARED_KEYS = {
    *("kind", "format", "language", "author", "licence", "draft", "design", "notes", "ignore"),
    *("subtitle", "version", "credits", "players", "playing_time", "content_note"),
    *("alt", "fit", "focus", "caption"),
}


def key_table(kind: str) -> str:
    """A row for each part of a case, with its required and its optional keys."""
    schema = case_schema(kind)
    return _table(
        ("Under", "Required", "Optional (with its default)"),
        _key_rows(schema, schema["definitions"], ""),
    )


def _key_rows(part: Schema, definitions: Schema, path: str) -> Iterator[tuple[str, ...]]:
    fields = {key: field for key, field in part["properties"].items() if key not in _SHARED_KEYS}
    required = {key: words for key in fields if (words := _requirement(key, part))}
    optional = [f"`{key}`{_default(fields[key])}" for key in fields if key not in required]
    yield f"`{path}`" if path else "The top", ", ".join(required.values()), ", ".join(optional)
    for key, field in fields.items():
        for name in dict.fromkeys(re.findall(r"#/definitions/(\w+)", json.dumps(field))):
            inner = definitions[name]
            inner = inner.get("anyOf", [inner])[0]
            # What has a `kind` of its own has its own table.
            if "kind" not in inner.get("properties", {"kind"}):
                yield from _key_rows(inner, definitions, f"{path}.{key}".lstrip("."))


def _requirement(key: str, part: Schema) -> str | None:
    for rule in (part, *part.get("allOf", ())):
        if key in rule.get("else", {}).get("required", ()):
            others = (each["required"][0] for each in rule["if"].get("anyOf", [rule["if"]]))
            return f"`{key}` (or " + " or ".join(f"`{other}`" for other in others) + ")"
    return f"`{key}`" if key in part.get("required", ()) else None


def _default(field: Schema) -> str:
    return f" ({str(field['default']).lower()})" if "default" in field else ""


def command_table() -> str:
    helps = {name: import_module(f"casewright.cli.commands.{name}").HELP for name in COMMANDS}
    return _table(
        ("Command", "Use it to"), ((f"`{name}`", f"{text}.") for name, text in helps.items())
    )


def rule_tables() -> str:
    """A table for each group of rules."""
    sections = []
    for group, pages in groupby(explanations().values(), lambda page: page.group):
        rows = ((f"`{page.rule.name}`", page.severity, page.rule.summary) for page in pages)
        sections += [f"## {group}", _table(("Rule", "Severity", "Meaning"), rows)]
    return "\n\n".join(sections)


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join([_row(header), "|---" * len(header) + "|", *map(_row, rows)])


def _row(cells: tuple[str, ...]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
