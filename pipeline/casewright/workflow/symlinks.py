"""Following the symbolic links in a path step by step, on the disk or at a commit."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

# Past this many, the system takes links for a loop too.
_MOST_LINKS = 40


def link_target(path: Path) -> Path | None:
    return path.readlink() if os.path.islink(path) else None  # noqa: PTH114 (never raises)


def follow_links(
    path: Path, target_of: Callable[[Path], Path | None] = link_target
) -> Iterator[Path]:
    """Yield each link on the way to an absolute path, and then the real path.

    Links that lead in a circle end at a path that is neither file nor folder.
    """
    here, ahead, followed = Path(), list(reversed(path.parts)), 0
    while ahead:
        part = ahead.pop()
        here = here.parent if part == ".." else here / part
        if followed < _MOST_LINKS and (target := target_of(here)):
            yield here
            followed += 1
            ahead += reversed(target.parts)
            here = here.parent
    yield here
