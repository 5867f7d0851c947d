"""What the games share about a question's hints."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from casewright.diagnostics import KeyPath
from casewright.model.outline import Part, values_of
from casewright.model.prose import ParsedProse


class HintedQuestion(Protocol):
    @property
    def path(self) -> KeyPath: ...

    @property
    def ask(self) -> ParsedProse: ...

    @property
    def hints(self) -> tuple[ParsedProse, ...]: ...


def hint_cards(number: int, question: HintedQuestion) -> tuple[str, ...]:
    """Returns the ids of the cards that the hints of this question print on.

    The dot keeps them apart from any id that an author can choose.
    """
    return tuple(f"hint-{number}.{step}" for step in range(1, len(question.hints) + 1))


def question_parts(
    questions: Sequence[HintedQuestion], cards: tuple[str, ...] = ()
) -> Iterator[Part]:
    """Outlines the questions, which print on `cards`, and each of their hints."""
    for number, question in enumerate(questions, 1):
        own = hint_cards(number, question)
        values = values_of(question, ("hints",))
        yield Part("question", str(number), question.path, values, cards=cards + own)
        for card, hint in zip(own, question.hints, strict=True):
            yield Part("hint", card.removeprefix("hint-"), hint.path, {"text": hint}, cards=(card,))
