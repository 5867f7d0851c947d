"""Noticing saves, however an editor makes them."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Iterable
from pathlib import Path

from watchfiles import awatch

# Some editors save in steps: move the old file away, write a new one. Wait for them to finish.
_QUIET_MS = 30
# Network drives and shared folders send no events, so files are looked at this often anyway.
_TICK_MS = 500

Stamp = tuple[int, int, int, int] | None


def _stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Watchlist:
    """The files that a case has asked for, whether they exist or not."""

    def __init__(self, files: Iterable[Path], polled: Iterable[Path] = ()) -> None:
        """The `polled` files lie in folders that may be busy, and so are not watched."""
        self._polled = set(polled)
        self._stamps = {file: _stamp(file) for file in (*files, *self._polled)}

    def add(self, files: Iterable[Path], read_after: int) -> None:
        for file in files:
            if file not in self._stamps:
                stamp = _stamp(file)
                # If it was written while it was being read, it counts as changed.
                self._stamps[file] = None if stamp and max(stamp[:2]) >= read_after else stamp

    def changed(self) -> bool:
        """Tells whether a file has changed since the last call."""
        before, self._stamps = self._stamps, {file: _stamp(file) for file in self._stamps}
        return before != self._stamps

    def folders(self) -> set[Path]:
        """Returns the folders to watch, since a watch on a file is lost when it is replaced."""
        folders = {file.parent for file in self._stamps.keys() - self._polled}
        return set(filter(os.path.isdir, folders))


async def file_changes(
    folders: Callable[[], set[Path]], stop: asyncio.Event
) -> AsyncIterator[None]:
    """Yields whenever a file in one of the folders may have changed."""
    while not stop.is_set():
        watched = folders()
        try:
            async for _ in awatch(
                *watched,
                watch_filter=None,
                step=_QUIET_MS,
                debounce=_TICK_MS,
                rust_timeout=_TICK_MS,
                yield_on_timeout=True,
                recursive=False,
                stop_event=stop,
            ):
                yield
                if folders() != watched:
                    break
        except (OSError, RuntimeError):
            # A folder has gone, or the system has no watches left.
            await asyncio.sleep(_TICK_MS / 1000)
            yield
