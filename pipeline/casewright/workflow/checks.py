"""The checks of a case that need neither a proof nor a PDF engine, and the placing of findings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casewright.diagnostics import Diagnostic, Finding, KeyPath
from casewright.diagnostics.lints import UNWRITTEN_TEXT
from casewright.editions.files import orphan_findings
from casewright.games.registry import game_for
from casewright.loading import Loaded
from casewright.loading.design_files import missing_design_files
from casewright.loading.fixes import with_fixes
from casewright.model.resolved import Case
from casewright.workflow.ignores import ignored_rules, unknown_rules


class Checks:
    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded
        model, project = loaded.model, loaded.state.project
        # Each rule that the case names under `ignore`, with its path of keys.
        self.ignored = list(ignored_rules(model, ())) if model else []
        self.missing_design = list(missing_design_files(model, project)) if model else []

    def run(self, case: Case | None) -> list[Diagnostic]:
        """Returns what reading has found, and then what the checks find in the resolved case."""
        found = self.place(self._findings(case)) if case else []
        return [*self._with_splices(with_fixes(self._loaded)), *found]

    def _findings(self, case: Case) -> Iterator[Finding]:
        model, game = self._loaded.model, game_for(case.kind)
        yield from game.check(case)
        yield from unknown_rules(self.ignored)
        yield from self.missing_design
        if model and not model.draft:
            yield from map(_unwritten, self._loaded.state.unwritten)
        if model and model.design and case.design:
            from casewright.looks.findings import design_findings

            project = self._loaded.state.project
            yield from design_findings(model.design, case.design, game.tokens_folder, project)
        yield from orphan_findings(self._loaded)

    def place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        """Gives findings their positions. In a draft, what is only unfinished is a warning."""
        draft = self._loaded.model is not None and self._loaded.model.draft
        placed = self._loaded.place([_in_draft(each) if draft else each for each in findings])
        return self._with_splices(placed)

    def _with_splices(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        if not any(each.fixes for each in diagnostics):
            return diagnostics
        from casewright.edit.fixes import with_splices

        return with_splices(self._loaded, diagnostics)


def _unwritten(path: KeyPath) -> Finding:
    hint = "Write it, or set `draft: true` until the case is finished."
    return Finding(UNWRITTEN_TEXT, path, "This is not written yet, and would print as dots.", hint)


def _in_draft(finding: Finding) -> Finding:
    if not finding.rule.unfinished:
        return finding
    return replace(finding, rule=replace(finding.rule, severity="warning"))
