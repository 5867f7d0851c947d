"""What has changed in the cases since a git ref."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from casewright.api.arguments import Paths, as_budget, as_paths, as_runner
from casewright.workflow.task import Progress

if TYPE_CHECKING:
    from casewright.diffs.changes import Comparison


@dataclass(frozen=True)
class Diff:
    _comparison: Comparison = field(repr=False)

    def data(self) -> dict[str, Any]:
        """What `diff --format json` prints."""
        from casewright.diffs import as_json

        return as_json.data(self._comparison)

    def text(self, *, spoilers: bool = False, colour: bool = False) -> str:
        from casewright.diffs import as_text

        return as_text.render(self._comparison, spoilers, colour)

    def markdown(self) -> str:
        from casewright.diffs import as_markdown

        return as_markdown.render(self._comparison)


def diff(
    ref: str,
    paths: Paths = "cases",
    *,
    budget: int | None = None,
    cache: bool = True,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Diff:
    """Compare the work tree with the commit at which its history left `ref`."""
    from casewright.diffs.compare import compare

    return Diff(compare(ref, as_paths(paths), as_runner(cache, jobs, progress), as_budget(budget)))
