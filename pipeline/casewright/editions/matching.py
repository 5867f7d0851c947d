"""Finding each text's translation, though the original was renumbered, reordered or reworded.

Keys alone would mislead after cards swap their numbers, and texts alone where two are equal. So
the texts that stand only once show where each entry has moved, and the keys decide the rest.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import TypeVar

from casewright.editions.links import changed_targets, own_words, relink, without_targets
from casewright.editions.records import Record
from casewright.editions.units import LABEL, Unit
from casewright.model.prose import links_in
from casewright.model.words import fold

Item = TypeVar("Item", Unit, Record)

# The share of its words that a reworded text must keep to be known under another key.
_ALIKE = 0.6
_MOST_COMPARISONS = 50_000


def match(
    units: Sequence[Unit], records: Sequence[Record], names: Container[str]
) -> tuple[dict[str, Record], list[Record]]:
    """Return the units' records by key, brought up to date, and the records that are left over.

    `names` holds the folded names that the case defines.
    """
    matcher = _Matcher(units, records)
    found = {
        unit.key: _updated(record, unit, names, matcher.moved_words)
        for unit, record in matcher.pairs
    }
    return found, list(matcher.records.values())


class _Matcher:
    def __init__(self, units: Sequence[Unit], records: Sequence[Record]) -> None:
        self.units = {unit.key: unit for unit in units}
        # Of two records that fit, the one in use and with a translation wins.
        ranked = sorted(records, key=lambda each: (each.retired, not any(each.forms)))
        self.records = dict(enumerate(ranked))
        self.pairs: list[tuple[Unit, Record]] = []
        self._moves = _moves(units, [each for each in records if not each.retired])
        # The numbers, ids and addresses that an entry has left.
        self.moved_words = {old[-1] for old, new in self._moves.items() if old[-1] != new[-1]}
        self._pair_by(lambda each: (self._key(each), each.source))
        self._pair_by(lambda each: (self._key(each), _wording(each)))
        # A lead's key holds the number of its card, which may be new too.
        self._pair_by(lambda each: (*self._key(each).split(".")[:2], _field(each), _wording(each)))
        self._pair_by(lambda each: (_field(each), each.source))
        self._pair_by(lambda each: (_field(each), _wording(each)))
        self._pair_by(lambda each: (each.key.startswith(LABEL), each.source))
        self._pair_similar()
        self._pair_by(self._key, retired=False)

    def _key(self, item: Unit | Record) -> str:
        """Return the key that a record's place has in today's case."""
        words = tuple(item.key.split("."))
        for length in range(len(words) - 1, 0, -1) if isinstance(item, Record) else ():
            if new := self._moves.get(words[:length]):
                return ".".join((*new, *words[length:]))
        return item.key

    def _pair(self, key: str, index: int) -> None:
        self.pairs.append((self.units.pop(key), self.records.pop(index)))

    def _pair_by(self, sign: Callable[[Unit | Record], Hashable], retired: bool = True) -> None:
        waiting: dict[Hashable, list[int]] = defaultdict(list)
        for index, record in reversed(self.records.items()) if self.units else ():
            if retired or not record.retired:
                waiting[sign(record)].append(index)
        for key, unit in list(self.units.items()) if waiting else ():
            if indexes := waiting.get(sign(unit)):
                self._pair(key, indexes.pop())

    def _pair_similar(self) -> None:
        left = [(n, e) for n, e in self.records.items() if any(e.forms) and not e.retired]
        if len(left) * len(self.units) > _MOST_COMPARISONS:
            return
        scored = []
        for index, record in left:
            words = SequenceMatcher(b=record.source[0].split(), autojunk=False)
            for key, unit in self.units.items():
                if unit.label or _field(unit) != _field(record):
                    continue
                words.set_seq1(unit.source[0].split())
                if words.quick_ratio() >= _ALIKE and (score := words.ratio()) >= _ALIKE:
                    scored.append((self._key(record) != key, -score, key, index))
        for *_, key, index in sorted(scored):
            if key in self.units and index in self.records:
                self._pair(key, index)


def _field(item: Unit | Record) -> tuple[str, str]:
    words = item.key.split(".")
    return words[0], words[-1].strip("0123456789")


def _wording(item: Unit | Record) -> tuple[str, ...]:
    """Return the text without what a renaming, or an editor that trims lines, would change."""
    return tuple(re.sub(r" +\n", "\n", without_targets(each)) for each in item.source)


def _single(items: Sequence[Item]) -> dict[Hashable, tuple[str, ...]]:
    """Give the key of each text that stands only once."""
    signs = [(_field(each), _wording(each)) for each in items]
    counts = Counter(signs)
    pairs = zip(signs, items, strict=True)
    return {sign: tuple(each.key.split(".")) for sign, each in pairs if counts[sign] == 1}


def _moves(
    units: Sequence[Unit], records: Sequence[Record]
) -> dict[tuple[str, ...], tuple[str, ...]]:
    """Give the new start of each old start of a key, by the vote of the texts under it."""
    now = _single(units)
    votes: dict[tuple[str, ...], Counter[tuple[str, ...]]] = defaultdict(Counter)
    for sign, old in _single(records).items():
        if (new := now.get(sign)) and len(new) == len(old):
            for length in range(1, len(old)):
                # An entry's own text counts for more than one of its leads, which may move alone.
                votes[old[:length]][new[:length]] += 10 if length == len(old) - 1 else 1
    return {old: counts.most_common(1)[0][0] for old, counts in votes.items()}


def _updated(record: Record, unit: Unit, names: Container[str], moved: Container[str]) -> Record:
    new = replace(record, key=unit.key, source=unit.source, retired=False)
    if not any(record.forms):
        return replace(new, stale=False, previous=None)
    if record.source == unit.source:
        return new if record.stale else replace(new, previous=None)
    old, now = record.source[0], unit.source[0]
    if record.stale and record.previous == now:
        return replace(new, stale=False, previous=None)
    if _wording(record) == _wording(unit):
        targets = changed_targets(old, now)
        new = replace(new, forms=tuple(relink(form, targets) for form in record.forms))
        if all(_is_renamed(was, targets[was], record, names, moved) for was in targets):
            return new
    return replace(new, stale=True, previous=record.previous if record.stale else old)


def _is_renamed(
    old: str, new: str, record: Record, names: Container[str], moved: Container[str]
) -> bool:
    """Tell whether a link has only a new name for its target, so that its words still hold."""

    def has_words(text: str) -> bool:
        return any(own_words(text, each) for each in links_in(text) if fold(each.typed) == old)

    # The translator's words may spell out the old name or number.
    if has_words(record.forms[0]) and not has_words(record.source[0]):
        return False
    if fold(new) in names:
        return old not in names or old == fold(new)
    return old.rpartition(" ")[2] in moved
