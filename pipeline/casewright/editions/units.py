"""The texts of a case that a translator gets, each under a key that names it and not its place."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from casewright.catalogue.message import Message
from casewright.diagnostics import KeyPath
from casewright.model.resolved import Case
from casewright.model.translatable import Translate, translation_marks
from casewright.model.words import fold

# An entry of a list is known by the first of these that it has, or else by its place.
_IDENTITIES = ("id", "number", "address", "symbol", "card", "name", "lowest")
LABEL = "casewright."


@dataclass
class Unit:
    """One text to translate: a text of the case, or a label of ours."""

    # Such as cards.cabin.leads.4.text.
    key: str
    # One text, or the singular and the plural of a label.
    source: tuple[str, ...]
    # Where it stands in the case. A shared heading stands in many places, and a label in none.
    paths: list[KeyPath] = field(default_factory=list)
    # What its field is for.
    about: str = ""
    label: Message | None = None


def case_units(
    model: BaseModel, case: Case, files: Mapping[KeyPath, str]
) -> dict[KeyPath, list[Unit]]:
    """Give the units of the case's file, and those of each case that it includes from another."""
    # An article's `who`, for one, repeats a name, and so follows that name's translation.
    repeats = {
        place.path for uses in case.names.uses.values() for place in uses if not place.within
    }
    units: dict[KeyPath, dict[str, Unit]] = {at: {} for at in ((), *files)}

    def visit(entry: BaseModel, path: KeyPath, at: KeyPath, keys: tuple[str, ...]) -> None:
        if path in files:
            at, keys = path, ()
        for name, mark in translation_marks(type(entry)).items():
            value = getattr(entry, name)
            if not value or mark is Translate.NEVER:
                continue
            info = type(entry).model_fields[name]
            key = info.alias or name
            for steps, words, item in _items(key, value):
                place = (*path, *steps)
                if isinstance(item, BaseModel):
                    visit(item, place, at, (*keys, *words))
                elif isinstance(item, str) and mark and place not in repeats:
                    is_shared = mark is Translate.ONCE_PER_TEXT
                    whole = ".".join((key, _word(item)) if is_shared else (*keys, *words))
                    unit = Unit(whole, (item,), about=info.description or "")
                    units[at].setdefault(whole, unit).paths.append(place)

    visit(model, (), (), ())
    return {at: list(found.values()) for at, found in units.items()}


def label_unit(message: Message) -> Unit:
    return Unit(LABEL + message.key, message.english, about=message.note, label=message)


def _items(key: str, value: object) -> Iterator[tuple[KeyPath, tuple[str, ...], object]]:
    """Yield a field's value or each item of its list, with its steps of path and of key."""
    if not isinstance(value, list):
        yield (key,), (key,), value
        return
    seen: Counter[str] = Counter()
    for index, item in enumerate(value):
        known = (getattr(item, name, None) for name in _IDENTITIES)
        word = _word(next((each for each in known if each is not None), index + 1))
        seen[word] += 1
        yield (key, index), (key, word if seen[word] == 1 else f"{word}~{seen[word]}"), item


def _word(identity: object) -> str:
    return fold(str(identity)).replace(" ", "-").replace(".", "_")
