"""Comparing long lists of lines, where difflib alone takes quadratic time."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from difflib import Match, SequenceMatcher


class LineMatcher(SequenceMatcher[str]):
    """Pairs the lines that stand once on each side, as patience diff does, and then the rest."""

    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        super().__init__(None, old, new)
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        blocks: list[Match] = []
        a = b = 0
        for next_a, next_b in [*_anchors(old, new), (len(old), len(new))]:
            found = []
            if a < next_a and b < next_b:
                between = SequenceMatcher(None, old[a:next_a], new[b:next_b]).get_matching_blocks()
                found = [Match(a + each.a, b + each.b, each.size) for each in between[:-1]]
            for block in [*found, Match(next_a, next_b, 1)] if next_a < len(old) else found:
                last = blocks[-1] if blocks else None
                if last and (last.a + last.size, last.b + last.size) == block[:2]:
                    blocks[-1] = last._replace(size=last.size + block.size)
                else:
                    blocks.append(block)
            a, b = next_a + 1, next_b + 1
        return [*blocks, Match(len(old), len(new), 0)]


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """Returns the longest run of unique lines that both have in the same order."""
    in_old, in_new = Counter(old), Counter(new)
    places = {line: index for index, line in enumerate(new) if in_old[line] == in_new[line] == 1}
    pairs = [(index, places[line]) for index, line in enumerate(old) if line in places]
    ends: list[tuple[int, int]] = []
    previous: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in pairs:
        length = bisect_left(ends, pair[1], key=lambda each: each[1])
        previous[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    run, last = [], ends[-1] if ends else None
    while last:
        run.append(last)
        last = previous[last]
    return run[::-1]
