"""Comparing a translation's links and placeholders with the original's."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from casewright.catalogue.message import Message, placeholders
from casewright.diagnostics.wording import counted, listed
from casewright.model.prose import Link, ParsedProse, links_in, unclosed_links
from casewright.model.words import fold


class Mismatch(NamedTuple):
    message: str
    hint: str
    # The part of the translation that is at fault, if it can be pointed at.
    part: str = ""


def link_mismatch(original: str, translation: str) -> Mismatch | None:
    """Links are equal by target and `?`. Resolved prose may spell a target in another way."""
    missing, extra = _surplus(original, translation), _surplus(translation, original)
    unclosed = list(unclosed_links(translation))
    if len(unclosed) > len(list(unclosed_links(original))):
        hint = "Close it with ]], or write \\[\\[ to print the brackets."
        return Mismatch("This link is not closed.", hint, translation[unclosed[0] :][:12])
    lacks, has = (listed(dict.fromkeys(map(_typed, each))) for each in (missing, extra))
    if not extra:
        hint = f"Put it where it fits. Your own words go after a bar: {_with_words(missing)}."
        return Mismatch(f"This translation lacks the original's {lacks}.", hint) if lacks else None
    part = translation[extra[0].start : extra[0].end]
    if not missing:
        message = f"This translation has {has} more often than the original."
        return Mismatch(message, "Write the words without the brackets.", part)
    hint = (
        f"Copy each link as it is, and {_typed(missing[0])} prints in your language. "
        f"Your own words go after a bar: {_with_words(missing)}."
    )
    return Mismatch(f"This translation has {has} where the original has {lacks}.", hint, part)


def label_mismatch(label: Message, forms: tuple[str, ...], language: str) -> Mismatch | None:
    from casewright.catalogue.faults import faults
    from casewright.catalogue.plurals import plural_count

    if not any(faults(label, forms, language)):
        return None
    if len(forms) != (count := plural_count(language) if len(label.english) > 1 else 1):
        message = f"This label needs {counted(count, 'form')} in {language}, not {len(forms)}."
        return Mismatch(message, "Run `casewright translate` again, and fill in each form.")
    wanted = listed(f"{{{name}}}" for name in placeholders(label.english[-1]))
    hint = f"Keep {wanted} just so, and use no other braces." if wanted else "Use no braces here."
    return Mismatch("This label's placeholders differ from the original's.", hint)


def _surplus(these: str, those: str) -> list[Link]:
    others = Counter(identity for identity, _ in _links(those))
    found = []
    for identity, link in _links(these):
        others[identity] -= 1
        if others[identity] < 0:
            found.append(link)
    return found


def _links(text: str) -> Iterator[tuple[object, Link]]:
    resolved = (
        {link.start: link.target for link in text.links} if isinstance(text, ParsedProse) else {}
    )
    for link in links_in(text):
        target = resolved.get(link.start)
        known = target and target.ref and (target.ref, target.name)
        yield (known or fold(link.typed), link.mention), link


def _typed(link: Link) -> str:
    return f"[[{'?' * link.mention}{link.typed}]]"


def _with_words(links: list[Link]) -> str:
    return "".join(f"{_typed(link)[:-2]}|your words]]" for link in links[:1])
