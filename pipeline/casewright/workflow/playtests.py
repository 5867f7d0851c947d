"""Brings the games that players have saved to a case: into its report, or into its file."""

from pathlib import Path

from casewright.edit import Insert, Plan, Set, plan_edits
from casewright.errors import CasewrightError
from casewright.reports.model import Report
from casewright.reports.playtests.folder import Received, read_playtests
from casewright.reports.playtests.study import with_playtests
from casewright.reports.wording import one_line
from casewright.workflow.compilation import Compilation


def report_with_playtests(case: Compilation, report: Report, received: Received) -> Report:
    return with_playtests(report, case.playtest_study, received)


def received_for(case: Compilation, path: Path) -> Received:
    case.playable_case()
    if not case.game.playable:
        raise CasewrightError(f"{case.candidate.name} cannot be played, so it has no playtests.")
    return read_playtests(path, case.bundle()[0])


def plan_route(case: Compilation, file: Path, name: str) -> Plan:
    """Plans the edit that adds a saved game as a route."""
    received = received_for(case, file)
    for skipped, why in received.skipped.items():
        raise CasewrightError(f"{one_line(skipped)} cannot become a route. {why}")
    route = {"name": one_line(name), **case.playtest_study.route(received.logs[0])}
    expect = getattr(case.resolved, "expect", None)
    routes = expect.routes if expect else ()
    if any(each.name == route["name"] for each in routes):
        raise CasewrightError(
            f"The case has a route called “{route['name']}” already. Choose another with --name."
        )
    path = ("expect", "routes")
    return plan_edits(case.loaded, [Insert(path, route) if routes else Set(path, [route])])
