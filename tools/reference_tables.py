"""Markdown tables of case keys, from the schemas, and of flags, from the argument parser."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator

from casewright.cli.parser import make_parser
from casewright.schemas import Schema, case_schema

# docs/writing-files.md describes these once for all kinds.
_SHARED_KEYS = {
    *("kind", "format", "language", "author", "licence", "draft", "design", "notes", "ignore"),
    *("subtitle", "version", "credits", "players", "playing_time", "content_note"),
}
# docs/pictures.md describes these.
_PICTURE_KEYS = ("image", "alt", "fit", "focus", "caption")


def key_tables(kind: str) -> str:
    """A table for each part of a case. Keys that an earlier part describes are only named."""
    schema = case_schema(kind)
    parts = dict(_key_rows(schema, schema["definitions"], ""))
    sections = []
    for index, (path, rows) in enumerate(parts.items()):
        pictured = [key for key in _PICTURE_KEYS if key in rows and "| required" not in rows[key]]
        own = {key: row for key, row in rows.items() if key not in pictured}
        earlier = {
            other: [key for key in own if own[key] == parts[other].get(key)]
            for other in list(parts)[1:index]
        }
        like = max(earlier, key=lambda other: len(earlier[other]), default="")
        repeated = earlier[like] if like and len(earlier[like]) > 1 else []
        named = [f"{_listed(pictured)} for a [picture](pictures.md)"] if pictured else []
        named += [f"{_listed(repeated)} as under `{like}`"] if repeated else []
        sections.append(f"### `{path}`" if path else "### Top level")
        if named:
            sections.append(f"It takes {', and '.join(named)}.")
        if table := [row for key, row in own.items() if key not in repeated]:
            sections.append(_table("| Key | If left out | Meaning |", table))
    return "\n\n".join(sections)


def _key_rows(part: Schema, definitions: Schema, path: str) -> Iterator[tuple[str, dict[str, str]]]:
    fields = {key: field for key, field in part["properties"].items() if key not in _SHARED_KEYS}
    rows = {
        key: _row(f"`{key}`", _if_left_out(key, part) or _default(field), field["description"])
        for key, field in fields.items()
    }
    yield path, rows
    for key, field in fields.items():
        for name in dict.fromkeys(re.findall(r"#/definitions/(\w+)", json.dumps(field))):
            inner = definitions[name]
            inner = inner.get("anyOf", [inner])[0]
            # What has a `kind` of its own has its own tables.
            if "kind" not in inner.get("properties", {"kind"}):
                yield from _key_rows(inner, definitions, f"{path}.{key}".lstrip("."))


def _if_left_out(key: str, part: Schema) -> str | None:
    for rule in (part, *part.get("allOf", ())):
        if key in rule.get("else", {}).get("required", ()):
            others = (each["required"][0] for each in rule["if"].get("anyOf", [rule["if"]]))
            return "required without " + " or ".join(f"`{other}`" for other in others)
    return "required" if key in part.get("required", ()) else None


def _default(field: Schema) -> str:
    return f"`{str(field['default']).lower()}`" if "default" in field else ""


def flag_tables() -> str:
    """A table for each command, and one for the flags that several have in common."""
    commands: dict[str, argparse.ArgumentParser] = make_parser().get_default("commands")
    flags = {name: dict(_flag_rows(command)) for name, command in commands.items()}
    uses = Counter(each for rows in flags.values() for each in rows.items())
    shared = [(flag, row) for (flag, row), n in uses.items() if n > 1 and flag.startswith("--")]
    header = "| Argument | Meaning |"
    sections = []
    for name, rows in flags.items():
        about = (commands[name].description or "").replace("<name>", "NAME")
        sections += [f"### `{name}`", about]
        common = [flag for flag, row in rows.items() if (flag, row) in shared]
        if own := [row for flag, row in rows.items() if flag not in common]:
            sections.append(_table(header, own))
        if common:
            sections.append(f"It also takes {_listed(common)}.")
    return "\n\n".join([*sections, "### Shared flags", _table(header, [row for _, row in shared])])


def _flag_rows(command: argparse.ArgumentParser) -> Iterator[tuple[str, str]]:
    for action in command._actions[1:]:
        if action.help != argparse.SUPPRESS:
            value = action.metavar or "|".join(action.choices or ())
            words = [*action.option_strings[:1], *([value] if isinstance(value, str) else value)]
            yield words[0], _row(f"`{' '.join(words).strip()}`", action.help or "")


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _table(header: str, rows: list[str]) -> str:
    return "\n".join([header, "|---" * (header.count("|") - 1) + "|", *rows])


def _listed(names: list[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last
