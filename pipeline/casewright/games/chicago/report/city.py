"""The report on a city: who lives where, and how much room is left."""

from collections import Counter

from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.addresses import Address
from casewright.games.chicago.resolved import City
from casewright.reports.model import Cell, Report, Section, Table, Tile, long_table
from casewright.reports.reading_time import Words, count_words
from casewright.reports.wording import verb

GAME = "Once upon a time in Chicago"


def report_city(case: City, budget: int, seed: int, runs: int) -> Report:
    names: dict[Address, list[str]] = {}
    for listing in case.listings:
        names.setdefault(listing.address, []).append(listing.name)
    in_order = sorted(names, key=lambda address: address.in_order)
    shared = {address: names[address] for address in in_order if len(names[address]) > 1}
    in_use = Counter(address.letter for address in names)
    entries = Counter(listing.address.letter for listing in case.listings)
    headings = Counter(listing.category for listing in case.directory if listing.category)
    categories = sorted(headings.items(), key=lambda each: (-each[1], each[0]))
    residents = len(case.directory) - headings.total()
    houses = sum(district.houses for district in case.districts)
    words = Words(
        {
            "directory": count_words(listing.name for listing in case.directory),
            "experts": count_words(text for one in case.experts for text in (one.name, one.about)),
        }
    )

    people = [
        counted(residents, "resident"),
        counted(headings.total(), "organisation"),
        counted(len(case.experts), "expert"),
    ]
    summary = [
        f"The directory lists {listed(people)}.",
        f"They use {len(names):,} of the city's {counted(houses, 'house')}, which leaves "
        f"{houses - len(names):,} for new entries and for places found only on the map.",
    ]
    if shared:
        summary.append(
            f"{counted(len(shared), 'address', 'addresses')} {verb(len(shared), 'is', 'are')} "
            "shared. A mission has one article for an address, whichever name players look up."
        )
    tiles = [
        Tile(f"{entries.total():,}", "entries in the directory"),
        Tile(f"{len(categories):,}", "categories of organisation"),
        Tile(f"{len(names):,} of {houses:,}", "houses in use"),
        Tile(f"{len(shared):,}", "shared addresses"),
    ]
    district_rows = [
        [
            Cell(f"{district.name} ({district.letter})"),
            Cell(f"{entries[district.letter]:,}"),
            Cell(f"{district.houses:,}"),
            Cell(f"{in_use[district.letter]:,}", bar=in_use[district.letter] / district.houses),
        ]
        for district in case.districts
    ]
    districts = Table(["District", "Entries", "Houses", "Houses in use"], district_rows)
    sections = [
        Section("districts", "Districts", ["counted"], [districts]),
        _categories(categories),
        _shared(shared),
    ]
    details = {
        "entries": {
            "residents": residents,
            "organisations": headings.total(),
            "experts": len(case.experts),
        },
        "districts": [
            {
                "letter": district.letter,
                "entries": entries[district.letter],
                "houses": district.houses,
                "in_use": in_use[district.letter],
            }
            for district in case.districts
        ],
        "categories": [{"name": name, "entries": count} for name, count in categories],
        "shared_addresses": [{"address": at, "names": each} for at, each in shared.items()],
        "words": words.figures(),
    }
    return Report(case, GAME, summary, tiles, [*sections, words.section()], details)


def _categories(categories: list[tuple[str, int]]) -> Section:
    blocks: list[str | Table] = ["No entry has a category."]
    if categories:
        rows = [
            [Cell(name), Cell(f"{count:,}", bar=count / categories[0][1])]
            for name, count in categories
        ]
        blocks = [
            "A hint at a trade is a puzzle only if several organisations share its heading.",
            long_table(["Category", "Entries"], rows),
        ]
    return Section("categories", "Categories", ["counted"], blocks)


def _shared(shared: dict[Address, list[str]]) -> Section:
    rows = [[address, "; ".join(names)] for address, names in shared.items()]
    alone = "Every entry has an address to itself."
    block = long_table(["Address", "Entries"], rows) if rows else alone
    return Section("shared", "Shared addresses", ["counted"], [block])
