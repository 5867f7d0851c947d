"""Crime Story, as the rest of Casewright sees it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from casewright.diagnostics import Finding
from casewright.games.crime_story import model as authored
from casewright.games.crime_story.checks import check_deck
from casewright.games.crime_story.resolved import CrimeStory
from casewright.games.crime_story.resolver import DeckResolver
from casewright.games.game import Game
from casewright.model.clock import duration_text
from casewright.model.resolver import OwnFiles
from casewright.proof.solution import Proof

if TYPE_CHECKING:
    from casewright.bundles.base import Bundle, Bundler
    from casewright.model.outline import Part
    from casewright.model.tabletop import Tabletop
    from casewright.printing.options import PrintOptions
    from casewright.printing.printable import Printable
    from casewright.printing.product.content import Rules
    from casewright.reports.cold_read import ColdReader
    from casewright.reports.model import Report
    from casewright.reports.playtests.study import Study
    from casewright.reports.views import View


class CrimeStoryGame(Game[authored.CrimeStory, CrimeStory]):
    model = authored.CrimeStory
    folder = Path(__file__).parent

    def resolve(self, model: authored.CrimeStory, files: OwnFiles) -> CrimeStory:
        return DeckResolver(files).deck(model)

    def check(self, case: CrimeStory) -> Iterable[Finding]:
        return check_deck(case)

    def prove(self, case: CrimeStory, budget: int) -> Iterable[Finding]:
        from casewright.games.crime_story.proofs import prove_deck

        return prove_deck(case, budget)

    def solve(self, case: CrimeStory, budget: int, level: str | None) -> Proof:
        from casewright.games.crime_story.proofs import solve_deck

        return solve_deck(case, budget)

    def bundle_model(self) -> type[Bundle]:
        from casewright.games.crime_story.bundle import DeckBundle

        return DeckBundle

    def bundle(self, case: CrimeStory, bundler: Bundler) -> Bundle:
        from casewright.games.crime_story.bundle import bundle_deck

        return bundle_deck(case, bundler)

    def printables(self, case: CrimeStory, options: PrintOptions) -> Sequence[Printable]:
        from casewright.games.crime_story.printed import print_deck

        return print_deck(case, options)

    def rules(self, case: CrimeStory, options: PrintOptions) -> Rules:
        from casewright.games.crime_story.printed.rules import rules_of

        return rules_of(case, options)

    def report(self, case: CrimeStory, budget: int, seed: int, runs: int) -> Report:
        from casewright.games.crime_story.report import report_deck

        return report_deck(case, budget, seed, runs)

    def playtest_study(self, case: CrimeStory) -> Study:
        from casewright.games.crime_story.playtests import DeckStudy

        return DeckStudy(case)

    def cold_reader(self, case: CrimeStory, budget: int) -> ColdReader[Any, Any]:
        from casewright.games.crime_story.report.cold_read import deck_reader

        return deck_reader(case, budget)

    def views(self, case: CrimeStory) -> Sequence[View]:
        from casewright.games.crime_story.views import DeckGraph

        return [DeckGraph(case)]

    def outline(self, case: CrimeStory) -> Iterable[Part]:
        from casewright.games.crime_story.outline import outline_deck

        return outline_deck(case)

    def length_text(self, length: int) -> str:
        return duration_text(length)

    def tabletop(self, case: CrimeStory) -> Tabletop:
        from casewright.games.crime_story.tabletop import lay_out_deck

        return lay_out_deck(case)
