"""The rules that any wording of a catalogue's entry must keep."""

import re
from collections.abc import Iterator

from casewright.catalogue.message import Message, placeholders
from casewright.catalogue.plurals import plural_count


def faults(source: Message, forms: tuple[str, ...], language: str) -> Iterator[str]:
    """Say what is wrong with these forms as the wording of `source` in `language`."""
    plural = len(source.english) > 1
    wanted = set(placeholders(source.english[-1]))
    if len(forms) != (count := plural_count(language) if plural else 1):
        yield f"{language} needs {count} form(s), not {len(forms)}"
    if plural and "n" not in wanted:
        yield "a plural needs the placeholder {n}"
    for index, form in enumerate(forms):
        found = set(placeholders(form))
        if re.search(r"[{}]", re.sub(r"\{[a-z_]+\}", "", form)):
            yield f"{language} has a placeholder without a plain name in {form!r}"
        # A form other than the last may spell its number out, as in "a token".
        elif found | ({"n"} if index < len(forms) - 1 else set()) != wanted:
            yield f"{language} needs the placeholders {sorted(wanted)} in {form!r}"
