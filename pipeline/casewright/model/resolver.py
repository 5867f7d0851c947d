"""The resolve stage: from the model that an author wrote to a frozen, resolved case."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from casewright.diagnostics import KeyPath
from casewright.model.annotations import marker_of
from casewright.model.base import CaseModel
from casewright.model.evidence import Evidence
from casewright.model.ids import Name, Numbered, Numbering, written_ref
from casewright.model.names import Names, Place, Ref
from casewright.model.prose import Link, ParsedProse, Target, links_in
from casewright.model.resolved import Case, Entry
from casewright.model.scalars import Marked

Authored = TypeVar("Authored")
Resolved = TypeVar("Resolved")
AnyEntry = TypeVar("AnyEntry", bound=Entry)
AnyCase = TypeVar("AnyCase", bound=Case)

# The files that hold a case and the cases included in it, by their paths of keys.
OwnFiles = Mapping[KeyPath, str]


class Resolver:
    """Builds one resolved case and its table of names. A game with links overrides `target`."""

    def __init__(self, files: OwnFiles) -> None:
        self.files = files
        self._definitions: dict[Ref, list[Place]] = {}
        self._uses: dict[Ref, list[Place]] = {}

    def define(self, ref: Ref, path: KeyPath, role: str = "definition") -> None:
        self._definitions.setdefault(ref, []).append(Place(path, role))

    def use(
        self,
        ref: Ref,
        path: KeyPath,
        role: str,
        within: tuple[int, int] | None = None,
        name_at: tuple[int, int] | None = None,
    ) -> None:
        self._uses.setdefault(ref, []).append(Place(path, role, within, name_at))

    def numbering(
        self, noun: str, entries: Sequence[Numbered], path: KeyPath, start: Name | None = None
    ) -> Numbering:
        """Defines the written numbers and the ids of the list at `path`."""
        for index, entry in enumerate(entries):
            for key, name in (("number", entry.number), ("id", entry.id)):
                if name is not None:
                    self.define(written_ref(noun, name), (*path, index, key))
        return Numbering(noun, entries, start)

    def target(self, link: Link, path: KeyPath) -> Target:
        """What a link in the text at `path` stands for."""
        return Target("unknown")

    def case(
        self, cls: type[AnyCase], authored: CaseModel, path: KeyPath = (), **own: Any
    ) -> AnyCase:
        names = Names(self._definitions, self._uses)
        return self.entry(cls, authored, path, own_file=self.files.get(path), names=names, **own)

    def entry(
        self, cls: type[AnyEntry], authored: BaseModel, path: KeyPath, **own: Any
    ) -> AnyEntry:
        """Takes each field that is not in `own` from the authored one, with its prose parsed."""
        model: type = type(authored)
        wanted: type = cls
        for name, key, marked in _shared_fields(wanted, model):
            if name not in own:
                own[name] = self._value(getattr(authored, name), path, key, marked)
        return cls(path=path, **own)

    def entries(
        self, cls: type[AnyEntry], authored: Iterable[BaseModel], path: KeyPath
    ) -> tuple[AnyEntry, ...]:
        """Entries that hold no references but those in their prose."""
        return each(lambda one, at: self.entry(cls, one, at), authored, path)

    def prose(self, text: str, path: KeyPath, links: bool) -> ParsedProse:
        found = links_in(text) if links else ()
        return ParsedProse(text, path, tuple(one.to(self.target(one, path)) for one in found))

    def _value(self, value: Any, path: KeyPath, key: str | int, marked: Marked | None) -> Any:
        if isinstance(value, list):
            at = (*path, key)
            return tuple([self._value(one, at, index, marked) for index, one in enumerate(value)])
        if marked and isinstance(value, str):
            return self.prose(value, (*path, key), marked.links)
        return value


def each(
    resolve: Callable[[Authored, KeyPath], Resolved], authored: Iterable[Authored], path: KeyPath
) -> tuple[Resolved, ...]:
    """Resolves the items of the list at `path`."""
    return tuple(resolve(one, (*path, index)) for index, one in enumerate(authored))


def each_item(
    resolve: Callable[[Authored, KeyPath], Resolved], evidence: Evidence[Authored], path: KeyPath
) -> Evidence[Resolved]:
    """Resolves the items of the evidence at `path`."""
    resolved: Iterator[Resolved] = iter([resolve(one, at) for at, one in evidence.items(path)])
    return evidence.map(lambda _: next(resolved))


@cache
def _shared_fields(cls: type, model: type[BaseModel]) -> list[tuple[str, str, Marked | None]]:
    shared = [(one.name, model.model_fields.get(one.name)) for one in fields(cls)]
    return [(name, info.alias or name, marker_of(info, Marked)) for name, info in shared if info]
