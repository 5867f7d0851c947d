"""Fixed words, read in any letter case and in all of our languages."""

import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from casewright.catalogue.input_words import spellings, spellings_in
from casewright.catalogue.languages import is_right_to_left, language_tag
from casewright.diagnostics.wording import listed, nearest, quoted
from casewright.model.invalid import Invalid
from casewright.model.schema_forms import in_any_case

# A BCP 47 tag, such as de or pt-BR.
Language = str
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


TRUTH = Vocabulary("a yes or a no", "truth", (True, False))
_LANGUAGE_NAMES = Vocabulary("a language", "language", spellings_in("language"))
LANGUAGE_SCHEMA = {
    "type": "string",
    "anyOf": [
        {"enum": sorted(spellings_in("language"))},
        {"pattern": "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"},
        {"pattern": in_any_case(_LANGUAGE_NAMES.pattern())},
    ],
}


def read_language(typed: object) -> Language:
    """Read a BCP 47 tag, or the name of a language that has a catalogue."""
    word = str(typed).strip(" .“”„‘’‚«»")
    if not (tag := _LANGUAGE_NAMES.get(word) or language_tag(word)):
        names = spellings_in("language").values()
        guess = nearest(word[:80], (name for each in names for name in each))
        hint = f"Did you mean {guess}?" if guess else "Write its tag, such as en, fr or pt-BR."
        raise Invalid(f"{quoted(typed)} is not the tag of a language.", hint)
    if is_right_to_left(tag):
        raise Invalid(
            f"The language {tag} is written from right to left, which Casewright cannot print "
            "correctly yet.",
            "Choose a language that is written from left to right.",
        )
    return tag
