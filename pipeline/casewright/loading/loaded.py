"""A case as it was read, and the way from its key paths back to its files."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from casewright.diagnostics import Diagnostic, Finding, KeyPath, Label, Span
from casewright.games.registry import game_for
from casewright.loading.cascading_errors import without_cascading
from casewright.loading.state import LoadState
from casewright.loading.validation import value_at
from casewright.model.base import CaseModel
from casewright.model.resolved import Case
from casewright.model.resolver import OwnFiles
from casewright.model.scalars import tidy_text
from casewright.source.collector import collector_paused
from casewright.source.document import Excerpt


@dataclass
class Loaded:
    state: LoadState = field(repr=False)
    # False for a list, or a mapping without `kind`. True also if it is too broken to tell.
    is_case: bool = True
    kind: str | None = None
    model: CaseModel | None = field(default=None, repr=False)
    # The case as typed, with its files filled in and its notes and x- keys kept.
    data: dict[str, Any] = field(default_factory=dict, repr=False)
    own_files: OwnFiles = field(default_factory=dict, repr=False)
    diagnostics: list[Diagnostic] = field(init=False)

    def __post_init__(self) -> None:
        heard = dict.fromkeys(
            replace(diagnostic, path=path)
            for path, diagnostic in self.state.faults
            if diagnostic.severity == "error" or not self.ignores(diagnostic.rule, path)
        )
        self.diagnostics = sorted(
            heard, key=lambda each: (each.file != self.file, each.file, each.line, each.column)
        )

    @property
    def file(self) -> Path:
        return self.state.source_map.file

    @cached_property
    def case(self) -> Case | None:
        """The resolved case. None if not even a model with stand-ins could be read."""
        if self.model is None:
            return None
        with collector_paused():
            case: Case = game_for(self.model.kind).resolve(self.model, self.own_files)
        return case

    @property
    def sound(self) -> bool:
        """Nothing was replaced or dropped, so the model is the case that its author wrote."""
        return self.model is not None and not self.state.damaged

    def span(
        self, path: KeyPath, within: tuple[int, int] | None = None, on_key: bool = False
    ) -> Span:
        """Where a value stands or, with `within`, that part of its text."""
        text = value_at(self.data, path) if within else None
        part = Excerpt(tidy_text(text), *within) if within and isinstance(text, str) else None
        with collector_paused():
            return self.state.source_map.span(path, on_key, part)

    def place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        """Gives findings their positions. Ignored warnings and cascading errors are left out."""
        fresh = without_cascading(list(findings), self.state.damaged)
        with collector_paused():
            return [
                self._placed(finding)
                for finding in fresh
                if finding.path not in self.state.bad_images
                if finding.rule.severity == "error"
                # An error that a draft only postpones cannot be ignored either.
                or finding.rule.unfinished
                or not self.ignores(finding.rule.name, finding.path)
            ]

    def ignores(self, rule: str, path: KeyPath) -> bool:
        """Whether the entry at this path, or one above it, silences this rule."""
        lists = (value_at(self.data, (*path[:n], "ignore")) for n in range(len(path) + 1))
        return any(
            isinstance(names, list) and rule in (str(name).strip().lower() for name in names)
            for names in lists
        )

    def _placed(self, finding: Finding) -> Diagnostic:
        return Diagnostic(
            finding.rule.name,
            finding.rule.severity,
            finding.message,
            self.span(finding.path, finding.within, finding.on_key),
            finding.hint,
            tuple(Label(self.span(other.path), other.label) for other in finding.related),
            finding.fixes,
            finding.playthrough,
            finding.path,
        )
