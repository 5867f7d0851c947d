"""Verified changes to files, which can be shown, saved and undone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from casewright.diagnostics import Splice
from casewright.edit.line_matcher import LineMatcher
from casewright.edit.patches import (
    Patch,
    as_splices,
    common_ends,
    finished,
    line_starts,
    spliced_bytes,
)
from casewright.edit.refusal import EditRefused
from casewright.edit.saving import save_together
from casewright.source.decoding import decode
from casewright.source.files import relative_path

_CONTEXT = 3


@dataclass(frozen=True)
class FileChange:
    file: Path
    before: bytes = field(repr=False)
    after: bytes = field(repr=False)
    # In the order of the file, and none overlaps another. A workbook has none.
    splices: tuple[Splice, ...]
    # A workbook's rows before and after, to show in a diff.
    as_text: tuple[str, str] | None = field(default=None, repr=False)

    @classmethod
    def of_text(cls, file: Path, before: bytes, text: str) -> "FileChange":
        """Gives any text file a new text, in its own encoding and line ends."""
        old = decode(before, file)
        starts, lines = [*line_starts(old), len(old)], _lines(text)
        patches = [
            Patch(starts[start], starts[end], "".join(lines[first:last]))
            for tag, start, end, first, last in LineMatcher(_lines(old), lines).get_opcodes()
            if tag != "equal"
        ]
        splices = as_splices(file, old, finished(old, patches))
        return cls(file, before, spliced_bytes(file, before, splices), splices)

    def reversed(self) -> "FileChange":
        return self._between(self.after, self.before, self.as_text and self.as_text[::-1])

    def followed_by(self, later: "FileChange") -> "FileChange":
        """Joins this change with one that was planned on its result."""
        as_text = self.as_text and later.as_text and (self.as_text[0], later.as_text[1])
        return self._between(self.before, later.after, as_text)

    def _between(self, old: bytes, new: bytes, as_text: tuple[str, str] | None) -> "FileChange":
        splices = () if as_text else self.of_text(self.file, old, decode(new, self.file)).splices
        return FileChange(self.file, old, new, splices, as_text)

    def diff(self, name: str) -> str:
        texts = self.as_text or (decode(self.before, self.file), decode(self.after, self.file))
        return "".join([f"--- a/{name}\n+++ b/{name}\n", *_hunks(*map(_lines, texts))])


@dataclass(frozen=True)
class Plan:
    """What a set of edits does to each file. Nothing is written until it is saved."""

    changes: tuple[FileChange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.changes)

    def __add__(self, other: "Plan") -> "Plan":
        if self.contents.keys() & other.contents.keys():
            raise EditRefused("Two plans change the same file. Plan their edits together.")
        return Plan(self.changes + other.changes)

    @property
    def contents(self) -> dict[Path, bytes]:
        """The new bytes of each file, which an `Overlay` takes to compile them unsaved."""
        return {each.file: each.after for each in self.changes}

    @property
    def splices(self) -> tuple[Splice, ...]:
        return tuple(splice for each in self.changes for splice in each.splices)

    def diff(self) -> str:
        """Returns a unified diff, with paths from the current folder."""
        folder = Path.cwd()
        return "".join(each.diff(relative_path(each.file, folder)) for each in self.changes)

    def reversed(self) -> "Plan":
        """Returns the plan that undoes this one."""
        return Plan(tuple(each.reversed() for each in self.changes))

    def save(self) -> None:
        """Writes all files or none. Raises FileChanged or another EditRefused."""
        save_together({each.file: (each.before, each.after) for each in self.changes})


def _lines(text: str) -> list[str]:
    *whole, last = text.split("\n")
    return [line + "\n" for line in whole] + ([last] if last else [])


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    # Leaving out the lines that both start and end with keeps a long file quick.
    head, tail = (max(count - _CONTEXT, 0) for count in common_ends(old, new))
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]

    def lines(start: int, end: int) -> str:
        return f"{head + start + (end > start)},{end - start}"

    for group in LineMatcher(old, new).get_grouped_opcodes(_CONTEXT):
        yield f"@@ -{lines(group[0][1], group[-1][2])} +{lines(group[0][3], group[-1][4])} @@\n"
        for tag, start, end, first, last in group:
            marked = [(" " if tag == "equal" else "-") + line for line in old[start:end]]
            marked += [] if tag == "equal" else [f"+{line}" for line in new[first:last]]
            for line in marked:
                yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
