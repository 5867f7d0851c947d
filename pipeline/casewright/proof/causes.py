"""Tracing what cannot be reached back to the place where the trouble starts."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from casewright.diagnostics import Fix, Related
from casewright.model.evidence import Evidence

Item = TypeVar("Item")

MOST_NAMED = 3


@dataclass(frozen=True)
class Reason:
    """Why players never get something."""

    # Goes on from a start such as "No playthrough takes card 7: ".
    clause: str
    hint: str
    related: tuple[Related, ...] = ()
    fixes: tuple[Fix, ...] = ()


def first_few(names: list[str]) -> list[str]:
    """Shortens a long list for a message, so that it ends in a count such as "5 others"."""
    others = len(names) - MOST_NAMED
    return [*names[:MOST_NAMED], f"{others} others"] if others > 1 else names


def first_causes(causes: Iterable[Item], behind: Mapping[Item, list[Item]]) -> dict[Item, Item]:
    """For all that lies behind a cause, the nearest one. A ring that nothing enters has none."""
    found = {cause: cause for cause in causes}
    waiting = list(found)
    for item in waiting:
        for follower in behind.get(item, ()):
            if follower not in found:
                found[follower] = found[item]
                waiting.append(follower)
    return found


def lacking(evidence: Evidence[Item], held: Container[Item]) -> list[Item]:
    """The items for want of which the evidence is not met."""
    if evidence.met_by(held):
        return []
    items: list[Item] = []
    for part in evidence.parts:
        if isinstance(part, Evidence):
            items += lacking(part, held)
        elif part not in held:
            items.append(part)
    return list(dict.fromkeys(items))


def still_needed(evidence: Evidence[Item], held: Container[Item]) -> Evidence[Item] | None:
    """What the evidence asks of players beyond what they hold, or None if it is met."""
    if evidence.met_by(held):
        return None
    parts: list[Item | Evidence[Item]] = []
    for part in evidence.parts:
        if not isinstance(part, Evidence):
            parts += [part] * (part not in held)
        elif rest := still_needed(part, held):
            parts.append(rest)
    return Evidence(tuple(parts), evidence.needs_all)
