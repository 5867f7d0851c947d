"""The author's saved playthroughs, played by the rules."""

from collections.abc import Iterator, Sequence

from casewright.diagnostics import Finding, KeyPath, Related, lints
from casewright.games.crime_story.play import Move, Play, State
from casewright.games.crime_story.resolved import SavedRoute, Step
from casewright.proof.verdicts import check_ending, route_name

_HINT = "Change the case back, or save the route anew if the change is meant."


def check_routes(play: Play, routes: Sequence[SavedRoute]) -> Iterator[Finding]:
    for index, route in enumerate(routes):
        yield from _check(play, route, ("expect", "routes", index), route_name(route.name, index))


def _check(play: Play, route: SavedRoute, path: KeyPath, name: str) -> list[Finding]:
    # A step that names only its card may fit several leads, and any of them will do.
    states = [play.start()]
    for number, step in enumerate(route.steps):
        moves = [move for move in play.moves if _fits(step, move)]
        after = {
            play.follow(state, move): None
            for state in states
            for move in moves
            if play.why_closed(state, move) is None
        }
        if not after:
            why, related = _why_not(play, states[0], step, moves)
            message = f"{name} stops at step {number + 1}: {why}."
            place = (*path, "steps", number)
            return [Finding(lints.EXPECTATION_FAILED, place, message, _HINT, related)]
        states = list(after)
    questions = ("solution", "questions")
    endings = (
        check_ending(path, name, route.solves, play.answered(state), questions) for state in states
    )
    return min(endings, key=len)


def _fits(step: Step, move: Move) -> bool:
    return (
        step.card == move.card
        and step.source in (None, move.source)
        and step.minutes in (None, move.minutes)
    )


def _why_not(
    play: Play, state: State, step: Step, moves: list[Move]
) -> tuple[str, tuple[Related, ...]]:
    label = play.case.label
    if not moves:
        lasting = "" if step.minutes is None else f" of {step.minutes} minutes"
        where = "" if step.source is None else f" on card {label(step.source)}"
        return f"no lead{lasting}{where} gives card {label(step.card)}", ()
    move = next((move for move in moves if move.source in state.held), moves[0])
    clock = play.case.timeline.clock
    now, lead = f"it is {clock(state.elapsed)}", f"the lead to card {label(move.card)}"
    why = {
        "source-not-held": f"{lead} is on card {label(move.source)}, which is not held yet",
        "taken": f"card {label(move.card)} is already held",
        "too-late": f"{now}, and {lead} closed at {clock(move.closes)}",
        "past-end": f"{now}, and {lead} would move past the end at {clock(play.length)}",
        "too-early": f"{now}, and {lead} opens at {clock(move.opens)}",
        "requires": f"{lead} requires cards that are not held yet",
    }[str(play.why_closed(state, move))]
    return why, (Related(move.path, "the lead"),)
