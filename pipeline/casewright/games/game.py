"""What a game provides to the rest of Casewright.

Implementations import their solver, printing and report code inside the method that needs it,
so that `check` starts quickly and runs without a PDF engine.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from casewright.diagnostics import Finding
from casewright.model.base import CaseModel
from casewright.model.resolved import Case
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

Model = TypeVar("Model", bound=CaseModel)
Resolved = TypeVar("Resolved", bound=Case)


class Game(ABC, Generic[Model, Resolved]):
    model: type[Model]
    # The game's package folder, which holds its starters, player, templates and rule pages.
    folder: Path
    levels: Sequence[str] = ()
    playable = True
    # What `new` calls a case's file, and the kind of case that it is set in, if any.
    starter_file = "case.yaml"
    setting_kind: str | None = None

    @property
    def tokens_folder(self) -> Path:
        """Where its tokens.toml lies, if it has colours or fonts of its own."""
        return self.folder / "printed" / "templates"

    def starter_blanks(self, setting: Any) -> dict[str, object]:
        """What the starters in `starters/` take from the case that they are set in."""
        return {}

    @abstractmethod
    def resolve(self, model: Model, files: OwnFiles) -> Resolved:
        """The frozen case that all other methods take. It must not fail on a faulty model."""

    @abstractmethod
    def check(self, case: Resolved) -> Iterable[Finding]:
        """Faults that show without playing. The case may hold stand-ins for unreadable values."""

    def check_edition(self, original: Resolved, edition: Resolved) -> Iterable[Finding]:
        """Faults that a translator's words bring into the game, beyond links that differ."""
        return ()

    def prove(self, case: Resolved, budget: int) -> Iterable[Finding]:
        """Faults that only play shows. The case was read in full, and `check` found no error."""
        return ()

    @property
    def has_routes(self) -> bool:
        """Whether the game has a `solve` of its own."""
        return type(self).solve is not Game.solve

    def solve(self, case: Resolved, budget: int, level: str | None) -> Proof | None:
        """The verdict and a shortest route, or None for a kind that has nothing to solve."""
        return None

    @abstractmethod
    def bundle_model(self) -> type[Bundle]: ...

    @abstractmethod
    def bundle(self, case: Resolved, bundler: Bundler) -> Bundle: ...

    @abstractmethod
    def printables(self, case: Resolved, options: PrintOptions) -> Sequence[Printable]:
        """One for each PDF."""

    def rules(self, case: Resolved, options: PrintOptions) -> Rules | None:
        """The rules for customers, which a print shop's pictures include."""
        return None

    @abstractmethod
    def report(self, case: Resolved, budget: int, seed: int, runs: int) -> Report: ...

    def cold_reader(self, case: Resolved, budget: int) -> ColdReader[Any, Any] | None:
        """None for a game whose texts are not reached by routes."""
        return None

    @abstractmethod
    def outline(self, case: Resolved) -> Iterable[Part]:
        """All that `diff` compares."""

    def playtest_study(self, case: Resolved) -> Study:
        """Makes sense of saved games. Any game's report shows their times and feedback."""
        from casewright.reports.playtests.study import Study

        return Study()

    def length_text(self, length: int) -> str:
        """The length of a route, for people."""
        return str(length)

    def companions(self, case: Resolved) -> Sequence[str]:
        """The files, from the project's folder, of other cases whose PDFs its players need."""
        return ()

    def views(self, case: Resolved) -> Sequence[View]:
        """Further tabs for the studio. The case may be a draft with errors and stand-ins."""
        return ()

    def tabletop(self, case: Resolved) -> Tabletop | None:
        """None for a game that is not played with a deck of cards."""
        return None
