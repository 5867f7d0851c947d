"""Applying the safe fixes of cases, for `check --fix`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from casewright.diagnostics import Diagnostic, Fix
from casewright.edit import EditRefused, FileChange, Plan, plan_edits
from casewright.source.files import Overlay
from casewright.workflow.compilation import Compilation
from casewright.workflow.result import CaseResult

# Mending one mistake can bring another to light, such as a cut text under a misspelt key.
_ROUNDS = 4
_MOST_REFUSALS = 20

Offer = tuple[Diagnostic, Fix]


@dataclass
class Fixing:
    """The safe fixes of some cases, planned but not saved."""

    made: list[Offer] = field(default_factory=list)
    # Why each of the others could not be made.
    refused: dict[Diagnostic, str] = field(default_factory=dict)
    _changes: dict[Path, FileChange] = field(default_factory=dict)

    @classmethod
    def of(cls, cases: Iterable[CaseResult]) -> "Fixing":
        fixing = cls()
        for case in cases:
            if any(_offers(case.diagnostics)):
                fixing._mend(case.file)
        return fixing

    @property
    def plan(self) -> Plan:
        return Plan(tuple(self._changes.values()))

    def _mend(self, file: Path) -> None:
        for _ in range(_ROUNDS):
            # Each case sees what was mended before it, so a shared city is mended once.
            compilation = Compilation.of(file, Overlay(self.plan.contents))
            offers = [it for it in _offers(compilation.diagnostics) if it[0] not in self.refused]
            made, plan = self._possible(compilation, offers)
            if not plan:
                return
            self.made += made
            for change in plan.changes:
                real = change.file.resolve()
                earlier = self._changes.get(real)
                self._changes[real] = earlier.followed_by(change) if earlier else change

    def _possible(self, compilation: Compilation, offers: list[Offer]) -> tuple[list[Offer], Plan]:
        """Plans as many of the fixes as it can, and finds the others by halving."""
        edits = [edit for _, fix in offers for edit in fix.edits]
        try:
            return offers, plan_edits(compilation.loaded, edits)
        except EditRefused as refusal:
            if len(offers) == 1 or len(self.refused) >= _MOST_REFUSALS:
                self.refused |= {diagnostic: str(refusal) for diagnostic, _ in offers}
                return [], Plan()
        half = len(offers) // 2
        first, second = (self._possible(compilation, it) for it in (offers[:half], offers[half:]))
        both = first[0] + second[0]
        # Fixes that are possible only apart are left for the next round.
        return self._possible(compilation, both) if len(both) < len(offers) else first


def _offers(diagnostics: Iterable[Diagnostic]) -> Iterator[Offer]:
    for diagnostic in diagnostics:
        if fix := next((each for each in diagnostic.fixes if each.safe), None):
            yield diagnostic, fix
