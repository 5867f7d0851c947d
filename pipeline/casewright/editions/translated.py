"""A resolved case with other words. Nothing but texts is replaced, so its logic stays the same."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from pydantic import BaseModel

from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.message import Message
from casewright.diagnostics import KeyPath
from casewright.model.names import Names, Ref
from casewright.model.prose import Link, ParsedProse
from casewright.model.resolved import Case, Entry
from casewright.model.words import fold

Value = TypeVar("Value")
Texts = Mapping[KeyPath, str]

_LABELS = {
    "card": "print.link_card",
    "clue": "print.link_clue",
    "newspaper": "print.link_newspaper",
}
_SENTENCE_START = re.compile(r"(?:\A|[^\d\s]{3}[.!?]\s|\n\n)[\s*«„“\"¿¡—–]*\Z")


def with_texts(value: Value, texts: Texts) -> Value:
    """Return a copy of an authored model, or of a list in one, with texts replaced by path."""
    if () in texts:
        return texts[()]  # type: ignore[return-value]
    below: dict[str | int, dict[KeyPath, str]] = {}
    for path, text in texts.items():
        below.setdefault(path[0], {})[path[1:]] = text
    copy: Any = value
    if isinstance(value, BaseModel):
        names = {info.alias or name: name for name, info in type(value).model_fields.items()}
        inner = ((names[str(key)], each) for key, each in below.items())
        copy = value.model_copy(update={n: with_texts(getattr(value, n), e) for n, e in inner})
    elif isinstance(value, list):
        copy = [with_texts(e, below[n]) if n in below else e for n, e in enumerate(value)]
    return copy  # type: ignore[no-any-return]


def prose_in(value: object) -> Iterator[ParsedProse]:
    if isinstance(value, ParsedProse):
        yield value
    elif isinstance(value, Entry):
        for each in fields(value):
            yield from prose_in(getattr(value, each.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from prose_in(item)


def defined_names(case: Case) -> set[str]:
    """Return the folded names that players look up."""
    return {ref.key for ref in case.names.definitions if ref.kind == "name"}


def with_words(case: Case, words: tuple[Message, ...]) -> Case:
    """Lay an author's own labels over ours, and change nothing else."""
    inner = {each.name: getattr(case, each.name) for each in fields(case)}
    alike = {
        name: with_words(each, words)
        for name, each in inner.items()
        if isinstance(each, Case) and each.language == case.language
    }
    return replace(case, own_words=words, **alike)  # type: ignore[arg-type]


def with_link_labels(case: Case) -> Case:
    """Let the numbered links of an original print its language's word, as an edition's do."""

    def relabelled(prose: ParsedProse) -> ParsedProse:
        links = (_labelled(prose, link, case.catalogue) for link in prose.links)
        return ParsedProse(prose, prose.path, tuple(links))

    labelled: Case = _rebuilt(case, (), {}, relabelled, {})
    return labelled


def in_language(case: Case, texts: Texts, language: str, words: tuple[Message, ...]) -> Case:
    """Replace the names and titles of a case whose prose is translated already."""
    names = _Names(case.names, texts)
    catalogue = Catalogue(language, words)

    def relabelled(prose: ParsedProse) -> ParsedProse:
        links = (names.follow(link) or _labelled(prose, link, catalogue) for link in prose.links)
        return ParsedProse(prose, prose.path, tuple(links))

    own = {"language": language, "own_words": words}
    translated: Case = _rebuilt(case, (), {**names.repeats(), **texts}, relabelled, own)
    return translated


def _rebuilt(
    value: Any,
    path: KeyPath,
    texts: Texts,
    prose: Callable[[ParsedProse], ParsedProse],
    of_cases: Mapping[str, object],
) -> Any:
    if isinstance(value, ParsedProse):
        return prose(value)
    if isinstance(value, str):
        return texts.get(path, value)
    if type(value) is tuple:
        return tuple(_rebuilt(e, (*path, n), texts, prose, of_cases) for n, e in enumerate(value))
    if isinstance(value, BaseModel):
        below = {at[len(path) :]: text for at, text in texts.items() if at[: len(path)] == path}
        return with_texts(value, below) if below else value
    if not isinstance(value, Entry):
        return value
    changes = dict(of_cases) if isinstance(value, Case) else {}
    for each in fields(value):
        if each.name != "path" and each.name not in changes:
            at = (*value.path, each.metadata.get("key") or each.name)
            changes[each.name] = _rebuilt(getattr(value, each.name), at, texts, prose, of_cases)
    return replace(value, **changes)  # type: ignore[arg-type]


class _Names:
    """The translations of the names that players look up."""

    def __init__(self, names: Names, texts: Texts) -> None:
        self._names = names
        self._texts = texts

    def _of(self, ref: Ref) -> str | None:
        return next((self._texts.get(e.path) for e in self._names.definitions.get(ref, ())), None)

    def repeats(self) -> dict[KeyPath, str]:
        """Give the values that repeat a name, such as an article's `who`."""
        return {
            place.path: name
            for ref, places in self._names.uses.items()
            if ref.kind == "name" and (name := self._of(ref))
            for place in places
            if not place.within
        }

    def follow(self, link: Link) -> Link | None:
        """Return a link to a name with that name translated, or None for any other link."""
        if link.target.name is None:
            return None
        ref = Ref.to("name", fold(link.typed))
        printed = name = self._of(ref)
        for place in self._names.definitions.get(ref, ())[:1]:
            if place.role == "alias":
                name = self._texts.get((*place.path[:-2], "name"))
        return link.to(replace(link.target, name=name or link.target.name, printed=printed))


def _labelled(prose: ParsedProse, link: Link, catalogue: Catalogue) -> Link:
    """Let [[clue 1]] print the edition's word for a clue. A bare number stays one."""
    ref = link.target.ref
    if not ref or ref.kind not in _LABELS or (link.target.printed or link.typed).isdecimal():
        return link
    label = catalogue[_LABELS[ref.kind]].format(number=ref.key)
    if _SENTENCE_START.search(prose[: link.start]):
        label = label[:1].upper() + label[1:]
    return link.to(replace(link.target, printed=label))
