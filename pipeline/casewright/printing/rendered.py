"""The result of a job: finished PDF objects that any file can take in.

Objects are named by their content and refer to one another as `@name@`. So an image or an
ornament that many jobs hold is stored once, and equal names mean equal looks.
"""

import hashlib
import json
import zlib
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

POINTS_A_MM = 72 / 25.4

ProblemKind = Literal[
    "too-long",
    "too-wide",
    "lost",
    "glyphs",
    "image",
    "drawing",
    "resolution",
    "design",
    "stylesheet",
    "font",
    "unknown-font",
    "emphasis",
    "long-word",
    "long-text",
    "over-budget",
]


class Problem(NamedTuple):
    kind: ProblemKind
    # The number of the mark or font at fault, if any.
    mark: int | None
    detail: str = ""
    amount: float = 0


class Bookmark(NamedTuple):
    level: int
    label: str
    # Points above the foot of the page.
    height: float


class RenderedPage(NamedTuple):
    """A page as a form XObject, whose origin is the bottom left corner of the trimmed page."""

    name: str
    width: float
    height: float
    bookmarks: tuple[Bookmark, ...] = ()


@dataclass
class RenderedJob:
    pages: list[RenderedPage] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # What is needed to embed each font that the pages call `@font-NAME@`.
    fonts: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The project's files that shaped it, as in `Project.used`.
    used: dict[str, str] = field(default_factory=dict)
    objects: dict[str, bytes] = field(default_factory=dict)
    # The authors' fonts by digest. They are large, so the memo keeps them apart.
    font_files: dict[str, bytes] = field(default_factory=dict)

    @property
    def over_budget(self) -> bool:
        return any(problem.kind == "over-budget" for problem in self.problems)

    def add(self, data: bytes) -> str:
        name = digest(data)
        self.objects[name] = data
        return name

    def to_bytes(self) -> bytes:
        lengths = {name: len(data) for name, data in self.objects.items()}
        head = json.dumps([self.pages, self.problems, self.fonts, self.used, lengths])
        return b"".join([head.encode(), b"\n", *self.objects.values()])

    @classmethod
    def from_bytes(cls, stored: bytes) -> "RenderedJob | None":
        """Reads a cached job, or returns None if it is damaged."""
        head, _, body = stored.partition(b"\n")
        try:
            pages, problems, fonts, used, lengths = json.loads(head)
            rendered = cls(
                [
                    RenderedPage(name, width, height, tuple(Bookmark(*each) for each in bookmarks))
                    for name, width, height, bookmarks in pages
                ],
                [Problem(*problem) for problem in problems],
                dict(fonts),
                dict(used),
            )
            start = 0
            for name, length in lengths.items():
                if rendered.add(body[start : start + length]) != name:
                    return None
                start += length
        except (ValueError, TypeError, AttributeError, LookupError):
            return None
        return rendered


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def numbers(*values: float) -> str:
    return " ".join(f"{value + 0.0:.3f}".rstrip("0").rstrip(".") for value in values)


def stream_object(entries: str, content: str) -> bytes:
    packed = zlib.compress(content.encode())
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
    return head.encode() + packed + b"\nendstream"
