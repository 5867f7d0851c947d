"""The changes that the studio has saved to a case, for Undo and Redo."""

import time
from dataclasses import dataclass
from pathlib import Path

# Each file's bytes before and after a change.
Contents = dict[Path, tuple[bytes, bytes]]

_MOST_BYTES = 200 * 1024 * 1024
# Typing in one field is one step, until it pauses for this long.
_SECONDS_OF_PAUSE = 3


@dataclass(frozen=True)
class Step:
    title: str
    # The path of keys that was changed, for the page to go back to.
    path: object
    contents: Contents
    typed_at: float | None = None

    def reversed(self) -> "Step":
        contents = {file: (after, before) for file, (before, after) in self.contents.items()}
        return Step(self.title, self.path, contents)


class History:
    def __init__(self) -> None:
        # Each holds its steps as they are to be saved, the next one last.
        self.steps: dict[str, list[Step]] = {"undo": [], "redo": []}

    def record(self, title: str, path: object, contents: Contents, is_typing: bool) -> None:
        if not contents:
            return
        now, undo = time.monotonic(), self.steps["undo"]
        back = Step(title, path, contents).reversed().contents
        if is_typing and undo and _continues(undo[-1], path, contents, now):
            earlier = undo.pop().contents
            back = {file: (back[file][0], earlier[file][1]) for file in back}
        undo.append(Step(title, path, back, now if is_typing else None))
        self.steps["redo"].clear()
        while len(undo) > 1 and sum(map(_size, undo)) > _MOST_BYTES:
            del undo[0]

    def taken(self, direction: str) -> None:
        """Notes that the next step of `undo` or `redo` has been saved."""
        opposite = "redo" if direction == "undo" else "undo"
        self.steps[opposite].append(self.steps[direction].pop().reversed())

    def as_data(self) -> dict[str, object]:
        return {
            direction: {"title": steps[-1].title, "path": steps[-1].path} if steps else None
            for direction, steps in self.steps.items()
        }


def _continues(last: Step, path: object, contents: Contents, now: float) -> bool:
    if last.typed_at is None or last.path != path or now - last.typed_at > _SECONDS_OF_PAUSE:
        return False
    left = {file: both[0] for file, both in last.contents.items()}
    return left == {file: both[0] for file, both in contents.items()}


def _size(step: Step) -> int:
    return sum(len(content) for both in step.contents.values() for content in both)
