"""Writing provisional numbers down, and dealing all numbers anew."""

import random
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from casewright.catalogue.input_words import spellings_pattern
from casewright.diagnostics.lints import DUPLICATE
from casewright.diagnostics.wording import listed
from casewright.edit import Set
from casewright.errors import CaseError, CasewrightError
from casewright.model.ids import noun_spellings, written_ref
from casewright.model.resolved import Case, Numbered
from casewright.model.rewrite import Rewrite, inflected
from casewright.source.files import DISK, Files
from casewright.workflow.compilation import Compilation
from casewright.workflow.renaming.planning import Renaming, plan_rewrites
from casewright.workflow.renaming.sharing import sharing, whole_case


def plan_numbering(file: Path, seed: int | None = None, files: Files = DISK) -> Renaming:
    """Plans a written number for every card or clue. With a seed, they are shuffled too.

    Raises CaseError or another CasewrightError.
    """
    case = whole_case(file, files)
    resolved = case.resolved
    assert resolved is not None
    if not resolved.numbered:
        raise CasewrightError(
            f"{case.candidate.name} has nothing to number. "
            "This command is for the cards of a Crime Story and the clues of a mission."
        )
    numbers = [entry.number for entry in resolved.numbered]
    dealt = dict(zip(numbers, numbers, strict=True))
    if seed is not None:
        dealt |= _shuffled([each for each in numbers if each != resolved.start_number], seed)
    return plan_rewrites([(each, renumbered(each, dealt)) for each in sharing_entries(case)])


def sharing_entries(case: Compilation) -> list[Compilation]:
    """The case, and the others that take their cards or clues from the same file."""
    assert case.resolved is not None
    entries = case.resolved.numbered
    if any(each.rule == DUPLICATE.name for each in case.diagnostics):
        # A name that two entries have cannot be followed.
        raise CaseError(case.diagnostics)
    holder, _ = case.loaded.state.source_map.resolve(entries[0].path)
    return [case, *sharing(case, [holder.file])]


def _shuffled(numbers: Sequence[int], seed: int) -> dict[int, int]:
    chance, new = random.Random(seed), list(numbers)
    while len(numbers) > 1 and new == list(numbers):
        chance.shuffle(new)
    return dict(zip(numbers, new, strict=True))


def renumbered(case: Compilation, dealt: Mapping[int, int]) -> Rewrite:
    """Gives entries the numbers that are dealt to their old ones, and writes those down."""
    resolved = case.resolved
    assert resolved is not None
    rewrite, moved = Rewrite(), []
    for entry in resolved.numbered:
        if (new := dealt.get(entry.number)) is None:
            continue
        if new != entry.number:
            moved.append(entry)
            rewrite.old_numbers[written_ref(entry.noun, new)] = entry.number
        if entry.provisional:
            rewrite.edits.append(Set((*entry.path, "number"), new, after="id"))
        elif new != entry.number:
            rewrite.names[written_ref(entry.noun, entry.number)] = str(new)
        if entry.provisional or new != entry.number:
            rewrite.notes.append(_note(entry, new))
    _check_dangling_references(case, resolved, set(dealt.values()), rewrite)
    if moved:
        rewrite.old_words = _in_prose(moved[0].noun, [each.number for each in moved])
    return rewrite


def _note(entry: Numbered, new: int) -> str:
    if entry.provisional:
        return f"{entry.noun.capitalize()} {entry.id} gets number {new}."
    return f"{entry.noun.capitalize()} {entry.label} becomes {new}."


def _check_dangling_references(
    case: Compilation, resolved: Case, given: Collection[int], rewrite: Rewrite
) -> None:
    """A reference to a number that nothing had would silently come to name something."""
    noun = resolved.numbered[0].noun
    refs = {written_ref(noun, number) for number in given}
    dangling = [(ref, place) for ref, place in resolved.names.undefined() if ref in refs]
    if dangling and not case.playable:
        raise CaseError(case.diagnostics)
    if names := list(dict.fromkeys(ref for ref, _ in dangling)):
        rewrite.notes.append(f"Check the mentions of {listed(names)}, which named nothing before.")


def _in_prose(noun: str, numbers: Sequence[int]) -> re.Pattern[str]:
    """Matches "card 7", "Karte Nr. 7" and "cards 2 and 7"."""
    word = "|".join(inflected(each.lower() for each in noun_spellings(noun)))
    sign = rf"(?:{spellings_pattern('number.abbreviation')}\.?|number|[#№])"
    joint = rf"[,–-]|{spellings_pattern('conjunction.and')}|{spellings_pattern('conjunction.or')}"
    others = rf"(?:[0-9]+\s*(?:(?:{joint})\s*)+){{0,20}}"
    moved = "|".join(map(str, numbers))
    return re.compile(rf"(?<!\w)(?:{word})[\s*]*(?:{sign}\s*)?{others}(?:{moved})(?![0-9])", re.I)
