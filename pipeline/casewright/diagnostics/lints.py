"""The rules that all games share. Each game keeps its own in its `lints.py`."""

from casewright.diagnostics.rule import Rule

SYNTAX = Rule("syntax", "error", "The file cannot be read.")
SCHEMA = Rule("schema", "error", "A key is missing or unknown, or a value has the wrong form.")
STRAY_FILE = Rule("stray-file", "error", "A YAML file is no case and belongs to none.")
CUT_TEXT = Rule("cut-text", "warning", "YAML took the end of a line of prose for a comment.")
LIMIT = Rule("limit", "error", "Input is past a documented limit.")
DUPLICATE = Rule("duplicate", "error", "A key, number, symbol, address or name stands twice.")
UNKNOWN_REFERENCE = Rule("unknown-reference", "error", "A reference names nothing that exists.")
UNREACHABLE = Rule("unreachable", "warning", "No playthrough obtains this card, article or clue.")
UNSOLVABLE = Rule("unsolvable", "error", "No playthrough answers all questions.", unfinished=True)
UNDECIDED = Rule("undecided", "error", "The search ran out of budget with no route and no proof.")
REACHABILITY_UNDECIDED = Rule(
    "reachability-undecided",
    "warning",
    "The budget ran out before a card, article or clue was shown reachable or not.",
)
CONTINUITY = Rule("continuity", "warning", "A playthrough breaks a claim.")
CONTINUITY_UNDECIDED = Rule(
    "continuity-undecided", "warning", "The budget ran out before a claim was proved or broken."
)
SOLVED_AT_START = Rule("solved-at-start", "warning", "The case is solved with no move at all.")
EXPECTATION_FAILED = Rule(
    "expectation-failed", "error", "The case does not do what its `expect` section says."
)
TEXT_OVERFLOW = Rule("text-overflow", "error", "Text does not fit at the smallest readable size.")
MISSING_GLYPH = Rule("missing-glyph", "error", "No font of the case has this character.")
BAD_IMAGE = Rule("bad-image", "error", "An image is missing or cannot be read.")
LOW_RESOLUTION = Rule("low-resolution", "warning", "An image has too few pixels to print sharply.")
UNPRINTABLE_SVG = Rule("unprintable-svg", "warning", "Part of a drawing cannot be printed.")
BAD_DESIGN = Rule("bad-design", "error", "A stylesheet, template or font cannot be used.")
UNKNOWN_FONT = Rule("unknown-font", "warning", "A design asks for a font that the case lacks.")
LOW_CONTRAST = Rule("low-contrast", "warning", "A design's colours make text hard to read.")
LOST_EMPHASIS = Rule("lost-emphasis", "warning", "A font has no bold or italic to show emphasis.")
UNUSED_TEMPLATE = Rule("unused-template", "warning", "A file among the templates replaces none.")
UNPRINTED_TEXT = Rule("unprinted-text", "warning", "A template leaves out a text or a picture.")
KEY_IN_TEXT = Rule("key-in-text", "warning", "A key is indented so far that it prints as text.")
MISREAD_TEXT = Rule("misread-text", "warning", "A text is read otherwise than it was meant.")
UNWRITTEN_TEXT = Rule("unwritten-text", "warning", "A text is still the placeholder `…`.")
UNTRANSLATED = Rule("untranslated", "warning", "An edition lacks some text.")
STALE_TRANSLATION = Rule(
    "stale-translation", "warning", "The original changed after this text was translated."
)
ORPHANED_TRANSLATION = Rule(
    "orphaned-translation", "warning", "A translation bears the name of no case in its folder."
)
TRANSLATION_MISMATCH = Rule(
    "translation-mismatch", "error", "A translation's links differ from the original's."
)
LANGUAGE_MISSING = Rule(
    "language-missing", "warning", "A German or Russian case would get English labels."
)
