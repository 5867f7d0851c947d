"""Finding cards of one case that players could not tell apart."""

import re
from collections import Counter
from collections.abc import Iterator

from casewright.diagnostics import Finding, Related
from casewright.games.black_stories.lints import SIMILAR_CARDS
from casewright.games.black_stories.model import LETTERS
from casewright.games.black_stories.resolved import Box
from casewright.model.words import fold

# The share of all words in two texts that both have, from which they count as alike.
_ALIKE = 0.75


def similar_cards(box: Box) -> Iterator[Finding]:
    reported = set()
    for key in ("evidence", *LETTERS):
        texts = [frozenset(re.findall(r"\w+", fold(getattr(card, key)))) for card in box.cards]
        for first, second in _alike(texts):
            one, other = box.cards[first], box.cards[second]
            shared = [symbol for symbol in other.symbols if symbol in one.symbols]
            if not shared or second in reported:
                continue
            reported.add(second)
            what = "evidence" if key == "evidence" else f"line {key}"
            yield Finding(
                SIMILAR_CARDS,
                ("cards", second, key),
                f"Cards {one.number} and {other.number} both bear the {shared[0]} and have "
                f"nearly the same {what}, so players cannot tell whose evidence is whose.",
                "Give one of them a detail of its own.",
                (Related(("cards", first, key), f"on card {one.number}"),),
                relies_on=(("cards", first, key),),
            )


def _alike(texts: list[frozenset[str]]) -> Iterator[tuple[int, int]]:
    frequency = Counter(word for words in texts for word in words)
    seen: dict[str, list[int]] = {}
    for index, words in enumerate(texts):
        # Two alike texts always share one of their rarest words, so only those are looked up.
        rarest = sorted(words, key=lambda word: (frequency[word], word))
        rarest = rarest[: int(len(words) * (1 - _ALIKE)) + 1]
        for earlier in sorted({other for word in rarest for other in seen.get(word, ())}):
            if len(words & texts[earlier]) >= _ALIKE * len(words | texts[earlier]):
                yield earlier, index
        for word in rarest:
            seen.setdefault(word, []).append(index)
