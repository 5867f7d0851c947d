"""Show a house's street, neighbours and residents, or list the houses that nobody is listed in
and no mission of the city uses."""

from __future__ import annotations

import argparse
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING

from casewright.cli import options
from casewright.formatters import as_json
from casewright.formatters.common import printable
from casewright.workflow.discovery import one_case

if TYPE_CHECKING:
    from casewright.games.chicago.addresses import Address
    from casewright.games.chicago.houses import HouseFacts

HELP = "show a house's street and neighbours, or list free houses"
EXAMPLES = """\
casewright address cases/my-city/city.yaml N8 "Hotel Pelican"
casewright address cases/my-city/city.yaml --free --format json
"""

_SIDES = {"across_avenue": "Across the avenue"}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    add = parser.add_argument
    add("addresses", nargs="*", metavar="ADDRESS", help="an address, or a name in the directory")
    add("--free", action="store_true", help="list the free houses (the default with no ADDRESS)")
    add("--format", choices=("text", "json"), default="text", help="how to answer (default: text)")


def run(arguments: argparse.Namespace) -> int:
    from casewright.workflow.compilation import Compilation
    from casewright.workflow.houses import city_houses

    houses = city_houses(Compilation(one_case(arguments.case)))
    found = [facts for typed in arguments.addresses for facts in houses.look_up(typed)]
    free = houses.free()
    lists_free = arguments.free or not found
    if arguments.format == "json":
        data = {"houses": list(map(asdict, found)), **({"free": free} if lists_free else {})}
        print(as_json.dumps(data), end="")
    else:
        blocks = [_house(facts, free) for facts in found] + [_free(free)] * lists_free
        print("\n\n".join("\n".join(map(printable, block)) for block in blocks))
    return 0


def _house(house: HouseFacts, free: Sequence[str]) -> Iterator[str]:
    side = "corner of" if house.street else "an unnamed street off"
    where = [house.address, house.street, house.corner and f"{side} {house.corner}"]
    yield ", ".join(filter(None, [*where, house.district]))
    rows = {"Listed": "; ".join(house.listed) or "nobody"}
    rows["Used by"] = "; ".join(house.used_by) or "no mission"
    for side, addresses in house.neighbours.items():
        if addresses:
            marked = (f"{each} (free)" if each in free else each for each in addresses)
            rows[_SIDES.get(side, side.replace("_", " ").capitalize())] = ", ".join(marked)
    width = max(map(len, rows)) + 1
    yield from (f"  {f'{title}:':{width}} {text}" for title, text in rows.items())


def _free(free: Sequence[Address]) -> Iterator[str]:
    yield f"Free houses: {len(free) or 'none'}"
    for _, district in groupby(free, key=lambda address: address.letter):
        yield from textwrap.wrap(
            " ".join(district), 90, initial_indent="  ", subsequent_indent="  "
        )
