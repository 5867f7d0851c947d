"""The rules that only Crime Story has."""

from casewright.diagnostics import Rule

OFF_TIMELINE = Rule(
    "off-timeline", "error", "A time or duration does not fall on the timeline's spaces."
)
TWELVE_HOUR_CLOCK = Rule(
    "twelve-hour-clock", "warning", "The timeline's end seems to be meant as an afternoon time."
)
UNKNOWN_MENTION = Rule("unknown-mention", "warning", "`[[...]]` in a Crime Story names no card.")
LEAD_NEVER_OPEN = Rule("lead-never-open", "warning", "No playthrough can follow this lead.")
ARROW_NEVER_TAKEN = Rule(
    "arrow-never-taken", "warning", "No playthrough meets this arrow's condition."
)
