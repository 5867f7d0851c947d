"""Fixed words, read in any letter case and in all of our languages."""

import unicodedata
from collections.abc import Iterable
from typing import Generic, Literal, TypeVar, get_args

from casewright.catalogue.input_words import spellings
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.model.invalid import Invalid
from casewright.model.schema_forms import in_any_case

Language = Literal["en", "de", "ru"]
Meaning = TypeVar("Meaning")

_ALIKE = str.maketrans("ё’‘ʼ‐", "е'''-", "\xad\u200b\u2060\ufeff")


def fold(text: str) -> str:
    """The form in which two spellings of one name or word are equal."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).casefold().translate(_ALIKE)
    return " ".join(text.lower().split())


class Vocabulary(Generic[Meaning]):
    """A closed set of meanings, spelt as the catalogues' entries `input.GROUP.MEANING` say."""

    def __init__(self, what: str, group: str, meanings: Iterable[Meaning]) -> None:
        spelt = {each: spellings(f"{group}.{str(each).lower()}") for each in meanings}
        self._what = what
        self._usual = [words[0] for words in spelt.values()]
        self._meanings = {word: meaning for meaning, words in spelt.items() for word in words}
        self._folded = {fold(word): meaning for word, meaning in self._meanings.items()}

    def pattern(self) -> str:
        """A regular expression for all of its spellings."""
        words = dict.fromkeys([*(word.lower() for word in self._meanings), *self._folded])
        return "|".join(word.replace(".", r"\.") for word in words)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, object]:
        """As an annotation, it lets a schema take its words, while editors offer the English."""
        pattern = in_any_case(self.pattern())
        return {"type": "string", "anyOf": [{"enum": self._usual}, {"pattern": pattern}]}

    def get(self, typed: str) -> Meaning | None:
        return self._folded.get(fold(typed))

    def read(self, typed: object) -> Meaning:
        choices = f"Write {listed(self._usual, 'or')}."
        if not isinstance(typed, str | int):
            raise Invalid(f"This should be a single word: {self._what}.", choices)
        meaning = self.get(str(typed).strip(" .“”„‘’‚«»"))
        if meaning is None:
            guess = nearest(str(typed)[:80], self._meanings)
            hint = f"Did you mean {guess}?" if guess else choices
            raise Invalid(f"{quoted(typed)} is not {self._what}.", hint)
        return meaning


LANGUAGES: Vocabulary[Language] = Vocabulary(
    "a language that Casewright prints", "language", get_args(Language)
)
TRUTH = Vocabulary("a yes or a no", "truth", (True, False))
