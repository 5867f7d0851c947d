"""Markdown tables of case keys, from the schemas, and of flags, from the argument parser."""

import argparse
import json
import re
from collections.abc import Iterator

from casewright.cli.parser import make_parser
from casewright.schemas import Schema, case_schema

# docs/writing-files.md describes these once for all kinds.
_SHARED_KEYS = {"format", "language", "author", "licence", "draft", "design", "notes", "ignore"}


def key_tables(kind: str) -> str:
    schema = case_schema(kind)
    return "\n\n".join(_key_tables(schema, schema["definitions"], ""))


def _key_tables(part: Schema, definitions: Schema, path: str) -> Iterator[str]:
    fields = {key: field for key, field in part["properties"].items() if key not in _SHARED_KEYS}
    rows = [
        f"| `{key}` | {_if_left_out(key, part) or _default(field)} | {field['description']} |"
        for key, field in fields.items()
    ]
    heading = f"### `{path}`" if path else "### Top level"
    yield "\n".join([heading, "", "| Key | If left out | Meaning |", "|---|---|---|", *rows])
    for key, field in fields.items():
        for name in dict.fromkeys(re.findall(r"#/definitions/(\w+)", json.dumps(field))):
            inner = definitions[name]
            inner = inner.get("anyOf", [inner])[0]
            # What has a `kind` of its own has its own tables.
            if "kind" not in inner.get("properties", {"kind"}):
                yield from _key_tables(inner, definitions, f"{path}.{key}".lstrip("."))


def _if_left_out(key: str, part: Schema) -> str | None:
    if key in part.get("else", {}).get("required", ()):
        return f"required without `{part['if']['required'][0]}`"
    return "required" if key in part.get("required", ()) else None


def _default(field: Schema) -> str:
    return f"`{str(field['default']).lower()}`" if "default" in field else ""


def flag_tables() -> str:
    commands: dict[str, argparse.ArgumentParser] = make_parser().get_default("commands")
    return "\n\n".join(_flag_table(name, command) for name, command in commands.items())


def _flag_table(name: str, command: argparse.ArgumentParser) -> str:
    rows = []
    for action in command._actions[1:]:
        value = action.metavar or "\\|".join(action.choices or ())
        words = [*action.option_strings[:1], *([value] if isinstance(value, str) else value)]
        rows.append(f"| `{' '.join(words).strip()}` | {action.help} |")
    about = (command.description or "").replace("<name>", "NAME")
    return "\n".join([f"### `{name}`", "", about, "", "| Argument | Meaning |", "|---|---|", *rows])
