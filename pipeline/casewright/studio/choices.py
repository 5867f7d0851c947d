"""What a picker offers for the letters typed so far."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from casewright.errors import CasewrightError
from casewright.model.words import fold
from casewright.studio.editable import Editable
from casewright.workflow.houses import city_houses

_MOST = 60
_LONGEST_TEXT = 90


class Choice(TypedDict):
    value: str
    label: str
    text: str


def choices_for(case: Editable, kinds: Sequence[str], typed: str) -> list[Choice]:
    """Lists the matches, the closest first. The kind `free-address` means the empty houses."""
    wanted = fold(typed.strip())
    found: dict[str, Choice] = {}
    for value, symbol in case.symbols.choices(kinds):
        title = getattr(symbol.entry, "title", None) or case.resident(symbol)
        if title and title in symbol.label:
            title = None
        text = " · ".join(filter(None, (title, symbol.text)))[:_LONGEST_TEXT]
        if value not in found and wanted in fold(f"{value} {symbol.label} {text}"):
            found[value] = Choice(value=value, label=symbol.label, text=text)
    for address in _free_houses(case) if "free-address" in kinds else ():
        if fold(address).startswith(wanted):
            found.setdefault(address, Choice(value=address, label="Free house", text=""))

    def distance(choice: Choice) -> tuple[bool, ...]:
        value, label = fold(choice["value"]), fold(choice["label"])
        return value != wanted, not value.startswith(wanted), f" {wanted}" not in f" {label}"

    return sorted(found.values(), key=distance)[:_MOST]


@lru_cache(maxsize=1)
def _free_houses(case: Editable) -> Sequence[str]:
    try:
        return city_houses(case.case, despite_errors=True).free()
    except CasewrightError:
        # Without a map, no house is known to be free.
        return ()
