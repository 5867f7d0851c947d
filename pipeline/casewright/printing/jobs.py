"""A job is the unit of layout. Each is laid out alone, so it can be cached and run on any core."""

from dataclasses import dataclass
from pathlib import Path

from casewright.looks.tokens import Tokens
from casewright.printing.options import Size
from casewright.printing.printable import Scramble, TemplateSet
from casewright.source.files import DISK, Files


@dataclass(frozen=True)
class DesignAssets:
    """The tokens and the author's stylesheet and fonts, which apply to every job of a case."""

    root: Path
    tokens: Tokens
    stylesheet: str | None
    fonts: tuple[str, ...]
    files: Files = DISK


@dataclass(frozen=True)
class PageJob:
    # Marks are numbered here, so that a card which only moved in its list is the same job.
    html: str
    template_set: TemplateSet
    size: Size
    fixed: bool
    type_sizes: tuple[float, ...]
    # Whether the author's templates had a part in it.
    overridden: bool
    on_card: bool


@dataclass(frozen=True)
class ScrambleJob:
    scramble: Scramble
    size: Size
    letters: str


Job = PageJob | ScrambleJob
