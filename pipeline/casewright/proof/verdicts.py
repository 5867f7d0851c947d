"""What the games say alike about a search's outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.diagnostics import Finding, KeyPath, Related, lints
from casewright.diagnostics.wording import listed, quoted
from casewright.model.base import LengthRange
from casewright.proof.solution import Found, Verdict

RAISE_BUDGET = "Run again with a larger `--budget`."


def undecided(path: KeyPath) -> Finding:
    message = "The search ran out of budget before it found a route or proved that there is none."
    return Finding(lints.UNDECIDED, path, message, RAISE_BUDGET)


def reachability_undecided(path: KeyPath, name: str) -> Finding:
    message = f"The search ran out of budget before it could tell whether players can get {name}."
    return Finding(lints.REACHABILITY_UNDECIDED, path, message, RAISE_BUDGET)


def check_length(
    expected: LengthRange, found: Found[Any], words: Callable[[int], str]
) -> list[Finding]:
    """Hold the shortest solve to the author's range. A case with no route has its own finding."""
    path: KeyPath = ("expect", "shortest")
    if found.length is None:
        return []
    hint = "Change the case, or the range if the new length is what you want."
    if expected.min is not None and found.length < expected.min:
        message = (
            f"The case can be solved in {words(found.length)}, "
            f"but you expect at least {words(expected.min)}."
        )
        return [Finding(lints.EXPECTATION_FAILED, (*path, "min"), message, hint)]
    too_long = expected.max is not None and found.length > expected.max
    if not found.proved and (too_long or expected.min):
        message = (
            "The search ran out of budget before it could tell whether the shortest solve is in "
            f"this range. The best route found takes {words(found.length)}."
        )
        return [Finding(lints.UNDECIDED, path, message, RAISE_BUDGET)]
    if expected.max is not None and too_long:
        message = (
            f"The shortest solve takes {words(found.length)}, "
            f"but you expect at most {words(expected.max)}."
        )
        return [Finding(lints.EXPECTATION_FAILED, (*path, "max"), message, hint)]
    return []


def route_name(name: str | None, index: int) -> str:
    return f"Route {quoted(name)}" if name else f"Saved route {index + 1}"


def check_ending(
    path: KeyPath, name: str, solves: bool, answered: Sequence[bool], questions: KeyPath
) -> list[Finding]:
    """Hold the end of a saved route to what its `solves` says."""
    unanswered = [index for index, is_answered in enumerate(answered) if not is_answered]
    if solves and unanswered:
        message = f"{name} ends without the evidence for {questions_named(unanswered)}."
        hint = "Add the missing steps, or write `solves: false` if it is meant to fall short."
        related = tuple(
            Related((*questions, index, "evidence"), "not held at the end") for index in unanswered
        )
        return [Finding(lints.EXPECTATION_FAILED, path, message, hint, related)]
    if not solves and not unanswered:
        message = f"{name} answers every question, but you expect it to fall short."
        hint = "Make the case harder, or remove `solves: false`."
        return [Finding(lints.EXPECTATION_FAILED, (*path, "solves"), message, hint)]
    return []


def questions_named(indexes: Sequence[int]) -> str:
    return f"question{'s' * (len(indexes) > 1)} {listed(index + 1 for index in indexes)}"


@dataclass(frozen=True)
class Conflict:
    """Questions, by index, that no playthrough answers together."""

    questions: list[int]
    # Leaving out any one of them is proved to help.
    is_least: bool

    @property
    def sentence(self) -> str:
        named, count = questions_named(self.questions), len(self.questions)
        if count == 1:
            return f"No playthrough answers {named}"
        if not self.is_least:
            return f"No playthrough answers {named} together"
        if count == 2:
            return f"{named.capitalize()} can each be answered, but not both"
        return f"Any {count - 1} of {named} can be answered, but not all {count}"

    def related(self, questions: KeyPath) -> tuple[Related, ...]:
        """All but the last, which is where the finding points."""
        return tuple(
            Related((*questions, index), f"question {index + 1}") for index in self.questions[:-1]
        )


def find_conflict(count: int, verdict_for: Callable[[list[int]], Verdict]) -> Conflict:
    """Narrow down the questions of an unsolvable case to those that are to blame."""
    questions = list(range(count))
    if count == 1:
        return Conflict(questions, is_least=True)
    for index in questions:
        if verdict_for([index]) == "unsolvable":
            return Conflict([index], is_least=True)
    is_least = True
    for index in reversed(range(count)):
        rest = [other for other in questions if other != index]
        verdict = verdict_for(rest) if rest else "solvable"
        if verdict == "unsolvable":
            questions = rest
        is_least &= verdict != "undecided"
    return Conflict(questions, is_least)
