"""One entry of a catalogue."""

import re
from typing import NamedTuple

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Message(NamedTuple):
    """In a PO file, the key is the `msgctxt` and the English is the `msgid`."""

    key: str
    # One text, or the singular and the plural.
    english: tuple[str, ...]
    # One text, or each plural form of the language. It is empty while untranslated.
    forms: tuple[str, ...] = ()
    # The comment for translators.
    note: str = ""


def placeholders(text: str) -> list[str]:
    """Return the names in braces, in the order in which they first stand."""
    return list(dict.fromkeys(PLACEHOLDER.findall(text)))
