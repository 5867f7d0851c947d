"""Chicago, as the rest of Casewright sees it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from casewright.diagnostics import Finding
from casewright.diagnostics.wording import counted
from casewright.games.chicago import city, mission
from casewright.games.chicago.checks import check_city, check_mission
from casewright.games.chicago.mission import LEVELS
from casewright.games.chicago.resolved import City, Mission
from casewright.games.chicago.resolver import CityResolver, MissionResolver
from casewright.games.game import Game
from casewright.model.resolver import OwnFiles
from casewright.proof.solution import Proof

if TYPE_CHECKING:
    from casewright.bundles.base import Bundle, Bundler
    from casewright.model.outline import Part
    from casewright.model.rewrite import Rewrite
    from casewright.printing.options import PrintOptions
    from casewright.printing.printable import Printable
    from casewright.printing.product.content import Rules
    from casewright.reports.cold_read import ColdReader
    from casewright.reports.model import Report
    from casewright.reports.playtests.study import Study
    from casewright.reports.views import View


class _Renaming:
    """What a mission and a city do alike."""

    def rename(self, case: Mission | City, old: str, new: str) -> Rewrite | None:
        from casewright.games.chicago.renaming import rename

        return rename(case, old, new)

    def own_names(self, case: Mission | City) -> Sequence[str]:
        names = [name for each in case.listings for name in (each.name, *each.aliases)]
        return [*names, *(case.false_leads if isinstance(case, Mission) else ())]


class MissionGame(_Renaming, Game[mission.Mission, Mission]):
    model = mission.Mission
    folder = Path(__file__).parent
    levels = ("intern", "reporter", "journalist")
    setting_kind = "chicago-city"

    def starter_blanks(self, setting: City) -> dict[str, object]:
        from casewright.games.chicago.starters import cast_mission

        return cast_mission(setting)

    def resolve(self, model: mission.Mission, files: OwnFiles) -> Mission:
        return MissionResolver(model, files).mission

    def check(self, case: Mission) -> Iterable[Finding]:
        return check_mission(case)

    def check_edition(self, original: Mission, edition: Mission) -> Iterable[Finding]:
        from casewright.games.chicago.checks.edition import check_edition

        return check_edition(original, edition)

    def prove(self, case: Mission, budget: int) -> Iterable[Finding]:
        from casewright.games.chicago.proofs import prove_mission

        return prove_mission(case, budget)

    def solve(self, case: Mission, budget: int, level: str | None) -> Proof:
        from casewright.games.chicago.proofs import solve_mission

        return solve_mission(case, budget, LEVELS.read(level or "journalist"))

    def bundle_model(self) -> type[Bundle]:
        from casewright.games.chicago.bundle import MissionBundle

        return MissionBundle

    def bundle(self, case: Mission, bundler: Bundler) -> Bundle:
        from casewright.games.chicago.bundle import bundle_mission

        return bundle_mission(case, bundler)

    def printables(self, case: Mission, options: PrintOptions) -> Sequence[Printable]:
        from casewright.games.chicago.printed import print_mission

        return print_mission(case, options)

    def rules(self, case: Mission, options: PrintOptions) -> Rules:
        from casewright.games.chicago.printed.rules import rules_of

        return rules_of(case)

    def report(self, case: Mission, budget: int, seed: int, runs: int) -> Report:
        from casewright.games.chicago.report import report_mission

        return report_mission(case, budget, seed, runs)

    def playtest_study(self, case: Mission) -> Study:
        from casewright.games.chicago.playtests import MissionStudy

        return MissionStudy(case)

    def cold_reader(self, case: Mission, budget: int) -> ColdReader[Any, Any]:
        from casewright.games.chicago.report.cold_read import mission_reader

        return mission_reader(case, budget)

    def views(self, case: Mission) -> Sequence[View]:
        from casewright.games.chicago.views import MissionGraph, directory_table

        return [MissionGraph(case), directory_table(case.city)]

    def outline(self, case: Mission) -> Iterable[Part]:
        from casewright.games.chicago.outline import outline_mission

        return outline_mission(case)

    def length_text(self, length: int) -> str:
        return counted(length, "visit")

    def companions(self, case: Mission) -> Sequence[str]:
        return [case.city.own_file] if case.city.own_file else []


class CityGame(_Renaming, Game[city.CityFile, City]):
    model = city.CityFile
    folder = Path(__file__).parent
    playable = False
    starter_file = "city.yaml"

    def resolve(self, model: city.CityFile, files: OwnFiles) -> City:
        return CityResolver(model, files, (), model.language).city

    def check(self, case: City) -> Iterable[Finding]:
        return check_city(case)

    def bundle_model(self) -> type[Bundle]:
        from casewright.games.chicago.bundle import CityBundle

        return CityBundle

    def bundle(self, case: City, bundler: Bundler) -> Bundle:
        from casewright.games.chicago.bundle import bundle_city

        return bundle_city(case, bundler)

    def printables(self, case: City, options: PrintOptions) -> Sequence[Printable]:
        from casewright.games.chicago.printed import print_city

        return print_city(case, options)

    def report(self, case: City, budget: int, seed: int, runs: int) -> Report:
        from casewright.games.chicago.report import report_city

        return report_city(case, budget, seed, runs)

    def views(self, case: City) -> Sequence[View]:
        from casewright.games.chicago.views import directory_table

        return [directory_table(case)]

    def outline(self, case: City) -> Iterable[Part]:
        from casewright.games.chicago.outline import outline_city

        return outline_city(case)
