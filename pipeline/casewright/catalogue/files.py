"""Finds and reads the PO files that come with Casewright and with its games.

`check` needs a few entries of every language, and importing Babel would cost it more than all
its rules do. So this module reads only the entries that are asked for.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from casewright.catalogue.message import ENGLISH, Message

LOCALE = Path(__file__).parent / "locale"
GAMES = Path(__file__).parent.parent / "games"

_FIELD = re.compile(r'^(msg\w+)\S* ((?:".*"\n?)+)', re.MULTILINE)


@cache
def locale_folders() -> list[Path]:
    """Return our own folder, then that of each game which brings its own words."""
    return [LOCALE, *sorted(GAMES.glob("*/locale"))]


@cache
def shipped_languages() -> list[str]:
    """Return the tags of the languages that have a catalogue, English first."""
    tags = {file.stem for folder in locale_folders() for file in folder.glob("*.po")}
    return [ENGLISH, *sorted(tags - {ENGLISH})]


@cache
def shipped_messages(language: str, prefix: str = "") -> Mapping[str, Message]:
    """Return the entries of a shipped language whose keys start with `prefix`."""
    files = [folder / f"{language}.po" for folder in locale_folders()]
    return {each.key: each for file in files if file.is_file() for each in read_po(file, prefix)}


def read_po(file: Path, prefix: str = "") -> Iterator[Message]:
    """Read a catalogue of ours. An author's file needs a reader that reports faults."""
    content = file.read_bytes().replace(b"\r", b"")
    mark = f'\nmsgctxt "{prefix}'.encode()
    if mark not in content:
        return
    # The keys are sorted, so those with one prefix are a short stretch of the file.
    start = content.rfind(b"\n\n", 0, content.find(mark) + 1) + 1
    end = content.find(b"\n\n", content.rfind(mark) + 1)
    for entry in content[start : end if end > 0 else None].decode().split("\n\n"):
        fields: dict[str, tuple[str, ...]] = {}
        for name, quoted in _FIELD.findall(entry):
            text = "".join(map(json.loads, quoted.strip().split("\n")))
            fields[name] = (*fields.get(name, ()), text)
        if "msgctxt" in fields and fields["msgctxt"][0].startswith(prefix):
            lines = entry.split("\n")
            fuzzy = any(line.startswith("#,") and "fuzzy" in line for line in lines)
            yield Message(
                key=fields["msgctxt"][0],
                english=fields["msgid"] + fields.get("msgid_plural", ()),
                forms=fields["msgstr"] if all(fields["msgstr"]) and not fuzzy else (),
                note=" ".join(line[3:] for line in lines if line.startswith("#. ")),
            )
