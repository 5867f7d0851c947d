"""Proves the claims of a case, or breaks each with a route."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic

from casewright.diagnostics import Finding, KeyPath, lints
from casewright.diagnostics.wording import listed
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget, in_turns
from casewright.proof.continuity import Arrival, Continuity, Item, Step, Story
from casewright.proof.verdicts import RAISE_BUDGET


@dataclass(frozen=True)
class Breach(Generic[Item, Step]):
    """One way in which a claim might be broken, and what to say if it is."""

    path: KeyPath
    search: Callable[[Budget], Arrival[Item, Step] | None]
    fits: Callable[[Arrival[Item, Step]], bool]
    message: str
    hint: str


@dataclass(frozen=True)
class Claim(Generic[Item, Step]):
    """It holds if none of its breaches can happen."""

    entry: Item
    path: KeyPath
    breaches: Callable[[], Iterator[Breach[Item, Step]]]


def claims_on_holdings(continuity: Continuity[Item, Step]) -> Iterator[Claim[Item, Step]]:
    """Each `assumes` and `before` of a case."""
    for item, entry in continuity.story.entries.items():
        if entry.assumes:
            breaches = partial(_not_held, continuity, item, entry.assumes)
            yield Claim(item, (*entry.path, "assumes"), breaches)
        if entry.before:
            yield Claim(item, (*entry.path, "before"), partial(_held, continuity, item))


def check_claims(
    continuity: Continuity[Item, Step], claims: list[Claim[Item, Step]], steps: int
) -> list[Finding]:
    """One finding for each claim that is broken or left open."""
    verdicts: dict[KeyPath, Finding | None] = {}
    # For each claim, the breaches that are ruled out, by their place among its breaches.
    ruled_out: dict[KeyPath, set[int]] = {claim.path: set() for claim in claims}

    def settle(claim: Claim[Item, Step], budget: Budget) -> bool:
        done, share, count = ruled_out[claim.path], budget.left // 2, 0
        for count, breach in enumerate(claim.breaches(), 1):
            budget.spend(10)
            if count not in done:
                with budget.share(share) as part:
                    if arrival := breach.search(part):
                        verdicts[claim.path] = _broken(continuity, claim.entry, breach, arrival)
                        return True
                    done.add(count)
        if len(done) == count:
            verdicts[claim.path] = None
        return claim.path in verdicts

    in_turns(claims, settle, Budget(steps // 2))
    findings = (verdicts.get(claim.path, _undecided(continuity.story, claim)) for claim in claims)
    return [finding for finding in findings if finding]


def _broken(
    continuity: Continuity[Item, Step],
    entry: Item,
    breach: Breach[Item, Step],
    arrival: Arrival[Item, Step],
) -> Finding:
    story, route = continuity.story, continuity.trimmed(arrival, entry, breach.fits).route
    walk = story.walk(route, entry) if route else "They read it at the start, before any move."
    return Finding(
        lints.CONTINUITY,
        breach.path,
        f"{breach.message} {walk}",
        breach.hint,
        playthrough=story.playthrough(route),
    )


def _undecided(story: Story[Item, Step], claim: Claim[Item, Step]) -> Finding:
    message = (
        "The search ran out of budget before it could prove or break the "
        f"`{claim.path[-1]}` of {story.name(claim.entry)}."
    )
    return Finding(lints.CONTINUITY_UNDECIDED, claim.path, message, RAISE_BUDGET, on_key=True)


def _not_held(
    continuity: Continuity[Item, Step], entry: Item, evidence: Evidence[Item]
) -> Iterator[Breach[Item, Step]]:
    story = continuity.story
    for gap in _gaps(evidence, (*story.entries[entry].path, "assumes")):
        missing = list(dict.fromkeys(item for _, item in gap))
        names = listed(map(story.name, missing), "or")
        lacking = {1: "it", 2: "either"}.get(len(missing), "any of them")
        yield Breach(
            gap[0][0],
            partial(continuity.without, entry, missing),
            partial(_lacks, missing),
            f"{story.subject(entry)} assumes {names}, but players can get there without {lacking}.",
            f"Reword it for players who have not read {names}, or close this way until they have.",
        )


def _lacks(missing: list[Item], arrival: Arrival[Item, Step]) -> bool:
    return arrival.held.isdisjoint(missing)


def _gaps(evidence: Evidence[Item], path: KeyPath) -> Iterator[list[tuple[KeyPath, Item]]]:
    """The clauses of its conjunctive normal form: it is unmet when one of them is missing whole."""

    def of_part(index: int) -> Iterator[list[tuple[KeyPath, Item]]]:
        part = evidence.parts[index]
        place = (*path, index) if evidence.needs_all else (*path, "any", index)
        return _gaps(part, place) if isinstance(part, Evidence) else iter([[(place, part)]])

    def of_parts(start: int, end: int) -> Iterator[list[tuple[KeyPath, Item]]]:
        if end - start == 1:
            return of_part(start)
        half = (start + end) // 2
        return (one + other for one in of_parts(start, half) for other in of_parts(half, end))

    count = len(evidence.parts)
    if evidence.needs_all:
        return (gap for index in range(count) for gap in of_part(index))
    return of_parts(0, count)


def _held(continuity: Continuity[Item, Step], entry: Item) -> Iterator[Breach[Item, Step]]:
    story = continuity.story
    for index, other in enumerate(story.entries[entry].before):
        name = story.name(other)
        why = "but players can hold that already."
        hint = f"Reword it for players who have read {name}, or keep that out of reach until then."
        if other == entry:
            why, hint = "which is this very entry.", "Take it out of `before`."
        elif other in continuity.opening:
            why, hint = "but players hold that from the start.", "Take it out of `before`."
        elif other in story.brings(entry):
            why = f"but it gives {name} itself, and a claim is judged after the whole move."
            hint = "Take it out of `before`: nobody reads the one without taking the other."
        yield Breach(
            (*story.entries[entry].path, "before", index),
            partial(continuity.along_with, entry, other),
            partial(_holds, other),
            f"{story.subject(entry)} is meant to come before {name}, {why}",
            hint,
        )


def _holds(other: Item, arrival: Arrival[Item, Step]) -> bool:
    return other in arrival.held
