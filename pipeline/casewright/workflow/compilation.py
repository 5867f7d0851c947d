"""One case on its way from source text to diagnostics, proofs, PDFs, bundles and a report.

Every command, the studio and the language server go through a Compilation.
Printing, bundles and reports are imported by the stage that needs them.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from casewright.catalogue.input_words import has_link_words
from casewright.diagnostics import Diagnostic, Finding, KeyPath
from casewright.diagnostics.lints import BAD_DESIGN, BAD_IMAGE, LIMIT
from casewright.editions.files import edition_languages
from casewright.errors import CaseError
from casewright.games.game import Game
from casewright.games.registry import game_for
from casewright.loading import Loaded, load_case
from casewright.loading.assets import Assets
from casewright.model.base import CaseModel
from casewright.model.resolved import Case
from casewright.printing.options import PrintOptions
from casewright.proof.solution import Proof
from casewright.source.files import DISK, Files
from casewright.source.project import Project
from casewright.workflow.checks import Checks
from casewright.workflow.discovery import Candidate, Search
from casewright.workflow.outcome import Ignored, Outcome, with_severities
from casewright.workflow.task import Resources

if TYPE_CHECKING:
    from casewright.editions.edition import Edition
    from casewright.model.outline import Part
    from casewright.model.tabletop import Tabletop
    from casewright.printing.printable import Printable
    from casewright.printing.printed import Printed
    from casewright.reports.cold_read import ColdRead
    from casewright.reports.model import Report
    from casewright.reports.playtests.study import Study
    from casewright.workflow.edition import EditionCompilation

Value = TypeVar("Value")
# When pages and bundles are marked as a draft, besides when the case has `draft: true`.
MarkDraft = Literal["never", "always", "if-broken"]


class Compilation:
    """Each stage runs when it is first asked for, and at most once for the same arguments."""

    def __init__(
        self,
        candidate: Candidate,
        resources: Resources | None = None,
        *,
        budget: int | None = None,
        mark_draft: MarkDraft = "never",
    ) -> None:
        self.candidate = candidate
        self.project = Project(candidate.root, candidate.files)
        self.resources = resources or Resources()
        self.budget = budget or candidate.settings.budget
        self._mark_draft = mark_draft
        self._results: dict[Hashable, Any] = {}
        # What proving and printing have found so far.
        self._later: list[Diagnostic] = []

    @classmethod
    def of(cls, file: Path, files: Files = DISK, **options: Any) -> Compilation:
        """Compiles one file with its project's settings. `files` may hold unsaved text."""
        return cls(Search(files=files).candidate(file), **options)

    def _once(self, key: Hashable, stage: Callable[[], Value]) -> Value:
        if key not in self._results:
            self._results[key] = stage()
        result: Value = self._results[key]
        return result

    # Reading

    @cached_property
    def loaded(self) -> Loaded:
        loaded = load_case(self.candidate.file, self.project)
        if loaded.model and loaded.model.design:
            # This notes the templates, and what a stylesheet pulls in, as files that the case uses.
            Assets(loaded)
        return loaded

    @property
    def model(self) -> CaseModel | None:
        """The case as its author wrote it."""
        return self.loaded.model

    @property
    def resolved(self) -> Case | None:
        """The frozen case that checks, proofs, printing and bundles read."""
        return self._own_labels.case if self._own_labels else self.loaded.case

    @cached_property
    def _own_labels(self) -> Edition | None:
        """The author's own labels and those of links, where links are typed in another language."""
        case = self.loaded.case
        if case is None or has_link_words(case.language) or not self.loaded.sound:
            return None
        from casewright.editions.edition import Edition

        return Edition(self.loaded, case.language)

    @cached_property
    def languages(self) -> list[str]:
        """The languages of its editions."""
        return edition_languages(self.loaded)

    def edition(self, language: str) -> EditionCompilation:
        """The case in another language. It shares this one's files, checks and proofs."""
        from casewright.workflow.edition import EditionCompilation

        return self._once(("edition", language), lambda: EditionCompilation(self, language))

    @property
    def game(self) -> Game[Any, Any]:
        assert self.loaded.kind is not None
        return game_for(self.loaded.kind)

    @property
    def used_files(self) -> list[Path]:
        """The files and folders that the stages so far have asked for, existing or not."""
        design = self.model.design if self.model else None
        names = [*self.project.used, *([design.templates] if design and design.templates else [])]
        return [Path(os.path.normpath(self.project.root / name)) for name in dict.fromkeys(names)]

    @property
    def searched_folders(self) -> list[Path]:
        """The folders in which a new file may matter, such as a translation."""
        return [(self.project.root / start).parent for start in self.project.searched]

    @property
    def companions(self) -> Sequence[str]:
        """The cases whose PDFs its players also need, as paths from the project's folder."""
        return self.game.companions(self.resolved) if self.model else ()

    def companion(self, name: str) -> Compilation:
        file = self.project.files.resolve(self.project.root / name)
        return Compilation.of(file, self.project.files, resources=self.resources)

    # Diagnostics

    @cached_property
    def _checks(self) -> Checks:
        return Checks(self.loaded)

    @cached_property
    def _checked(self) -> list[Diagnostic]:
        labels = self._own_labels.diagnostics if self._own_labels else []
        return [*self._checks.run(self.resolved), *labels]

    def _place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        return self._checks.place(findings)

    def place(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        """Gives findings their positions, and the severities that the project has set."""
        return with_severities(self._place(findings), self.candidate.settings.severity)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Those of the checks and of each stage run so far, with the project's severities."""
        return with_severities([*self._checked, *self._later], self.candidate.settings.severity)

    @property
    def has_errors(self) -> bool:
        return any(each.severity == "error" for each in self.diagnostics)

    @cached_property
    def playable(self) -> bool:
        """Whether the play rules can be applied to it.

        That takes a case in which every value can be read, every reference names something, and
        all times lie on the timeline. Faulty pictures and designs do not count.
        """
        cosmetic = (BAD_IMAGE.name, BAD_DESIGN.name)
        return self.loaded.sound and not any(
            each.severity == "error" and each.rule not in cosmetic for each in self._checked
        )

    @property
    def printable(self) -> bool:
        """Whether at least a draft can be made, which is not tried past a limit."""
        return self.model is not None and all(each.rule != LIMIT.name for each in self._checked)

    @property
    def draft(self) -> bool:
        """Whether pages and bundles are marked as a draft."""
        if self._mark_draft == "always" or (self.model and self.model.draft):
            return True
        return self._mark_draft == "if-broken" and not self.playable

    def playable_case(self) -> Case:
        """Raises CaseError unless the case is playable."""
        if self.resolved is None or not self.playable:
            raise CaseError(self.diagnostics)
        return self.resolved

    # Proofs

    def prove(self) -> list[Finding]:
        """Finds the faults that only play shows, and adds them to the diagnostics."""

        def stage() -> list[Finding]:
            findings = list(self.game.prove(self.resolved, self.budget)) if self.playable else []
            self._later += self._place(findings)
            return findings

        return self._once("prove", stage)

    def solve(self, level: str | None = None, budget: int | None = None) -> Proof | None:
        """Returns the verdict and a shortest route, or None for a kind that has no routes."""
        case, steps = self.playable_case(), budget or self.budget
        return self._once(("solve", level, steps), lambda: self.game.solve(case, steps, level))

    # Printing

    def print_options(self, **overrides: Any) -> PrintOptions:
        chosen = {**self.candidate.settings.printing, **overrides}
        options = PrintOptions(**chosen, draft=self.draft)
        if not (options.cards and self.resolved):
            return options
        from casewright.workflow.chosen_cards import by_number

        return replace(options, cards=by_number(self.resolved, options.cards))

    def printables(self, options: PrintOptions) -> Sequence[Printable]:
        from casewright.workflow.chosen_cards import reprint

        def stage() -> Sequence[Printable]:
            whole = self.game.printables(self.resolved, options)
            return reprint(self.candidate.name, whole, options.cards) if options.cards else whole

        return self._once(("printables", repr(options)), stage)

    def pdfs(self, options: PrintOptions, check_only: bool = False) -> Printed:
        """Prints the whole case. See `render`."""
        key = ("pdfs", repr(options), check_only)
        return self._once(key, lambda: self.render(self.printables(options), options, check_only))

    def render(
        self, printables: Sequence[Printable], options: PrintOptions, check_only: bool = False
    ) -> Printed:
        """Prints these, and adds what goes wrong to the diagnostics. Raises PdfEngineMissing.

        With `check_only`, the pages are laid out but no PDF is written.
        """
        from casewright.printing.render import render

        assert self.resolved is not None
        memo, workers, progress = self.resources
        printed = render(
            self.resolved, printables, options, self.project, memo, workers, progress, check_only
        )
        missing = {each.path for each in self._checks.missing_design}
        self._later += self._place(each for each in printed.findings if each.path not in missing)
        return printed

    # Bundles, reports and outlines

    def bundle(self, spoilers: bool = True) -> tuple[dict[str, Any], dict[str, bytes]]:
        """Returns the bundle as JSON data, and its images by file name."""
        from casewright.bundles.base import Bundler
        from casewright.schemas import validate_bundle

        def stage() -> tuple[dict[str, Any], dict[str, bytes]]:
            bundler = Bundler(self.candidate.name, self.project, spoilers, self.draft)
            bundle = self.game.bundle(self.resolved, bundler).model_dump(mode="json", by_alias=True)
            # The schema comes from the same model, so only a fault of ours can fail this.
            if os.environ.get("CASEWRIGHT_DEBUG"):
                validate_bundle(bundle)
            return bundle, bundler.images

        return self._once(("bundle", spoilers), stage)

    @cached_property
    def player(self) -> bytes | None:
        """The content of play.html, or None for a kind that cannot be played."""
        from casewright.player.design_style import PlayerDesign
        from casewright.player.page import play_page

        if not self.game.playable:
            return None
        assert self.resolved is not None
        case, game = self.resolved, self.game
        design = (
            PlayerDesign(case.design, game.tokens_folder, self.project) if case.design else None
        )
        page = play_page(game.folder, *self.bundle(), case.catalogue, design, self.resources.memo)
        return page.encode()

    def bundle_files(self, spoiler_free: bool = False) -> dict[str, bytes]:
        """Returns the bundle, its images and the browser player, by file name."""
        bundle, images = self.bundle()
        files = {"bundle.json": _json(bundle), **images}
        if self.player:
            files["play.html"] = self.player
        if spoiler_free:
            files["bundle.spoiler-free.json"] = _json(self.bundle(spoilers=False)[0])
        return files

    def report(self, seed: int = 0, runs: int = 1000) -> Report:
        case, key = self.playable_case(), ("report", seed, runs)
        return self._once(key, lambda: self.game.report(case, self.budget, seed, runs))

    def cold_read(self, entry: KeyPath | int | str) -> ColdRead | None:
        """What players know when they first read the entry of this path of keys, number or id.

        None if no route to it is found. Raises CaseError unless the case is playable.
        """
        case = self.playable_case()
        reader = self._once("cold reader", lambda: self.game.cold_reader(case, self.budget))
        return self._once(("cold read", entry), lambda: reader.read_one(entry) if reader else None)

    @cached_property
    def playtest_study(self) -> Study:
        """How the game reads the logs of its playtests."""
        return self.game.playtest_study(self.playable_case())

    @cached_property
    def parts(self) -> list[Part]:
        """Its named parts, with stand-ins for whatever could not be read."""
        return list(self.game.outline(self.resolved)) if self.resolved else []

    @cached_property
    def tabletop(self) -> Tabletop | None:
        return self.game.tabletop(self.playable_case())

    def outcome(self) -> Outcome:
        """Sums up the stages so far as plain data."""
        return Outcome(
            is_case=self.loaded.is_case,
            kind=self.loaded.kind,
            title=self.model.title if self.model else None,
            draft=self.model is not None and self.model.draft,
            span=self.loaded.span(("kind",)),
            diagnostics=(*self._checked, *self._later),
            ignored=tuple(
                Ignored(rule, self.loaded.span(path)) for path, rule in self._checks.ignored
            ),
            used=dict(self.project.used),
            searched=dict(self.project.searched),
            listed=dict(self.project.listed),
            companions=tuple(self.companions),
        )


def _json(bundle: dict[str, Any]) -> bytes:
    return (json.dumps(bundle, ensure_ascii=False, indent=1) + "\n").encode()
