"""How a mission plays, and what a city holds."""

from casewright.games.chicago.report.city import report_city
from casewright.games.chicago.report.mission import report_mission

__all__ = ["report_city", "report_mission"]
