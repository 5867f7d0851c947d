"""Conditions as players meet them on paper: by a clue's number or a letter, never by a name."""

from dataclasses import replace

from casewright.games.chicago.addresses import INTRO
from casewright.games.chicago.passage_labels import condition_letters, passage_numbers
from casewright.games.chicago.printed.house_style import wording
from casewright.games.chicago.printed.readings import Condition, PrintedReading, printed_reading
from casewright.games.chicago.resolved import Article, Mission, Passage
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.printing.markup import prose, words
from casewright.proof.causes import still_needed


def alphabet(case: Mission) -> list[str]:
    return list(dict.fromkeys(wording(case.catalogue)["strip_letters"].split()))


class Conditions:
    """Prints one mission's articles and passages with their letters and conditions."""

    def __init__(self, case: Mission) -> None:
        self._t = wording(case.catalogue)
        self._always = {INTRO, *(paper.ref for paper in case.newspapers)}
        self.numbers = passage_numbers(case)
        self.letters = condition_letters(case, alphabet(case))

    def printed(self, reading: Article | Passage) -> PrintedReading:
        passages = reading.passages if isinstance(reading, Article) else ()
        return replace(
            printed_reading(reading),
            letter=self.letters.get(reading.ref),
            conditions=tuple(map(self._condition, passages)),
        )

    def _condition(self, passage: Passage) -> Condition:
        number, otherwise = self.numbers[passage.ref], passage.otherwise
        needed = still_needed(passage.requires, self._always | {passage.address})
        # With this mark, an author's template that leaves the line out is reported.
        at = (*passage.path, "requires")
        if needed is None:
            return Condition(words(self._t["read_passage"].format(number=number), at), None)
        line = self._t["read_passage_if"].format(condition=self._spelt(needed), number=number)
        return Condition(words(line, at), prose(otherwise, otherwise.path) if otherwise else None)

    def _spelt(self, part: Evidence[Ref] | Ref, inner: bool = False) -> str:
        if not isinstance(part, Evidence):
            if part in self.letters:
                return self._t["have_letter"].format(letter=self.letters[part])
            return self._t["have_clue"].format(number=part.key)
        several = len(part.parts) > 1
        joint = f" {self._t['and' if part.needs_all else 'or']} "
        text = joint.join(self._spelt(each, inner or several) for each in part.parts)
        return f"({text})" if inner and several else text
