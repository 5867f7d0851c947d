"""The fixed words on printed pages, in each language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

SHARED = Path(__file__).parent / "templates"


@cache
def labels(folder: Path, language: str) -> Mapping[str, str]:
    """The shared labels and those of a game. An entry reads `name.en = "..."`."""
    found: dict[str, str] = {}
    for file in (SHARED / "labels.toml", folder / "labels.toml"):
        if file.is_file():
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            found |= {name: wordings[language] for name, wordings in table.items()}
    return found
