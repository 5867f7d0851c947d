"""Finds the cards and sections on which a part of a case is printed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass, replace

from markupsafe import Markup

from casewright.diagnostics import KeyPath
from casewright.model.resolved import Case
from casewright.printing.markup import marked_path
from casewright.printing.printable import Card, Deck, Printable, Section


def printed_with(
    printables: Sequence[Printable], path: KeyPath, cards: Sequence[str] = ()
) -> list[Printable]:
    """Cuts the printables down to what shows `path`. `cards` are ids that are known to."""

    def declared(each: Card | Section) -> KeyPath:
        return each.front.path if isinstance(each, Card) else each.path

    def is_its_own(each: Card | Section) -> bool:
        return declared(each) == path

    def holds_its_text(each: Card | Section) -> bool:
        contexts = (
            (each.front.context, each.back.context) if isinstance(each, Card) else each.context
        )
        return any(at[: len(path)] == path for at in _key_paths(contexts, set()))

    tests: list[Callable[[Card | Section], bool]] = [
        is_its_own,
        lambda each: isinstance(each, Card) and each.id in cards,
        lambda each: bool(declared(each)) and declared(each) == path[: len(declared(each))],
        holds_its_text,
    ]
    return next(filter(None, (list(_kept(printables, test)) for test in tests)), [])


def showing(printables: Sequence[Printable], path: KeyPath) -> list[Printable]:
    """Cuts the printables down to the sections that name themselves as the page for `path`."""

    def shows(each: Card | Section) -> bool:
        return isinstance(each, Section) and any(at == path[: len(at)] for at in each.shows)

    return list(_kept(printables, shows))


def files_with(printables: Sequence[Printable], paths: Sequence[KeyPath]) -> set[str]:
    """Names the PDFs that show any of these paths. A path that is not found may be in any."""
    names: set[str] = set()
    for path in dict.fromkeys(paths):
        shorter = (printed_with(printables, path[:depth]) for depth in range(len(path), 0, -1))
        names.update(each.name for each in next(filter(None, shorter), printables))
    return names


def _kept(
    printables: Sequence[Printable], test: Callable[[Card | Section], bool]
) -> Iterator[Printable]:
    for each in printables:
        if isinstance(each, Deck):
            if cards := list(filter(test, each.cards)):
                yield replace(each, cards=cards)
            continue
        # Alone, a section needs no blank pages around it, and its page numbers would be wrong.
        if sections := [
            replace(section, starts_right=False, ends_right=False, padded_before=False)
            for section in each.sections
            if not section.lists_pages and test(section)
        ]:
            yield replace(each, sections=sections, folio=None, pad_to_even=False, booklet=False)


def _key_paths(value: object, seen: set[int]) -> Iterator[KeyPath]:
    """Yields the paths of keys that the values in a template's context carry."""
    # A page that is given the whole case, such as a guide, shows no one part of it.
    if id(value) in seen or isinstance(value, Case):
        return
    seen.add(id(value))
    if isinstance(value, Markup):
        yield from map(marked_path, re.findall(r'data-at="([^"]*)"', value))
    if isinstance(path := getattr(value, "path", None), tuple):
        yield path
    if isinstance(value, Mapping):
        inner = list(value.values())
    elif isinstance(value, list | tuple):
        inner = list(value)
    elif is_dataclass(value):
        inner = [getattr(value, name) for name in value.__dataclass_fields__]
    else:
        return
    for each in inner:
        yield from _key_paths(each, seen)
