"""The translator's file of one edition."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from casewright.api.arguments import PathLike
from casewright.api.cases import compiled
from casewright.errors import CasewrightError
from casewright.workflow.settings import read_edition_language


@dataclass(frozen=True)
class Translation:
    file: Path
    language: str
    # How many texts are in each state.
    translated: int
    to_review: int
    to_do: int
    # How many of the texts are labels that Casewright lacks in this language.
    labels: int
    # How many translations are kept though their originals are gone.
    retired: int
    # Where the earlier file went, if the format has changed.
    set_aside: Path | None
    # The cases that this edition needs and that have no file yet, such as a mission's city.
    also_needed: tuple[Path, ...]


def translate(
    path: PathLike, *, to: str, format: Literal["po", "xliff"] | None = None
) -> Translation:
    """Write the translator's file beside a case, or bring it up to date."""
    from casewright.workflow import translating

    if format not in (None, "po", "xliff"):
        raise CasewrightError("format: Write po or xliff.")
    if not (language := read_edition_language(to)):
        raise CasewrightError("to: Name a language, such as fr or pt-BR.")
    update = translating.translate(compiled(path), language, format)
    records = [each for each in update.records if not each.retired]
    filled = [each for each in records if each.is_filled]
    stale = sum(each.stale for each in filled)
    return Translation(
        update.file,
        language,
        translated=len(filled) - stale,
        to_review=stale,
        to_do=len(records) - len(filled),
        labels=update.labels,
        retired=len(update.records) - len(records),
        set_aside=update.set_aside if update.old and update.old[0] != update.file else None,
        also_needed=tuple(update.also_needed),
    )
