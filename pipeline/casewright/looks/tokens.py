"""A design as tokens: named colours, fonts and pictures, for stylesheets and for templates."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace

from casewright.looks.fonts import EXTRA, Families, our_files
from casewright.looks.palette import Palette, table
from casewright.model.design import Design
from casewright.model.walk import written_values
from casewright.source.project import Project

DEFAULT_LOOK = "classic"
_VARIABLE = re.compile(r"var\((--look-[\w-]+)\)")
# A role that the author leaves out takes the author's font for this other role.
_FOLLOWS = {"title": "heading", "narrow": "label"}


@dataclass(frozen=True, eq=False)
class Tokens:
    # The name of the look.
    name: str
    # The classes of `<html>`: the look, and `recoloured` unless the colours are the classic ones.
    classes: str
    colours: Mapping[str, str]
    # For each role, its family and then those that supply what it lacks.
    fonts: Mapping[str, tuple[str, ...]]
    # Drawings leave room for the classic heading font. A wider one must shrink by this factor.
    heading_scale: float
    # Paths from the project's folder.
    logo: str | None = None
    back: str | None = None
    cover: str | None = None
    # The pictures that replace a game's symbols, by name.
    symbols: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def variables(self) -> dict[str, str]:
        """The values of the CSS variables, by name."""
        fonts = {
            f"{role}-font": ", ".join(map(_css_string, families))
            for role, families in self.fonts.items()
        }
        return {f"--look-{name}": value for name, value in {**self.colours, **fonts}.items()}

    @property
    def extra_fonts(self) -> list[Path]:
        """The files of its families that are ours, but that not every case has."""
        families = dict.fromkeys(each for role in self.fonts.values() for each in role)
        return [file for each in families for file in our_files(each) if file.parent == EXTRA]

    def filled(self, text: str, but: Container[str] = ()) -> str:
        """Writes each variable's value in its place, which spares the PDF engine the look-ups."""
        return _VARIABLE.sub(
            lambda use: use[0] if use[1] in but else self.variables.get(use[1], use[0]), text
        )

    def for_templates(self) -> SimpleNamespace:
        colours = {name.replace("-", "_"): value for name, value in self.colours.items()}
        fonts = {f"{role}_font": families[0] for role, families in self.fonts.items()}
        pictures = {"logo": self.logo, "back": self.back, "cover": self.cover}
        return SimpleNamespace(
            name=self.name,
            **colours,
            **fonts,
            **pictures,
            symbols=self.symbols,
            heading_scale=self.heading_scale,
        )


def tokens_of(
    design: Design | None, game: Path, project: Project, ink_saver: bool = False
) -> Tokens:
    """`game` is the folder of a game's templates, where it may have tokens of its own."""
    design = design or Design.model_construct()
    name = design.look or DEFAULT_LOOK
    given = table(game, "fonts", name) | table(game, "fonts", "all")
    fonts = {role: tuple(families) for role, families in given.items()}
    for role, family in own_families(design, project).items():
        fonts[role] = (family, *fonts[role])
    scale = _scale(
        fonts["heading"][0], table(game, "fonts", DEFAULT_LOOK)["heading"][0], design, project
    )
    art = (None, None) if ink_saver else (design.back, design.cover)
    symbols = written(getattr(design, "symbols", None))
    classes = f"look-{name}" + " recoloured" * bool(name != DEFAULT_LOOK or written(design.colours))
    return Tokens(
        name, classes, colours_of(design, game, ink_saver), fonts, scale, design.logo, *art, symbols
    )


def colours_of(design: Design | None, game: Path, ink_saver: bool = False) -> dict[str, str]:
    colours = palette_of(design or Design.model_construct(), game).colours
    return colours | table(game, "colours", "ink-saver") if ink_saver else colours


def palette_of(design: Design, game: Path) -> Palette:
    return Palette(game, design.look or DEFAULT_LOOK, written(design.colours))


def own_families(design: Design, project: Project) -> dict[str, str]:
    """Returns the families that the author chose, by role. An unknown one is left out."""
    if not (typed := written(design.typefaces)):
        return {}
    families = Families(design.fonts, project)
    own = {role: family for role, name in typed.items() if (family := families.find(name))}
    return {role: own[other] for role, other in _FOLLOWS.items() if other in own} | own


def written(part: object) -> dict[str, str]:
    """Returns the keys of a part of a design that have a value."""
    return {str(key): value for key, value in written_values(part).items() if value}


def _scale(family: str, usual: str, design: Design, project: Project) -> float:
    if family == usual:
        return 1
    from casewright.looks.faces import capitals_width

    files = Families(design.fonts, project).files
    room, needed = (capitals_width(files(each)[0]) for each in (usual, family))
    return min(1, round(room / needed, 2)) if room and needed else 1


def _css_string(text: str) -> str:
    return '"' + re.sub(r"[^\w .-]", lambda sign: f"\\{ord(sign[0]):06x}", text) + '"'
