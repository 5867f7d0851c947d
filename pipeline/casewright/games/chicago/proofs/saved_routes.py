"""The author's saved playthroughs, played by the rules."""

from collections.abc import Iterator, Sequence

from casewright.diagnostics import Finding, KeyPath, lints
from casewright.diagnostics.wording import counted
from casewright.games.chicago.play import Play, State
from casewright.games.chicago.resolved import SavedRoute
from casewright.model.names import Ref
from casewright.proof.verdicts import check_ending, route_name

_HINT = "Change the mission back, or save the route anew if the change is meant."


def check_routes(play: Play, routes: Sequence[SavedRoute]) -> Iterator[Finding]:
    for index, route in enumerate(routes):
        at_level = play.variant(route.level, play.mission.time_crunch.visits)
        yield from _check(
            at_level, route, ("expect", "routes", index), route_name(route.name, index)
        )


def _check(play: Play, route: SavedRoute, path: KeyPath, name: str) -> list[Finding]:
    state = play.start()
    for number, address in enumerate(route.steps):
        if obstacle := _obstacle(play, state, address, route):
            message = f"{name} stops at step {number + 1}: {obstacle[0]}."
            return [
                Finding(lints.EXPECTATION_FAILED, (*path, "steps", number), message, obstacle[1])
            ]
        state = play.visit(state, address)
    return check_ending(path, name, route.solves, play.answered(state), ("questions",))


def _obstacle(play: Play, state: State, address: Ref, route: SavedRoute) -> tuple[str, str] | None:
    """Why a step cannot be made, and a hint."""
    closed = play.why_closed(state, address)
    if closed == "out-of-time":
        return f"the Time Crunch allows only {counted(state.visits, 'visit')}", _HINT
    if closed == "expert":
        hint = "Leave the step out, or give the route `level: reporter`."
        return f"{address} is an expert's address, which Journalists may not visit", hint
    if address not in route.guesses and address not in play.known(state):
        hint = f"Link to {address} from an earlier step, or list it in the route's `guesses`."
        if way := next((each for each in play.passages.values() if address in each.opens), None):
            hint = (
                f"The link stands in {way.ref}. Before this step, visit {way.address} "
                "with what that passage requires."
            )
        return f"nothing read so far leads to {address}", hint
    return None
