"""The author's names for streets, parks and waters: does each get onto the map?"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from casewright.diagnostics import Finding, Related
from casewright.diagnostics.wording import quoted
from casewright.games.chicago.lints import UNPLACED_NAME
from casewright.games.chicago.resolved import City

if TYPE_CHECKING:
    from casewright.games.chicago.citymap.own_names import Misfit

_NAMING_KEYS = ("streets", "avenues", "parks", "river", "lake")


def unplaced_names(city: City) -> Iterator[Finding]:
    if city.map:
        for key in _NAMING_KEYS:
            if not isinstance(value := getattr(city, key), bool) and value:
                message = f"This city has your own map, so `{key}` is not printed."
                hint = "Write the names into your picture, and remove this key."
                yield Finding(UNPLACED_NAME, (*city.path, key), message, hint, on_key=True)
    elif city.map_names:
        from casewright.games.chicago.citymap.layout import lay_out
        from casewright.games.chicago.citymap.own_names import OwnNames

        for misfit in dict.fromkeys(OwnNames(city, lay_out(city)).misfits()):
            yield _finding(misfit, city)


def _finding(misfit: "Misfit", city: City) -> Finding:
    own, kind, index = misfit.name, misfit.kind, misfit.house
    path = own.path if index is None else (*own.path, "at", index)
    related: tuple[Related, ...] = ()
    if misfit.reason == "too-long":
        message = f"{quoted(own.name)} is too long for its {kind}, and prints too small to read."
        hint = f"Shorten it, or use `at` to give it to a larger {kind}."
    elif index is None:
        message = f"The map has no {kind} left for {quoted(own.name)}."
        hint = "Remove this name, or another."
    elif misfit.rival:
        message = (
            f"The {kind} at {own.at[index]} is already called {quoted(misfit.rival.name)}, "
            f"so it cannot be {quoted(own.name)}."
        )
        hint = "Choose another house. `casewright address` tells each house's street."
        related = (Related(misfit.rival.path, "named here"),)
    else:
        message = f"The map has no {kind} near {own.at[index]} to call {quoted(own.name)}."
        hint = "Choose a house in another district, or remove this name."
    relies_on = tuple((*city.path, "districts", "*", key) for key in ("letter", "houses"))
    return Finding(UNPLACED_NAME, path, message, hint, related, relies_on=relies_on)
