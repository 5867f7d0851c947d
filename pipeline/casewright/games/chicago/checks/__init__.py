"""Faults of a city or a mission that show without playing."""

from collections.abc import Iterator

from casewright.diagnostics import Finding
from casewright.games.chicago.checks.articles import check_articles
from casewright.games.chicago.checks.city import check_city
from casewright.games.chicago.checks.on_paper import check_on_paper
from casewright.games.chicago.checks.passages import check_passages
from casewright.games.chicago.checks.references import check_references
from casewright.games.chicago.checks.supplement import check_supplement
from casewright.games.chicago.checks.unlinked import unlinked_names
from casewright.games.chicago.resolved import Mission

__all__ = ["check_city", "check_mission"]


def check_mission(mission: Mission) -> Iterator[Finding]:
    yield from check_city(mission.city)
    yield from check_supplement(mission)
    yield from check_articles(mission)
    yield from check_passages(mission)
    yield from check_references(mission)
    yield from unlinked_names(mission)
    yield from check_on_paper(mission)
