"""What is known so far about the case being loaded."""

from dataclasses import dataclass, field

from casewright.diagnostics import Diagnostic, KeyPath, Rule
from casewright.diagnostics.lints import SCHEMA
from casewright.loading.source_map import SourceMap
from casewright.source.document import diagnose
from casewright.source.project import Project


@dataclass
class LoadState:
    project: Project
    source_map: SourceMap
    faults: list[tuple[KeyPath, Diagnostic]] = field(default_factory=list)
    # The paths whose values were replaced or dropped, each with what was typed there.
    damaged: dict[KeyPath, object] = field(default_factory=dict)
    # The entries that have each unknown key. It may be the key that a neighbour lacks.
    strays: dict[str, list[KeyPath]] = field(default_factory=dict)
    bad_images: list[KeyPath] = field(default_factory=list)
    unwritten: list[KeyPath] = field(default_factory=list)

    def report(
        self, path: KeyPath, message: str, hint: str, rule: Rule = SCHEMA, on_key: bool = False
    ) -> None:
        span = self.source_map.span(path, on_key)
        # Prose that has slipped into a list's cell is one mistake, not one for each word.
        last = [(at[:-1], fault.span) for at, fault in self.faults[-1:]]
        if span.sheet is None or last != [(path[:-1], span)]:
            self.faults.append((path, diagnose(rule, span, message, hint)))

    def is_damaged(self, path: KeyPath) -> bool:
        return any(path[:depth] in self.damaged for depth in range(len(path) + 1))
