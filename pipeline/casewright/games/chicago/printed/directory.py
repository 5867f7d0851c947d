"""The directory: residents by letter, organisations by category, then experts and districts."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.directory_order import Group, order_directory
from casewright.games.chicago.printed.columns import Column, Row, paginate
from casewright.games.chicago.printed.cover import cover
from casewright.games.chicago.printed.house_style import (
    book_pages,
    book_size,
    book_template_set,
    wording,
)
from casewright.games.chicago.resolved import City, Expert, Mission
from casewright.printing.markup import prose, words
from casewright.printing.options import MM_A_POINT, PrintOptions
from casewright.printing.printable import Document, Section

_TYPE_SIZES = (9, 8.6, 8, 7.5, 7)
_EM_MM = _TYPE_SIZES[0] * MM_A_POINT
# Millimetres of a page that are not columns, as in directory.css.
_SIDES, _HEAD_AND_FOOT, _TITLE, _GUTTER = 30, 41, 22, 6


def directory(city: City, catalogue: Catalogue, options: PrintOptions) -> Document:
    t = wording(catalogue)
    ordered = order_directory(city, catalogue)
    sections = [cover(city, t["directory"], options)]
    for part, groups in (
        ("residents", ordered.residents),
        ("organisations", ordered.organisations),
    ):
        sections += _pages(part, t[part], groups, options)
    closing = {
        "experts": [_expert(expert) for expert in ordered.experts],
        "districts": list(_districts(city)),
    }
    bookmark = t["experts" if city.experts else "districts"]
    sections.append(book_pages(options, "experts", "experts.html", closing, bookmark=bookmark))
    return Document(
        "directory.pdf",
        f"{city.title}: {t['directory']}",
        book_template_set("directory.css", options),
        sections,
        "folio.html",
        booklet=True,
    )


def supplement(mission: Mission, options: PrintOptions) -> Document:
    """The mission's own entries, on loose pages to lay in the directory."""
    t = wording(mission.catalogue)
    ordered = order_directory(mission.city, mission.catalogue, mission.directory)
    groups = ordered.residents + ordered.organisations
    loose = replace(options, booklet=False)
    note = t["supplement_note"].format(number=mission.number)
    return Document(
        "supplement.pdf",
        f"{mission.title}: {t['supplement']}",
        book_template_set("directory.css", loose),
        list(_pages("supplement", t["supplement"], groups, loose, note)),
        "folio.html",
    )


def _pages(
    name: str, title: str, groups: list[Group], options: PrintOptions, head: str | None = None
) -> Iterator[Section]:
    """Pages of columns. Without a `head`, each has its guide words at the top."""
    width, height = book_size(options)
    count, tall = 2 if options.booklet else 3, height - _HEAD_AND_FOOT
    room = ((width - _SIDES + _GUTTER) / count - _GUTTER, tall - _TITLE, tall)
    rows = [row for group in groups for row in _rows(group)]
    for index, columns in enumerate(paginate(rows, count, *(mm / _EM_MM for mm in room))):
        heading = None if index else title
        yield book_pages(
            options,
            f"{name}-{index + 1}",
            "listings.html",
            {"title": heading, "columns": columns, "span": _span(columns), "head": head},
            fixed=True,
            sizes=_TYPE_SIZES,
            bookmark=heading,
        )


def _rows(group: Group) -> Iterator[Row]:
    first = group.lines[0].listing
    if first.category:
        yield Row("category", group.heading, (*first.path, "category"), group.heading)
    else:
        yield Row("letter", group.heading, (*first.path, "name"), "")
    for line in group.lines:
        entry = line.listing
        path = (*entry.path, "sort_as" if line.listed_as == entry.sort_as else "name")
        guide_word = group.heading if entry.category else line.listed_as.split(",")[0]
        yield Row("entry", line.listed_as, path, guide_word, entry.address)


def _span(columns: list[Column]) -> list[str]:
    """The first and last guide words of a page."""
    entries = [row for column in columns for row in column if row.kind == "entry"]
    return list(dict.fromkeys(row.guide_word for row in (entries[0], entries[-1])))


def _expert(expert: Expert) -> tuple[Markup, str, Markup]:
    path = expert.path
    about = prose(expert.about or "", (*path, "about"))
    return words(expert.name, (*path, "name")), expert.address, about


def _districts(city: City) -> Iterator[tuple[Markup, Markup, int]]:
    for index, district in enumerate(city.districts):
        path = (*city.path, "districts", index)
        letter = words(district.letter, (*path, "letter"))
        yield letter, words(district.name, (*path, "name")), district.houses
