"""Links as a translator's file has them: as typed, and not yet resolved."""

from collections.abc import Callable, Mapping

from casewright.model.prose import Link, links_in
from casewright.model.words import fold


def own_words(text: str, link: Link) -> str:
    """Return what stands after the link's bar, or nothing."""
    return text[link.start + 2 : link.end - 2].partition("|")[2].strip()


def retarget(text: str, new_target: Callable[[Link], str]) -> str:
    for link in reversed(list(links_in(text))):
        start, end = link.typed_at
        text = text[:start] + new_target(link) + text[end:]
    return text


def relink(text: str, targets: Mapping[str, str]) -> str:
    """Replace the targets of links. The keys of `targets` are folded."""
    return retarget(text, lambda link: targets.get(fold(link.typed), text[slice(*link.typed_at)]))


def without_targets(text: str) -> str:
    """Return the form in which a text is equal before and after a renaming."""
    return retarget(text, lambda _: "")


def changed_targets(old: str, new: str) -> dict[str, str]:
    """Give the new target of each folded old one, for texts that differ only in their targets."""
    pairs = zip(links_in(old), links_in(new), strict=False)
    return {fold(was.typed): now.typed for was, now in pairs if was.typed != now.typed}
