"""The compilation of an edition. It has the original's checks and proofs, and its own words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from casewright.diagnostics import Diagnostic, Finding
from casewright.editions.edition import Edition
from casewright.loading import Loaded
from casewright.model.resolved import Case
from casewright.proof.solution import Proof
from casewright.workflow.compilation import Compilation
from casewright.workflow.outcome import Outcome, with_severities


class EditionCompilation(Compilation):
    def __init__(self, original: Compilation, language: str) -> None:
        super().__init__(
            replace(original.candidate, language=language),
            original.resources,
            budget=original.budget,
            mark_draft=original._mark_draft,
        )
        self.original = original
        self.language = language
        self.project = original.project

    @cached_property
    def loaded(self) -> Loaded:
        return self.original.loaded

    @cached_property
    def _edition(self) -> Edition | None:
        """None while the original is unreadable, since its errors would only cause others here."""
        return Edition(self.loaded, self.language) if self.loaded.sound else None

    @property
    def resolved(self) -> Case | None:
        return self._edition.case if self._edition else self.loaded.case

    @cached_property
    def _checked(self) -> list[Diagnostic]:
        own = self._edition.diagnostics if self._edition else []
        return list(dict.fromkeys([*self.original._checked, *own]))

    @property
    def own_diagnostics(self) -> list[Diagnostic]:
        """Those that the original does not have."""
        theirs = {*self.original._checked, *self.original._later}
        own = (each for each in (*self._checked, *self._later) if each not in theirs)
        return with_severities(own, self.candidate.settings.severity)

    def _place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        return self._edition.place(findings) if self._edition else super()._place(findings)

    @property
    def draft(self) -> bool:
        return super().draft or self._unfinished

    @property
    def _unfinished(self) -> bool:
        return self._edition is None or not (self._edition.finished or self._edition.is_original)

    def outcome(self) -> Outcome:
        outcome = super().outcome()
        return replace(outcome, draft=outcome.draft or self._unfinished)

    def companion(self, name: str) -> Compilation:
        return super().companion(name).edition(self.language)

    def prove(self) -> list[Finding]:
        def stage() -> list[Finding]:
            findings = self.original.prove()
            self._later += self.original._place(findings)
            return findings

        return self._once("prove", stage)

    def solve(self, level: str | None = None, budget: int | None = None) -> Proof | None:
        return self.original.solve(level, budget)
