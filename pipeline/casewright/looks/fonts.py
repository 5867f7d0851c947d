"""The families that a design can name: ours, and those in the files under `design: fonts`."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from casewright.source.project import FileRefused, Project

# Every case has the fonts in this folder. The extra ones come with the designs that use them.
FOLDER = Path(__file__).with_name("font_files") / "common"
EXTRA = FOLDER.with_name("extra")
# How the names of each family's files start.
OURS = {
    "PT Serif": "PTSerif",
    "PT Sans": "PTSans",
    "PT Sans Narrow": "PTSansNarrow",
    "PT Mono": "PTMono",
    "Oswald": "Oswald",
    "Playfair Display": "PlayfairDisplay",
    "Old Standard TT": "OldStandard",
    "Yanone Kaffeesatz": "YanoneKaffeesatz",
    "Fira Sans Condensed": "FiraSansCondensed",
    "IBM Plex Mono": "IBMPlexMono",
}


def our_files(family: str) -> list[Path]:
    return sorted(FOLDER.parent.rglob(f"{OURS[family]}-*.[ot]tf")) if family in OURS else []


class Families:
    def __init__(self, paths: Iterable[str], project: Project) -> None:
        # The contents of the author's files, by family.
        self._own: dict[str, list[bytes]] = {}
        self._by_name = {_key(family): family for family in OURS}
        for path in paths:
            from casewright.looks.faces import faces_in

            # A file that cannot be read is reported as `bad-design`.
            with suppress(FileRefused):
                content = project.read(path)
                for family in dict.fromkeys(face.family for face in faces_in(content)):
                    self._own.setdefault(family, []).append(content)
                    self._by_name[_key(family)] = family
                    self._by_name.setdefault(_key(PurePosixPath(path).name), family)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._own, *OURS]))

    def find(self, typed: str) -> str | None:
        """Returns the family that an author means by its name, or by that of one of its files."""
        names = (typed, PurePosixPath(typed.replace("\\", "/")).name)
        return next(filter(None, (self._by_name.get(_key(name)) for name in names)), None)

    def files(self, family: str) -> list[bytes]:
        return self._own.get(family) or [file.read_bytes() for file in our_files(family)]


def _key(name: str) -> str:
    return name.casefold().replace(" ", "")
