"""The directory: residents by letter, organisations by category, then experts and districts."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from markupsafe import Markup

from casewright.diagnostics import KeyPath
from casewright.games.chicago.city import City
from casewright.games.chicago.directory_order import Group, order_directory
from casewright.games.chicago.printed.cover import cover
from casewright.games.chicago.printed.house_style import book_look, book_pages, wording
from casewright.model.words import Language
from casewright.printing.markup import prose, words
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Document

# Laying out columns takes more than linear time, so a long list is cut into sections.
_MOST_LINES = 900


@dataclass(frozen=True)
class PrintedGroup:
    heading: str
    path: KeyPath
    # Each line's name as listed, the path of that name, and its address.
    lines: list[tuple[str, KeyPath, str]]


def directory(city: City, language: Language, root: KeyPath, options: PrintOptions) -> Document:
    """`root` is where the city stands in the case that is printed."""
    t = wording(language)
    page = partial(book_pages, options)
    ordered = order_directory(city, language)
    paths = {id(listing): (*root, *path) for path, listing in city.listings()}
    credits = [
        words(text, (*root, key)) for key in ("author", "licence") if (text := getattr(city, key))
    ]
    title = words(city.title, (*root, "title"))
    sections = [cover(city.title, options, kicker=t["directory"], title=title, credits=credits)]
    for part, groups in (
        ("residents", ordered.residents),
        ("organisations", ordered.organisations),
    ):
        for index, batch in enumerate(_batches(groups, paths)):
            context = {"part": part, "groups": batch, "opens": index == 0}
            bookmark = None if index else t[part]
            sections.append(
                page(f"{part}-{index + 1}", "listings.html", context, bookmark=bookmark)
            )
    closing = {"experts": list(_experts(city, root)), "districts": list(_districts(city, root))}
    bookmark = t["experts" if city.experts else "districts"]
    sections.append(page("experts", "experts.html", closing, bookmark=bookmark))
    return Document(
        "directory.pdf",
        f"{city.title}: {t['directory']}",
        book_look("directory.css", options),
        sections,
        "folio.html",
        booklet=True,
    )


def _batches(groups: list[Group], paths: dict[int, KeyPath]) -> Iterator[list[PrintedGroup]]:
    """Cut between groups, and inside one only if it is too long by itself."""
    batch: list[PrintedGroup] = []
    filled = 0
    for group in groups:
        first = group.lines[0].listing
        path = (*paths[id(first)], "category" if first.category else "name")
        lines = [
            (
                line.listed_as,
                (*paths[id(entry)], "sort_as" if entry.sort_as else "name"),
                entry.address,
            )
            for line in group.lines
            for entry in [line.listing]
        ]
        step = ceil(len(lines) / ceil(len(lines) / _MOST_LINES))
        for start in range(0, len(lines), step):
            if batch and filled + step > _MOST_LINES:
                yield batch
                batch, filled = [], 0
            batch.append(PrintedGroup(group.heading, path, lines[start : start + step]))
            filled += step + 2
    if batch:
        yield batch


def _experts(city: City, root: KeyPath) -> Iterator[tuple[Markup, str, Markup]]:
    for index, expert in enumerate(city.experts):
        path = (*root, "experts", index)
        about = prose(expert.about or "", (*path, "about"))
        yield words(expert.name, (*path, "name")), expert.address, about


def _districts(city: City, root: KeyPath) -> Iterator[tuple[Markup, Markup, int]]:
    for index, district in enumerate(city.districts):
        path = (*root, "districts", index)
        letter = words(district.letter, (*path, "letter"))
        yield letter, words(district.name, (*path, "name")), district.houses
