"""A translator for tests, who works on a PO file as a program like Poedit does."""

import re
from pathlib import Path

import polib

from tests.support.cases import write


def shout(text):
    """Translate into capitals, and keep links' targets and placeholders as they are."""
    parts = re.split(r"(\[\[[^|\]]*|\{\w+\}|^\w+:)", text, flags=re.M)
    return "".join(part if index % 2 else part.upper() for index, part in enumerate(parts))


def fill(file, own=None):
    """Fill each empty entry, and set those whose keys are in `own`. Long lines get wrapped."""
    catalogue = polib.pofile(str(file), wrapwidth=50)
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, shout(entry.msgid_plural))
        else:
            entry.msgstr = (own or {}).get(entry.msgctxt, entry.msgstr or shout(entry.msgid))
    catalogue.save()
    return file


def entries(file):
    return {entry.msgctxt: entry for entry in polib.pofile(str(file)) if not entry.obsolete}


def translated(cli, data, language="de", own=None, name="one"):
    """Write a case into cases/, and give the file of its finished edition."""
    write(Path("cases", name, "case.yaml"), data)
    status, _, err = cli("translate", Path("cases", name), "--to", language)
    assert status == 0, err
    return fill(Path("cases", name, "translations", f"{name}.{language}.po"), own)


def line_of(file, text):
    lines = file.read_text("utf-8").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)
