"""Which file holds each part of a case, and where."""

from dataclasses import dataclass
from pathlib import Path

from casewright.diagnostics import KeyPath, Span
from casewright.source.document import Document, Excerpt


@dataclass(frozen=True)
class Mount:
    """A file whose data, from `inner` down, stands at a path of the case."""

    file: Path
    document: Document
    inner: KeyPath = ()


class SourceMap:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.mounts: dict[KeyPath, Mount] = {}
        # The key as typed, for each path whose last key was misspelt.
        self.misspelt: dict[KeyPath, str] = {}

    def resolve(self, path: KeyPath) -> tuple[Mount, KeyPath]:
        """A file's own path leads to its name in the file that uses it."""
        depth = next((n for n in range(len(path) - 1, 0, -1) if path[:n] in self.mounts), 0)
        mount = self.mounts[path[:depth]]
        typed = (self.misspelt.get(path[: n + 1], path[n]) for n in range(depth, len(path)))
        return mount, (*mount.inner, *typed)

    def span(self, path: KeyPath, on_key: bool = False, part: Excerpt | None = None) -> Span:
        if not self.mounts:
            return Span(self.file)
        mount, inner = self.resolve(path)
        return mount.document.span(inner, on_key, part)
