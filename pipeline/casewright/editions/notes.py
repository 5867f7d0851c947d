"""The note that tells a translator where a text prints, what room it has, and if it spoils."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from casewright.diagnostics import KeyPath
from casewright.editions.translated import prose_in
from casewright.editions.units import Unit
from casewright.games.registry import game_for
from casewright.loading import Loaded
from casewright.model.outline import Part
from casewright.model.prose import NUMBERED_KINDS, ParsedProse
from casewright.model.scalars import InProject
from casewright.model.walk import marked_texts


class Notes:
    def __init__(self, loaded: Loaded, units: Sequence[Unit], language: str) -> None:
        assert loaded.model is not None and loaded.case is not None
        self._language = language
        self._parts = {part.path: part for part in game_for(loaded.model.kind).outline(loaded.case)}
        self._prose = {each.path: each for each in prose_in(loaded.case)}
        self._names = {
            place.path: place.role
            for ref, places in loaded.case.names.definitions.items()
            if ref.kind == "name"
            for place in places
        }
        self._pictures = {
            path[:-1]: PurePosixPath(picture)
            for path, picture, mark in marked_texts(loaded.model, InProject)
            if mark.image
        }
        self._lengths: Counter[KeyPath] = Counter()
        for unit in units:
            if unit.paths and (part := self._part(unit.paths[0])):
                self._lengths[part.path] += len(self._printed(unit))

    def _part(self, path: KeyPath) -> Part | None:
        above = (self._parts.get(path[:length]) for length in range(len(path), -1, -1))
        return next(filter(None, above), None)

    def _printed(self, unit: Unit) -> str:
        prose = self._prose.get(unit.paths[0])
        return prose.plain if prose else unit.source[0]

    def names_linked(self, unit: Unit) -> set[str]:
        prose = self._prose.get(unit.paths[0]) if unit.paths else None
        return {link.typed for link in prose.links if link.target.name} if prose else set()

    def on(self, unit: Unit) -> str:
        if unit.label:
            return f"A label of Casewright's own. {unit.about}\nNo spoiler. Keep it about as short."
        return "\n".join(self._lines(unit))

    def _lines(self, unit: Unit) -> Iterator[str]:
        path = unit.paths[0]
        part, prose = self._part(path), self._prose.get(path)
        where = part.name if part and len(unit.paths) == 1 else "directory"
        yield f"Prints in: {where}. {unit.about}"
        yield f"Room: {self._room(unit, part, prose)}"
        yield "Spoiler: players must not see it early." if part and part.spoiler else "No spoiler."
        if role := self._names.get(path):
            lead = "no entry of the directory" if role == "false-lead" else "this entry alone"
            yield f"Players look this name up. It must lead to {lead}."
        if prose and prose.links:
            yield "Keep each link's target. To word it yourself, write [[target|your words]]."
            if any(e.target.ref and e.target.ref.kind in NUMBERED_KINDS for e in prose.links):
                yield "Numbers may change. In your words for a card or a clue, write {number}."
        if picture := self._pictures.get(path[:-1]):
            own = f"{picture.stem}.{self._language}{picture.suffix}"
            yield f"If the picture {picture} holds text, put {own} beside it."

    def _room(self, unit: Unit, part: Part | None, prose: ParsedProse | None) -> str:
        length = len(self._printed(unit))
        if prose is None:
            return f"a line. The original has {length:,} characters."
        if part and part.cards:
            return (
                f"a card. In the original, its texts have {self._lengths[part.path]:,} characters, "
                f"{length:,} of them here. Longer text prints smaller."
            )
        return f"part of a page. The original has {length:,} characters."
