"""Renaming a card or a clue, or a name that the case's game knows, such as an address."""

from pathlib import Path

from casewright.diagnostics.wording import nearest, quoted
from casewright.edit import Set
from casewright.errors import CasewrightError
from casewright.model.ids import Name, noun_spellings, read_id, read_name, written_ref
from casewright.model.invalid import Invalid
from casewright.model.resolved import Case, Numbered
from casewright.model.rewrite import Renames, Rewrite, words_pattern
from casewright.model.scalars import read_text
from casewright.model.words import fold
from casewright.source.files import DISK, Files
from casewright.workflow.compilation import Compilation
from casewright.workflow.renaming.numbers import renumbered, sharing_entries
from casewright.workflow.renaming.planning import Renaming, plan_rewrites
from casewright.workflow.renaming.sharing import sharing, source_files, whole_case


def plan_rename(file: Path, old: str, new: str, files: Files = DISK) -> Renaming:
    """Plans the renaming in this case and in all that share its city or its lists.

    Raises CaseError or another CasewrightError.
    """
    case = whole_case(file, files)
    resolved = case.resolved
    assert resolved is not None
    try:
        old, new = (" ".join(read_text(each).split()) for each in (old, new))
        own = _by_its_game(case, old, new)
        if own is None and (entry := _entry_named(resolved, old)):
            return _rename_entry(case, entry, read_name(_without_noun(entry.noun, new)))
    except Invalid as invalid:
        raise CasewrightError(f"{invalid.message} {invalid.hint}") from None
    others = sharing(case, source_files(case)) if own is None or own.is_shared else []
    asked = [(case, own), *((it, _by_its_game(it, old, new)) for it in others)]
    rewrites = [(each, rewrite) for each, rewrite in asked if rewrite]
    if not any(rewrite.names for _, rewrite in rewrites):
        raise CasewrightError(_unknown(case, resolved, old))
    return plan_rewrites(rewrites)


def _by_its_game(case: Compilation, old: str, new: str) -> Rewrite | None:
    return case.game.rename(case.resolved, old, new) if isinstance(case.game, Renames) else None


def _without_noun(noun: str, typed: str) -> str:
    word, _, rest = typed.partition(" ")
    return rest if rest and fold(word) in map(fold, noun_spellings(noun)) else typed


def _entry_named(case: Case, typed: str) -> Numbered | None:
    if not case.numbered:
        return None
    name = fold(_without_noun(case.numbered[0].noun, typed))
    known = (each for each in case.numbered if name in (str(each.number), fold(each.id or "")))
    return next(known, None)


def _rename_entry(case: Compilation, entry: Numbered, new: Name) -> Renaming:
    assert case.resolved is not None
    holder = _entry_named(case.resolved, str(new))
    # A provisional number gives way to a written one.
    if holder and holder is not entry and not (holder.provisional and isinstance(new, int)):
        key = "number" if isinstance(new, int) else "id"
        raise CasewrightError(f"{holder.noun.capitalize()} {holder.label} has that {key} already.")
    cases = sharing_entries(case)
    if isinstance(new, int):
        return plan_rewrites([(each, renumbered(each, {entry.number: new})) for each in cases])
    return plan_rewrites([(each, _with_id(each, entry, read_id(new))) for each in cases])


def _with_id(case: Compilation, entry: Numbered, new: str) -> Rewrite:
    assert case.resolved is not None
    noun = entry.noun.capitalize()
    if entry.id is None:
        number = written_ref(entry.noun, entry.number)
        return Rewrite(
            {number: new},
            kept=set(case.resolved.names.definitions[number]),
            edits=[Set((*entry.path, "id"), new, after="number")],
            notes=[f"{noun} {entry.label} gets the id {new}, and is referred to by it."],
        )
    notes = [f"{noun} {entry.label} gets the id {new}."]
    if entry.provisional:
        notes.append("Provisional numbers follow from the ids, so some may change.")
    names = {written_ref(entry.noun, entry.id): new}
    return Rewrite(names, old_words=words_pattern(entry.id, new), notes=notes)


def _unknown(case: Compilation, resolved: Case, old: str) -> str:
    known = [each.id for each in resolved.numbered if each.id]
    known += case.game.own_names(resolved) if isinstance(case.game, Renames) else ()
    fuller = (name for name in known if old.casefold() in name.casefold().split())
    guess = nearest(old, known) or next(fuller, None)
    hint = "It renames the id or number of a card or clue, a directory name or an address."
    hint = f"Did you mean {quoted(guess)}?" if guess and guess != old else hint
    return f"{case.candidate.name} has nothing called {quoted(old)}. {hint}"
