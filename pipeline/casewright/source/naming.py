"""The name of a case, which its output folder and its translations bear."""

import os
import re
import sys
from pathlib import Path

YAML_SUFFIXES = (".yaml", ".yml")


def case_name(file: Path) -> str:
    stem, folder = _as_text(file.stem), _as_text(file.parent.name)
    name = {"case": folder, "city": f"{folder}-city"}.get(stem, stem) or stem
    return name if name.strip(".") else _as_text(file.name)


def _as_text(name: str) -> str:
    """A file name is bytes on Linux. One that is not UTF-8 most likely came from old Windows."""
    undecoded = sys.getfilesystemencoding() == "utf-8" and re.search("[\udc80-\udcff]", name)
    return os.fsencode(name).decode("cp1252", "replace") if undecoded else name
