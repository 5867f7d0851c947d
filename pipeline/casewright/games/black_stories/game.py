"""Black Stories, as the rest of Casewright sees it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from casewright.diagnostics import Finding
from casewright.games.black_stories import model as authored
from casewright.games.black_stories.checks import check_box
from casewright.games.black_stories.resolved import Box
from casewright.games.black_stories.resolver import resolve_box
from casewright.games.game import Game
from casewright.model.resolver import OwnFiles

if TYPE_CHECKING:
    from casewright.bundles.base import Bundle, Bundler
    from casewright.model.outline import Part
    from casewright.model.tabletop import Tabletop
    from casewright.printing.options import PrintOptions
    from casewright.printing.printable import Printable
    from casewright.printing.product.content import Rules
    from casewright.reports.model import Report
    from casewright.reports.playtests.study import Study
    from casewright.reports.views import View


class BlackStoriesGame(Game[authored.Box, Box]):
    model = authored.Box
    folder = Path(__file__).parent

    def resolve(self, model: authored.Box, files: OwnFiles) -> Box:
        return resolve_box(model, files)

    def check(self, case: Box) -> Iterable[Finding]:
        return check_box(case)

    def bundle_model(self) -> type[Bundle]:
        from casewright.games.black_stories.bundle import BoxBundle

        return BoxBundle

    def bundle(self, case: Box, bundler: Bundler) -> Bundle:
        from casewright.games.black_stories.bundle import bundle_box

        return bundle_box(case, bundler)

    def printables(self, case: Box, options: PrintOptions) -> Sequence[Printable]:
        from casewright.games.black_stories.printed import print_box

        return print_box(case, options)

    def rules(self, case: Box, options: PrintOptions) -> Rules:
        from casewright.games.black_stories.printed.rules import rules_of

        return rules_of(case, options)

    def report(self, case: Box, budget: int, seed: int, runs: int) -> Report:
        from casewright.games.black_stories.report import report_box

        return report_box(case, budget, seed, runs)

    def playtest_study(self, case: Box) -> Study:
        from casewright.games.black_stories.playtests import BoxStudy

        return BoxStudy(case)

    def views(self, case: Box) -> Sequence[View]:
        from casewright.games.black_stories.views import symbol_grid

        return [symbol_grid(case)]

    def outline(self, case: Box) -> Iterable[Part]:
        from casewright.games.black_stories.outline import outline_box

        return outline_box(case)

    def tabletop(self, case: Box) -> Tabletop:
        from casewright.games.black_stories.tabletop import lay_out_box

        return lay_out_box(case)
