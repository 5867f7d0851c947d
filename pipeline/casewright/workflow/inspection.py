"""One case, taken through reading, checks and proofs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from casewright.diagnostics import Diagnostic, Finding, KeyPath
from casewright.diagnostics.lints import BAD_IMAGE, LIMIT, SCHEMA
from casewright.diagnostics.wording import nearest, quoted
from casewright.errors import CaseError
from casewright.games.game import Game
from casewright.games.registry import all_rules, game_for
from casewright.loading import load_case
from casewright.loading.assets import Assets
from casewright.model.base import CaseModel
from casewright.source.project import Project
from casewright.workflow.discovery import Candidate
from casewright.workflow.outcome import Ignored, Outcome, with_severities


class Inspection:
    """Reads a case and runs the checks that need no play. Later stages add to it."""

    def __init__(self, candidate: Candidate) -> None:
        self.candidate = candidate
        self.project = Project(candidate.root)
        self.loaded = load_case(candidate.file, self.project)
        self.model: CaseModel | None = self.loaded.model
        if self.model and self.model.design:
            # Notes the templates, and what a stylesheet pulls in, as files that the case uses.
            Assets(self.loaded)
        self.diagnostics = list(self.loaded.diagnostics)
        self._ignored = list(_ignored(self.model, ())) if self.model else []
        if self.model:
            self.add(self.game.check(self.model))
            self.add(_unknown_rules(self._ignored))
        self.playable = self.loaded.sound and not any(
            each.severity == "error" and each.rule != BAD_IMAGE.name for each in self.diagnostics
        )

    @property
    def game(self) -> Game[Any]:
        assert self.loaded.kind is not None
        return game_for(self.loaded.kind)

    @property
    def has_errors(self) -> bool:
        return any(each.severity == "error" for each in self.as_set(self.diagnostics))

    @property
    def within_limits(self) -> bool:
        """Past a limit, not even a draft is made."""
        return all(each.rule != LIMIT.name for each in self.diagnostics)

    def as_set(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """With the severities that the project has set."""
        return with_severities(diagnostics, self.candidate.settings.severity)

    def add(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        draft = self.model is not None and self.model.draft
        placed = self.loaded.place([_in_draft(each) if draft else each for each in findings])
        self.diagnostics += placed
        return placed

    def prove(self, budget: int) -> None:
        if self.playable:
            self.add(self.game.prove(self.model, budget))

    def playable_model(self) -> CaseModel:
        if self.model is None or not self.playable:
            raise CaseError(self.as_set(self.diagnostics))
        return self.model

    def outcome(self) -> Outcome:
        return Outcome(
            is_case=self.loaded.is_case,
            kind=self.loaded.kind,
            draft=self.model is not None and self.model.draft,
            span=self.loaded.span(("kind",)),
            diagnostics=tuple(self.diagnostics),
            ignored=tuple(Ignored(rule, self.loaded.span(path)) for path, rule in self._ignored),
            used=dict(self.project.used),
            companions=tuple(self.game.companions(self.model)) if self.model else (),
        )


def _in_draft(finding: Finding) -> Finding:
    if not finding.rule.unfinished:
        return finding
    return replace(finding, rule=replace(finding.rule, severity="warning"))


def _ignored(entry: BaseModel, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    for key, value in vars(entry).items():
        if key == "ignore":
            yield from (((*path, key, index), rule) for index, rule in enumerate(value))
        elif isinstance(value, list) and value and isinstance(value[0], BaseModel):
            for index, item in enumerate(value):
                yield from _ignored(item, (*path, key, index))
        elif (
            value is not None and not isinstance(value, str | int) and isinstance(value, BaseModel)
        ):
            yield from _ignored(value, (*path, key))


def _unknown_rules(ignored: Iterable[tuple[KeyPath, str]]) -> Iterator[Finding]:
    for path, rule in ignored:
        if rule.lower() not in all_rules():
            guess = nearest(rule, all_rules())
            hint = f"Did you mean {guess}?" if guess else "`casewright explain` lists the rules."
            yield Finding(SCHEMA, path, f"There is no rule called {quoted(rule)}.", hint)
