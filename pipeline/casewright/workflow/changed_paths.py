"""A set of changed paths, which knows when a path leads to one of them by another name."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from casewright.source.project import SETTINGS_FILE
from casewright.workflow.symlinks import follow_links


class ChangedPaths:
    """Letter case and Unicode form are ignored, since git, macOS and Windows differ on them."""

    def __init__(self, paths: Iterable[Path], links: Iterable[Path] = ()) -> None:
        """Where one of the `links` to folders is new or leads elsewhere, all behind it is new."""
        self._paths: set[Path] = set()
        self._holders: set[Path] = set()
        self._names: dict[Path, set[str]] = {}
        for path in paths:
            self._add(path)
        waiting = set(links)
        while fresh := {link for link in waiting if self._redirects(link)}:
            waiting -= fresh
            for link in fresh:
                self._add(Path(os.path.realpath(link)))

    def touch(self, path: Path) -> bool:
        """Whether this file or folder has changed, or anything in it, or a link on the way."""
        steps = list(map(folded, route_to(path)))
        return steps[-1] in self._holders or any(map(self._covers, steps))

    def start_with(self, start: Path) -> bool:
        """Whether a file in this folder whose name starts so has changed, come or gone."""
        start = folded(start)
        return any(name.startswith(start.name) for name in self._names.get(start.parent, ()))

    def touch_settings_of(self, path: Path) -> bool:
        """Any settings above it count, since deleting some moves it into another project."""
        return any(self._covers_route(folder / SETTINGS_FILE) for folder in path.parents)

    def _add(self, path: Path) -> None:
        self._paths.add(folded(path))
        self._names.setdefault(folded(path).parent, set()).add(folded(path).name)
        self._holders.update(folded(path).parents)

    def _redirects(self, link: Path) -> bool:
        # The settings decide where the project ends, and so whether the link is followed.
        return self._covers_route(link) or self.touch_settings_of(link)

    def _covers_route(self, path: Path) -> bool:
        return any(self._covers(folded(step)) for step in route_to(path))

    def _covers(self, path: Path) -> bool:
        return path in self._paths or not self._paths.isdisjoint(path.parents)


def folded(path: Path) -> Path:
    return Path(unicodedata.normalize("NFC", str(path)).casefold())


def route_to(path: Path) -> Iterator[Path]:
    """Yield each link that the system follows to reach an absolute path, and then the real path."""
    if "\0" in str(path) or os.path.realpath(path) == str(path):
        yield path
    else:
        yield from follow_links(path)
