"""Generated names for streets, parks and waters.

Players take any word on the map for a hint: a Willow Park draws whoever has read of willows. So
these are made-up surnames that mean nothing, and one that the city itself uses is passed over.
"""

import re
from collections.abc import Iterator
from itertools import count

from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.resolved import City


class Names:
    """Hands out each name once. Streets and avenues go on by number, as in American cities."""

    def __init__(self, city: City, catalogue: Catalogue) -> None:
        own = [city.title, *(district.name for district in city.districts)]
        chosen = [each.name for each in city.map_names]
        own += chosen
        for listing in city.listings:
            own += [listing.name, *listing.aliases]
        # Without the ending, so that a Russian name is known in the genitive too.
        taken = {word.rstrip("а") for word in re.findall(r"\w+", " ".join(own).casefold())}

        def named(kind: str) -> Iterator[str | None]:
            form = catalogue[f"map.chicago.{kind}"]
            # A name that is passed over leaves a gap, so that no other street is renamed.
            for word in catalogue[f"map.chicago.{kind}_names"].split():
                yield None if word.casefold().rstrip("а") in taken else form.format(name=word)

        def numbered(kind: str) -> Iterator[str]:
            names = map(catalogue[f"map.chicago.{kind}"].ordinal, count(1))
            return (name for name in names if name not in chosen)

        self.lake = city.lake if isinstance(city.lake, str) else catalogue["map.chicago.lake"]
        self.river = city.river or catalogue["map.chicago.river"]
        self._streets, self._avenues, self._parks = map(named, ("street", "avenue", "park"))
        self._numbered_streets = numbered("numbered_street")
        self._numbered_avenues = numbered("numbered_avenue")

    def street(self) -> str:
        return next(self._streets, None) or next(self._numbered_streets)

    def avenue(self) -> str:
        return next(self._avenues, None) or next(self._numbered_avenues)

    def park(self) -> str | None:
        return next(self._parks, None)
