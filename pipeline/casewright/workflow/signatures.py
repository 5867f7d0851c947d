"""Telling our own earlier output from someone else's file, where no manifest lists it."""

import re
from pathlib import Path

# How every release so far begins or signs a report, a calibration sheet and a zip.
_SIGNATURES = {
    ".dot": rb"\Adigraph \{\n  graph \[rankdir=LR, labelloc=t",
    ".mmd": rb"\Aflowchart LR\n  (?:%% |n1\[)",
    ".html": rb"""\A<!doctype html>\n.{0,400}Policy" content="default-src 'none';""",
    ".json": rb'\A\{\n  "format": [0-9]+,\n  "kind": ',
    ".pdf": rb"/Creator ?\(Casewright\)",
    # Its first file is dated 1980-01-01 00:00, as all of ours are.
    ".zip": rb"\APK\x03\x04.{6}\0\0!\0",
}


def is_signed(file: Path) -> bool:
    signature = _SIGNATURES.get(file.suffix)
    try:
        return bool(signature and re.search(signature, file.read_bytes(), re.DOTALL))
    except OSError:
        return False
