"""Words the findings about typefaces, and about pages that are too much work to draw."""

from casewright.diagnostics import Finding, KeyPath
from casewright.diagnostics.lints import LIMIT, LOST_EMPHASIS, UNKNOWN_FONT
from casewright.diagnostics.wording import quoted
from casewright.model.design import Design
from casewright.printing.rendered import Problem
from casewright.source.limits import LONGEST_PRINTED_WORD, MOST_CHARACTERS_ON_A_PAGE


def unknown_font_finding(design: Design | None, detail: str) -> Finding:
    """`detail` has three lines: the family asked for, the one used, and a guess or nothing."""
    asked, used, guess = detail.rsplit("\n", 2)
    message = f"No font of this case is called {quoted(asked)}, so its text prints in {used}."
    hint = "Copy its file into the project and list it under `design: fonts`."
    return Finding(
        UNKNOWN_FONT, _design_key(design), message, f"Did you mean {guess}?" if guess else hint
    )


def emphasis_finding(path: KeyPath, detail: str) -> Finding:
    """`detail` has two lines: the family, and what it lacks."""
    family, lacks = detail.rsplit("\n", 1)
    message = f"{family} has no separate {lacks} font, so emphasis in this text will not show."
    hint = (
        "List the missing font file under `design: fonts`, or show emphasis another way in your "
        "stylesheet, such as `em, strong { text-decoration: underline }`."
    )
    return Finding(LOST_EMPHASIS, path, message, hint)


def limit_finding(design: Design | None, problem: Problem, path: KeyPath) -> Finding:
    if problem.kind == "long-word":
        message = (
            f"The word that starts {quoted(problem.detail)} has {problem.amount:,.0f} characters, "
            f"and at most {LONGEST_PRINTED_WORD:,} can be printed."
        )
        return Finding(LIMIT, path, message, "Put in spaces where it may break.")
    if problem.kind == "long-text":
        message = f"This text has over {MOST_CHARACTERS_ON_A_PAGE:,} characters for a single page."
        return Finding(LIMIT, path, message, "Shorten it, or spread it over several entries.")
    stopped = "takes too much work to draw, so printing stopped there."
    if problem.mark is not None:
        hint = "Simplify the drawing, or export it as PNG."
        return Finding(LIMIT, path, f"{problem.detail} {stopped}", hint)
    if key := _design_key(design):
        hint = "Look for a huge count, a tiny repeated pattern or a heavy drawing in the design."
        return Finding(LIMIT, key, f"A page in this design {stopped}", hint)
    return Finding(LIMIT, path, f"A page {stopped}", "Shorten its longest text.")


def _design_key(design: Design | None) -> KeyPath:
    keys = [key for key in ("stylesheet", "templates") if design and getattr(design, key)]
    return ("design", keys[0]) if len(keys) == 1 else ("design",) if keys else ()
