"""One version of a case, old or new, with all that is compared."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from casewright.diagnostics import Diagnostic, Rule
from casewright.diffs.changes import Solvability
from casewright.editions.files import is_picture
from casewright.loading.assets import Assets
from casewright.model.outline import Part
from casewright.model.prose import ParsedProse
from casewright.model.walk import texts_in
from casewright.printing.printable import Deck, Printable
from casewright.printing.printed import Printed
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import Candidate
from casewright.workflow.task import Resources


@dataclass(frozen=True)
class PrintedVersion:
    printed: Printed
    # The digest of each card, by its file's name and its id.
    cards: dict[tuple[str, str], str]


class Version:
    def __init__(self, candidate: Candidate, budget: int | None) -> None:
        self.original = Compilation(replace(candidate, language=None), budget=budget)
        language = candidate.language
        self.case = self.original.edition(language) if language else self.original
        self.file = candidate.file
        self.name = candidate.name
        self.kind = self.case.loaded.kind
        self._options = self.case.print_options()
        # An edition reads its translations and pictures when it is first asked for.
        self._resolved = self.case.resolved
        # Reading them also notes the files that only printing would ask for.
        self._assets = Assets(self.case.loaded).files

    def edition(self, language: str) -> "Version | None":
        if language not in self.case.languages:
            return None
        return Version(replace(self.case.candidate, language=language), self.case.budget)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """An edition's leave out the original's, which are reported there."""
        language = self.case.candidate.language
        return (
            self.original.edition(language).own_diagnostics if language else self.case.diagnostics
        )

    @property
    def files(self) -> list[Path]:
        return self.case.used_files

    @property
    def parts(self) -> list[Part] | None:
        """The parts to compare, or None if some of the case could not be read."""
        return self.case.parts if self.case.loaded.sound else None

    @property
    def parts_as_printed(self) -> list[Part]:
        """The parts without ids, and with the numbers that their links print."""
        texts = texts_in(self.case.resolved)
        plain = {
            str(text): text.plain
            for _, text in texts
            if isinstance(text, ParsedProse) and text.links
        }
        return [
            replace(part, values={k: plain.get(v, v) for k, v in part.values.items() if k != "id"})
            for part in self.parts or ()
        ]

    @property
    def companions(self) -> list[str]:
        case = self.case
        return list(case.companions) if case.loaded.sound else []

    def prove(self) -> Solvability:
        case = self.case
        if not case.playable:
            return Solvability(playable=False)
        case.prove()
        proof = case.solve()
        if proof is None:
            return Solvability(playable=True)
        text = "" if proof.length is None else case.game.length_text(proof.length)
        return Solvability(True, proof.verdict, proof.length, proof.optimal, text)

    def parts_with(self, *rules: Rule) -> list[str]:
        """Names the parts for which the proof reports these rules, even if they are ignored."""
        paths = {finding.path for finding in self.case.prove() if finding.rule in rules}
        return [part.name for part in self.parts or () if part.path in paths]

    @cached_property
    def pdfs(self) -> dict[str, list[Printable]]:
        """Groups the printables by the name of their PDF."""
        pdfs: dict[str, list[Printable]] = {}
        for printable in self.case.printables(self._options):
            pdfs.setdefault(printable.name, []).append(printable)
        return pdfs

    def looks_like(self, other: "Version") -> bool:
        """Whether equal printables of the two are sure to give equal pages."""
        return self._look() == other._look()

    def _look(self) -> object:
        case, project = self._resolved, self.case.project
        # An edition's own pictures may change, though their paths stay.
        found = (name for names in project.searched.values() for name in names)
        pictures = {name: project.used.get(name) for name in found if is_picture(name)}
        if case is None:
            return None
        # Equal texts print differently if an id in them stands for another number.
        numbers = {each.id: each.number for each in case.numbered if each.id}
        return case.catalogue, case.design, self._options, self._assets, pictures, numbers

    def print(self, without: Container[str], resources: Resources) -> PrintedVersion:
        """Lays its PDFs out as `build` would. Raises PdfEngineMissing."""
        self.case.resources = resources
        chosen = [each for name, own in self.pdfs.items() if name not in without for each in own]
        printed = self.case.render(chosen, self._options, check_only=True)
        decks = [each for each in chosen if isinstance(each, Deck)]
        cards = {
            (deck.name, card.id): printed.parts[deck.name][card.id]
            for deck in decks
            for card in deck.cards
        }
        return PrintedVersion(printed, cards)
