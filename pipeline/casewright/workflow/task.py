"""What a run is to do with each case, and what it may use for that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from casewright.cache.memo import Memo, NoMemo

Progress = Callable[[int, int], None]


class Resources(NamedTuple):
    """What makes work quicker or shows its progress. None of it changes a result."""

    memo: Memo = NoMemo()
    workers: int = 1
    progress: Progress | None = None


@dataclass(frozen=True)
class Task:
    # "read" stops after the checks that need no play: enough to learn which files a case uses.
    stage: Literal["read", "check", "check-print", "build"]
    budget: int | None = None
    # Print options that override the project's.
    printing: Mapping[str, Any] = field(default_factory=dict)
    out: Path = Path()
    only: Literal["pdf", "json"] | None = None
    draft: bool = False
    spoiler_free: bool = False
    # The one edition to work on, in place of the original.
    language: str | None = None
    # Whether a check of the original takes in all of its editions.
    editions: bool = True
    # Whether a build may replace files that it did not write. It is no part of a cache key.
    force: bool = field(default=False, repr=False)
