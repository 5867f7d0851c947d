"""The fixed words on printed pages, in each language."""

from collections.abc import Mapping
from pathlib import Path

from casewright.catalogue.catalogue import Catalogue

SHARED = Path(__file__).parent / "templates"


def labels(folder: Path, language: str) -> Mapping[str, str]:
    """Return the shared labels and those of the game that has this folder."""
    return Catalogue(language).labels(folder)
