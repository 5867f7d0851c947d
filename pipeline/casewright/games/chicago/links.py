"""What a [[link]] in a mission leads to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from casewright.diagnostics import KeyPath
from casewright.games.chicago.addresses import INTRO, as_address, as_handout, in_districts
from casewright.games.chicago.city import Listing
from casewright.games.chicago.mission import Mission
from casewright.model.words import fold

TargetKind = Literal["name", "address", "clue", "newspaper", "false-lead", "ambiguous", "unknown"]


@dataclass(frozen=True)
class Target:
    kind: TargetKind
    # An address, `clue 1` or `newspaper 2`: the form that evidence uses. It may not exist.
    source: str | None = None


class Links:
    def __init__(self, mission: Mission) -> None:
        self._letters = mission.city.letters
        self._false_leads = {fold(name) for name in mission.false_leads}
        self._listings: dict[str, list[tuple[KeyPath, Listing]]] = {}
        for path, listing in mission.city.listings():
            for name in {fold(name) for name in (listing.name, *listing.aliases)}:
                self._listings.setdefault(name, []).append((("city", *path), listing))

    def listings(self, name: str) -> list[tuple[KeyPath, Listing]]:
        """The directory entries of this name or alias."""
        return self._listings.get(fold(name), [])

    def resolve(self, typed: str) -> Target:
        if handout := as_handout(typed):
            return Target("clue" if handout.startswith("clue") else "newspaper", handout)
        address = as_address(typed)
        address = address and in_districts(address, self._letters)
        if address and address[0] in self._letters:
            return Target("address", address)
        addresses = {listing.address for _, listing in self.listings(typed)}
        if addresses:
            return Target("name", *addresses) if len(addresses) == 1 else Target("ambiguous")
        if fold(typed) in self._false_leads:
            return Target("false-lead")
        return Target("address", address) if address else Target("unknown")


def readings(mission: Mission) -> Iterator[tuple[str, KeyPath, str]]:
    """All that players read in play: its name in evidence, the path of its text, and the text."""
    yield INTRO, ("intro",), mission.intro
    for index, article in enumerate(mission.articles):
        yield article.address, ("articles", index, "text"), article.text
    for index, clue in enumerate(mission.clues):
        yield f"clue {clue.number}", ("clues", index, "text"), clue.text
    for index, paper in enumerate(mission.newspapers):
        yield f"newspaper {paper.number}", ("newspapers", index, "text"), paper.text
