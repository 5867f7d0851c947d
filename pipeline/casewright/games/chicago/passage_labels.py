"""The numbers and letters that stand for passages and conditions on paper.

Each comes from a hash of an id. So it says nothing about its place in the file, and an edit
elsewhere moves it only if two ids happen to ask for the same one.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from math import ceil

from casewright.games.chicago.resolved import Mission
from casewright.model.names import Ref
from casewright.model.words import fold

# Three digits, so that none is taken for the number of a clue or a house.
_FIRST_NUMBER = 100
_NUMBERS = 900


def passage_numbers(mission: Mission) -> dict[Ref, int]:
    sources = [passage.ref for passage in mission.passages]
    places = _dealt(sources, _NUMBERS * ceil(2 * len(sources) / _NUMBERS))
    return {source: _FIRST_NUMBER + place for source, place in places.items()}


def lettered(mission: Mission) -> list[Ref]:
    """The addresses and passages that conditions name, which leave players nothing to show."""
    named = (
        source
        for passage in mission.passages
        for _, source in passage.requires.items()
        if source.kind in ("address", "passage") and source != passage.address
    )
    return list(dict.fromkeys(named))


def letter_rows(mission: Mission, alphabet: Sequence[str]) -> list[list[str]]:
    """The letters on the strip: whole alphabets, so that it does not tell which are in use."""
    size, rows, prefixes = len(alphabet), [], [""]
    for index in range(ceil(len(lettered(mission)) / size)):
        rows.append([prefixes[index] + letter for letter in alphabet])
        prefixes += rows[-1]
    return rows


def condition_letters(mission: Mission, alphabet: Sequence[str]) -> dict[Ref, str]:
    letters = [letter for row in letter_rows(mission, alphabet) for letter in row]
    places = _dealt(lettered(mission), len(letters))
    return {source: letters[place] for source, place in places.items()}


def _dealt(sources: Iterable[Ref], size: int) -> dict[Ref, int]:
    """A place below `size` for each. Those that get their first choice are served first."""
    hashes = {
        each: int.from_bytes(sha256(fold(each).encode()).digest()[:8], "big") for each in sources
    }
    waiting = sorted(hashes, key=hashes.__getitem__)
    holders: dict[int, Ref] = {}
    for step in range(size):
        waiting = [
            each
            for each in waiting
            if holders.setdefault((hashes[each] + step) % size, each) != each
        ]
    return {source: place for place, source in holders.items()}
