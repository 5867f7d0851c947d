"""The checks on the numbers and ids of cards and clues."""

from collections.abc import Iterator, Sequence

from casewright.diagnostics import Finding, Fix, Missing, Related, Rule
from casewright.diagnostics.edits import ReplaceText, Set
from casewright.diagnostics.wording import Guesses
from casewright.model.duplicates import duplicates
from casewright.model.names import Place, Ref
from casewright.model.resolved import Numbered
from casewright.model.words import fold


def duplicate_names(noun: str, entries: Sequence[Numbered]) -> Iterator[Finding]:
    numbers = [((*each.path, "number"), each.number) for each in entries]
    what = f"{noun.capitalize()} number {{}}"
    yield from duplicates(what, numbers, "Give one of the two a free number.")
    ids = [((*each.path, "id"), fold(each.id)) for each in entries if each.id]
    yield from duplicates("The id {}", ids, "Give one of the two another. Letter case is ignored.")


class UnknownNames:
    """Words the findings about a number or an id that no entry of one list has."""

    def __init__(self, noun: str, entries: Sequence[Numbered], prefix: str = "") -> None:
        self._noun = noun
        # What stands before the name in evidence.
        self._prefix = prefix
        self._provisional = {str(each.number): each for each in entries if each.provisional}
        self._guesses = Guesses(lambda: (each.id for each in entries if each.id))

    def finding(self, rule: Rule, ref: Ref, place: Place, message: str) -> Finding:
        noun, name = self._noun, ref.key
        key = "number" if name.isdecimal() else "id"
        hint = f"Change the {key}, or add a {noun} with `{key}: {name}`."
        related: tuple[Related, ...] = ()
        if entry := self._provisional.get(name):
            meant = entry.id
            hint = (
                f"{name} is only the provisional number of {meant}, and may change. Write that "
                "id, or first write the numbers down, with Numbers… in the studio or "
                "`casewright number`."
            )
            related = (Related((*entry.path, "id"), f"this {noun} has no `number`"),)
        elif meant := self._guesses.get(name):
            hint = f"Did you mean {meant}?"
        return Finding(
            rule,
            place.path,
            message,
            hint,
            related,
            within=place.within,
            missing=Missing(name, ((f"{noun}s", "*", key),)),
            fixes=(self._fix(place, meant),) if meant else (),
        )

    def _fix(self, place: Place, meant: str) -> Fix:
        if place.name_at:
            return Fix(f"Write {meant}", (ReplaceText(place.path, *place.name_at, meant),))
        return Fix(f"Write {meant}", (Set(place.path, self._prefix + meant),))
