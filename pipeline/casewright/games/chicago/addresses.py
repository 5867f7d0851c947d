"""Addresses, and the names of the other things that a mission's players read."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from casewright.catalogue.input_words import spellings_pattern
from casewright.diagnostics.wording import quoted
from casewright.model.evidence import Evidence, EvidenceOf
from casewright.model.ids import is_id
from casewright.model.invalid import Invalid, InvalidPrefix
from casewright.model.names import Ref, RefersTo
from casewright.model.scalars import StandIn, bare
from casewright.model.schema_forms import in_any_case
from casewright.model.words import Vocabulary, fold

INTRO = Ref("intro")

_MOST_LETTERS = 3
_ADDRESS = re.compile(rf"([^\W\d_]{{1,{_MOST_LETTERS}}})[\s‐‑–-]*([0-9]{{1,9}})")
_HANDOUT = re.compile(
    rf"([^\W\d_]+) ?(?:{spellings_pattern('number.abbreviation')}\.?|#)? ?([0-9]{{1,9}})"
)
_HANDOUTS: Vocabulary[Literal["clue", "newspaper"]] = Vocabulary(
    "a clue or a newspaper", "handout", ("clue", "newspaper")
)
_INTRO = Vocabulary("the intro", "reading", [INTRO])
_PASSAGE = Vocabulary("a passage", "reading", ["passage"])
_PASSAGE_ID = re.compile(r"[^\W_][\w-]*")
_CYRILLIC, _LATIN = "АВЕКМНОРСТХУ", "ABEKMHOPCTXY"
_AS_LATIN = str.maketrans(_CYRILLIC, _LATIN)


class Address(Ref):
    """A district's letters and a house number, such as W26 or NW12."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        return "address"

    @property
    def letter(self) -> str:
        return self.rstrip("0123456789")

    @property
    def number(self) -> int:
        return int(self[len(self.letter) :])

    @property
    def in_order(self) -> tuple[str, int]:
        """A key that sorts addresses by district, and then by house."""
        return self.letter, self.number


def as_address(typed: str) -> Address | None:
    """The tidy form of an address, or None if this is none."""
    match = _ADDRESS.fullmatch(unicodedata.normalize("NFKC", typed).strip().upper())
    return Address(f"{match[1]}{int(match[2])}") if match else None


def as_handout(typed: str) -> Ref | None:
    """The tidy form of `clue 1` or `newspaper 2`, or None if this is neither."""
    match = _HANDOUT.fullmatch(fold(typed))
    word = _HANDOUTS.get(match[1]) if match else None
    return Ref.to(word, int(match[2])) if match and word else None


def as_clue_id(typed: str) -> Ref | None:
    """The tidy form of `clue stub`, or None if this names no clue by an id."""
    word, _, name = fold(typed).partition(" ")
    return Ref.to("clue", name) if _HANDOUTS.get(word) == "clue" and is_id(name) else None


def as_passage(typed: str) -> Ref | None:
    """The tidy form of `passage translation`, or None if this names no passage."""
    word, _, name = " ".join(unicodedata.normalize("NFC", typed).split()).partition(" ")
    return Ref.to("passage", name) if _PASSAGE.get(word) and _PASSAGE_ID.fullmatch(name) else None


def in_districts(address: Address, letters: Collection[str]) -> Address:
    """Mends an address whose letters only look like those of a district."""
    typed = address.letter
    if typed in letters:
        return address
    looks = typed.translate(_AS_LATIN)
    twin = next((each for each in letters if each.translate(_AS_LATIN) == looks), None)
    return Address(f"{twin}{address.number}") if twin else address


def address_in(typed: str, letters: Collection[str]) -> Address | None:
    """The address that a text stands for in a city with these districts. It need not exist."""
    address = as_address(typed)
    return address and in_districts(address, letters)


def _read_address(typed: object) -> str:
    address = as_address(bare(typed)) if isinstance(typed, str) else None
    if address is None:
        raise Invalid(
            f"{quoted(typed) if isinstance(typed, str | int) else 'This'} is not an address.",
            "Write a district's letter and a house number, such as W26.",
        )
    return address


def _read_source(typed: object) -> Ref:
    text = bare(typed or "")
    source = _INTRO.get(text) or as_passage(text) or as_handout(text) or as_address(text)
    source = source or as_clue_id(text)
    if source is None:
        hint = (
            "For a person or a place, write the article's address, such as W26. "
            "Or write clue 1, newspaper 1, intro, or passage and its id."
        )
        if is_id(text) or text.isdecimal():
            other = "newspaper" if text.isdecimal() else "passage"
            hint = f"Say what it is: clue {text} or {other} {text}. An article goes by its address."
        raise Invalid(f"{quoted(text)} is not something that players read.", hint)
    return source


def _read_passage_id(typed: object) -> str:
    name = unicodedata.normalize("NFC", bare(typed))
    if not _PASSAGE_ID.fullmatch(name):
        raise Invalid(
            f"{quoted(typed)} cannot be the id of a passage.",
            "Write one word of letters, digits, - and _, such as second-letter.",
        )
    return name


def _read_letter(typed: object) -> str:
    letter = bare(typed).upper()
    if len(letter) > _MOST_LETTERS or not letter.isalpha():
        raise InvalidPrefix(
            f"{quoted(typed)} is not one to three letters.", "Write it like W or NW."
        )
    return letter


_LETTER_PATTERN = f"[A-Za-zÄÖÜäöüА-Яа-яЁё]{{1,{_MOST_LETTERS}}}"
_ADDRESS_PATTERN = f"{_LETTER_PATTERN}[ -]?[0-9]+"
_HANDOUT_PATTERN = f"({_HANDOUTS.pattern()})( ?[0-9]+| [^ ]+)"
_PASSAGE_PATTERN = f"({_PASSAGE.pattern()}) +[^ ]+"
_SOURCE_PATTERN = in_any_case(
    f"{_ADDRESS_PATTERN}|{_HANDOUT_PATTERN}|{_PASSAGE_PATTERN}|{_INTRO.pattern()}"
)
_READINGS = RefersTo("intro", "address", "passage", "clue", "newspaper")

DistrictLetter = Annotated[
    str,
    BeforeValidator(_read_letter),
    StandIn("Ω"),
    WithJsonSchema({"type": "string", "pattern": f"^{_LETTER_PATTERN}$"}),
]
AddressText = Annotated[
    str,
    BeforeValidator(_read_address),
    StandIn("Ω1"),
    RefersTo("address", "listed-address"),
    WithJsonSchema({"type": "string", "pattern": f"^{_ADDRESS_PATTERN}$"}),
]
PassageId = Annotated[
    str,
    BeforeValidator(_read_passage_id),
    StandIn("Ω"),
    WithJsonSchema({"type": ["string", "integer"], "pattern": "^[^ ]+$"}),
]
SourceEvidence = Annotated[
    Evidence[Ref],
    EvidenceOf(_read_source, {"type": "string", "pattern": _SOURCE_PATTERN}),
    StandIn(INTRO),
    _READINGS,
]
Source = Annotated[
    Ref,
    PlainValidator(_read_source),
    StandIn(INTRO),
    _READINGS,
    WithJsonSchema({"type": "string", "pattern": _SOURCE_PATTERN}),
]
