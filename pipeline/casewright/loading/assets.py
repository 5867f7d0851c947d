"""The images, fonts, stylesheet and templates that go along with an exported case."""

import posixpath
import re
from collections.abc import Iterator

from casewright.loading.loaded import Loaded
from casewright.model.scalars import InProject
from casewright.model.walk import marked_texts
from casewright.source.project import FileRefused

_REFERENCE = re.compile(rb"""(?:url\(\s*["']?|@import\s+["']|href=["'])([^"')#:]+)["')#]""")


class Assets:
    def __init__(self, loaded: Loaded) -> None:
        self._project = loaded.state.project
        self._contents: dict[str, bytes] = {}
        marked = marked_texts(loaded.model, InProject) if loaded.model else iter(())
        waiting = [path for _, path, _ in marked]
        seen = set()
        while waiting:
            if (path := waiting.pop()) not in seen:
                seen.add(path)
                waiting += self._take(path)
        home = self._project.relative(loaded.file.parent) + "/"
        self._home = "" if home == "./" else home
        # Files refer to each other, so they move all together or not at all.
        self._stay = all(path.startswith(self._home) for path in self._contents)

    @property
    def files(self) -> dict[str, bytes]:
        return {self.new_path(path): self._contents[path] for path in sorted(self._contents)}

    def new_path(self, path: str) -> str:
        return path.removeprefix(self._home) if self._stay else f"files/{path}"

    def _take(self, path: str) -> Iterator[str]:
        """Reads a file, and yields the paths that it leads to."""
        try:
            content = self._contents[path] = self._project.read(path)
        except FileRefused:
            yield from self._project.files_in(path)
            return
        if path.lower().endswith((".css", ".svg", ".html")):
            for reference in _REFERENCE.findall(content):
                target = posixpath.join(posixpath.dirname(path), reference.decode(errors="replace"))
                if (self._project.root / target[:1000]).suffix:
                    yield posixpath.normpath(target)
