"""The things in a case that can be referred to, as editors list, complete and follow them."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from casewright.diagnostics import KeyPath
from casewright.loading.shapes import Shape
from casewright.model.names import Place, Ref
from casewright.model.prose import ParsedProse
from casewright.model.resolved import Case, Entry, Numbered
from casewright.model.walk import written_values

_NEVER_LINKED = ("intro", "passage")


@dataclass
class Symbol:
    """An entry with all its names: a card's number and id, or a person's name and aliases."""

    path: KeyPath
    # None for a name that is no entry, such as a false lead.
    entry: Entry | None
    # Each of its names with the place that defines it, and as it is spelt there.
    names: dict[Ref, tuple[Place, str]] = field(default_factory=dict)

    @property
    def ref(self) -> Ref:
        """The name to refer to it by. An id outlasts a renumbering."""
        return min(self.names, key=lambda ref: ref.key.isdecimal())

    @property
    def address(self) -> Ref | None:
        address: Ref | None = getattr(self.entry, "address", None)
        return address

    @property
    def label(self) -> str:
        """What to call it in a list, such as `Card 7 (cabin)` or `Ruth Mabry, W12`."""
        if isinstance(self.entry, Numbered):
            return f"{self.entry.noun.capitalize()} {self.entry.label}"
        known_as = getattr(self.entry, "who", None) or getattr(self.entry, "title", None)
        parts = (self.written(self.ref, alone=False), known_as, self.address)
        return ", ".join(dict.fromkeys(filter(None, parts)))

    @property
    def text(self) -> str:
        """Its prose as it prints, if it has any."""
        texts = (getattr(self.entry, key, None) for key in ("text", "about"))
        return next((text.plain for text in texts if isinstance(text, ParsedProse)), "")

    def written(self, ref: Ref, alone: bool) -> str:
        """One of its names as authors write it. A kind that is `alone` in its place is left out."""
        spelt = self.names[ref][1]
        if ref.kind == "name" or (alone and ref.key):
            return spelt
        return f"{ref.kind} {spelt}" if ref.key else ref


class Symbols:
    def __init__(self, case: Case, unreadable: Container[KeyPath] = ()) -> None:
        """`unreadable` has the paths of stand-ins, which are never offered as names."""
        self._unreadable = unreadable
        self._names = case.names
        self._by_path: dict[KeyPath, Symbol] = {}
        self._by_ref: dict[Ref, list[Symbol]] = {}
        values: dict[KeyPath, Any] = {(): case}
        for ref, places in case.names.definitions.items():
            for place in places:
                path, entry = _owner(values, place.path)
                symbol = self._by_path.setdefault(path, Symbol(path, entry))
                symbol.names.setdefault(ref, (place, str(_value(values, place.path))))
                self._by_ref.setdefault(ref, []).append(symbol)

    def __iter__(self) -> Iterator[Symbol]:
        return iter(self._by_path.values())

    def at(self, path: KeyPath) -> Symbol | None:
        """The symbol of the entry at this path."""
        return self._by_path.get(path)

    def named(self, ref: Ref) -> list[Symbol]:
        """What a name stands for. A directory name also leads to the article at its address."""
        found = self._by_ref.get(ref, [])
        addresses = dict.fromkeys(each.address for each in found if each.address != ref)
        return found + [each for at in addresses if at for each in self._by_ref.get(at, [])]

    def uses(self, symbol: Symbol) -> list[Place]:
        """The places that refer to it, by any of its names."""
        return [place for ref in symbol.names for place in self._names.uses.get(ref, ())]

    @property
    def link_kinds(self) -> tuple[str, ...]:
        """The kinds that a [[link]] can name in this case."""
        kinds = dict.fromkeys(ref.kind for ref in self._by_ref)
        return tuple(kind for kind in kinds if kind not in _NEVER_LINKED)

    def choices(self, kinds: Sequence[str]) -> Iterator[tuple[str, Symbol]]:
        """What authors may write in a place that takes these kinds, and what each stands for."""
        for symbol in self:
            paths = (symbol.path, (*symbol.path, "address"), symbol.names[symbol.ref][0].path)
            if any(path in self._unreadable for path in paths):
                continue
            if symbol.ref.kind in kinds:
                refs = symbol.names if symbol.ref.kind == "name" else [symbol.ref]
                yield from ((symbol.written(ref, len(kinds) == 1), symbol) for ref in refs)
            elif "listed-address" in kinds and symbol.address and symbol.ref.kind == "name":
                yield symbol.address, symbol


def kinds_at(shape: Shape | None) -> tuple[str, ...]:
    """The kinds of reference that a value of this shape takes, alone or as an item."""
    if shape is None:
        return ()
    return shape.refers_to or kinds_at(shape.item or shape.shorthand)


def _value(values: dict[KeyPath, Any], path: KeyPath) -> Any:
    """The resolved value at a path. `values` remembers those that were met on the way."""
    if path not in values:
        outer = written_values(_value(values, path[:-1]))
        values.update({(*path[:-1], key): value for key, value in outer.items()})
    return values.get(path)


def _owner(values: dict[KeyPath, Any], path: KeyPath) -> tuple[KeyPath, Entry | None]:
    for depth in range(len(path), 0, -1):
        if isinstance(entry := _value(values, path[:depth]), Entry):
            return path[:depth], entry
    return path, None
