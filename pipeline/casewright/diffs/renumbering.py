"""Following cards and clues across a renumbering, so that each is compared with itself."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property

from casewright.diffs.changes import PartChange, ValueChange
from casewright.diffs.matching import pairs_by_signs, without_links
from casewright.diffs.version import Version
from casewright.errors import CasewrightError
from casewright.model.ids import written_ref
from casewright.model.resolved import Numbered
from casewright.model.words import fold
from casewright.source.files import Overlay
from casewright.workflow.renaming.numbers import renumbered
from casewright.workflow.renaming.planning import plan_rewrites

# A removed card whose number another has taken is set aside under its number plus this.
_ASIDE = 900_000


def _wording(entry: Numbered) -> str:
    return without_links(entry.wording)


# What shows that two entries are one, the surest first.
_SIGNS: tuple[Callable[[Numbered], Hashable], ...] = (
    lambda entry: fold(entry.id or ""),
    lambda entry: _wording(entry) and (entry.number, _wording(entry)),
    _wording,
    lambda entry: entry.title and (entry.number, entry.title),
    lambda entry: entry.title,
    lambda entry: entry.image,
    lambda entry: not entry.provisional and (entry.number,),
)


class Renumbering:
    def __init__(self, old: Version, new: Version) -> None:
        self._old = old
        self._before, self._after = _entries(old), _entries(new)
        pairs = list(pairs_by_signs(self._before, self._after, _SIGNS))
        self._moved = [(was, now) for was, now in pairs if was.number != now.number]
        old_ids = {fold(each.id) for each in self._before if each.id}
        self._renamed = [
            (was, now) for was, now in pairs if was.id and now.id and fold(now.id) not in old_ids
        ]
        self._dealt = {was.number: now.number for was, now in pairs}
        taken = {each.number for each in self._after}
        gone = [each.number for each in self._before if each.number not in self._dealt]
        self._aside = {number + _ASIDE: number for number in gone if number in taken}
        self._dealt |= {number: number for number in gone}
        self._dealt |= {number: spare for spare, number in self._aside.items()}

    @cached_property
    def old(self) -> Version:
        """The old version with the new numbers and ids, or as it is if it cannot be given them."""
        # An edition is renumbered through its original, whose text the edits point into.
        case = self._old.original
        if not (self._moved or self._aside or self._renamed):
            return self._old
        try:
            rewrite = renumbered(case, self._dealt)
            for was, now in self._renamed:
                rewrite.names[written_ref(was.noun, str(was.id))] = str(now.id)
            plan = plan_rewrites([(case, rewrite)]).plan
        except CasewrightError:
            self._moved, self._renamed, self._aside = [], [], {}
            return self._old
        files = Overlay(plan.contents, case.project.files)
        return Version(replace(self._old.case.candidate, files=files), case.budget)

    def completed(self, changes: Sequence[PartChange]) -> list[PartChange]:
        """Adds the changes of number and id to those that were found with `old`."""
        found = [self._with_old_numbers(each) for each in changes]
        places = {(it.noun, it.key): n for n, it in enumerate(found) if it.change == "changed"}
        for name, pairs in (("id", self._renamed), ("number", self._moved)):
            for was, now in pairs:
                key = str(now.number)
                value = ValueChange(name, str(getattr(was, name)), str(getattr(now, name)))
                index = places.setdefault((now.noun, key), len(found))
                if index == len(found):
                    found.append(PartChange(now.noun, key, "changed", name == "id", (), (key,)))
                found[index] = replace(found[index], values=(value, *found[index].values))
                if name == "number":
                    found[index] = replace(found[index], key_change=value)
        return found

    def _with_old_numbers(self, change: PartChange) -> PartChange:
        def restored(text: str, form: str = "old {}") -> str:
            for spare, number in self._aside.items():
                text = text.replace(str(spare), form.format(number))
            return text

        values = (
            replace(each, key=restored(each.key), before=each.before and restored(each.before))
            for each in change.values
        )
        return replace(change, key=restored(change.key, "{}"), values=tuple(values))


def _entries(version: Version) -> Sequence[Numbered]:
    case = version.case.resolved
    entries = case.numbered if case and version.case.loaded.sound else ()
    return entries if len({each.number for each in entries}) == len(entries) else ()
