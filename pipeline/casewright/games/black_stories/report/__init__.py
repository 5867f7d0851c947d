"""How a box plays."""

from casewright.games.black_stories.report.box import report_box

__all__ = ["report_box"]
