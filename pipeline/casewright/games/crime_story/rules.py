"""The rules that only Crime Story has."""

from casewright.diagnostics import Rule

OFF_TIMELINE = Rule(
    "off-timeline", "error", "A time or duration does not fall on the timeline's spaces."
)
LEAD_NEVER_OPEN = Rule("lead-never-open", "warning", "No playthrough can follow this lead.")
