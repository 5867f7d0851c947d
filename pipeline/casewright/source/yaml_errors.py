"""Words a parser's error for writers, and skips the list entry that holds it."""

import re
from dataclasses import dataclass

from casewright.diagnostics import Diagnostic, Label
from casewright.diagnostics.lints import SYNTAX
from casewright.source.document import diagnose
from casewright.source.yaml_indentation import indent_of
from casewright.source.yaml_text import Position, YamlText

NO_NUMBER_SIGNS = "Write numbers without a #, and several in brackets: [4, 5]"

_DASH = re.compile(r"( *)-(?: |$)")
_CONFLICT = re.compile(r"^<{7} .*\n(?:.*\n){0,2000}?={7}$", re.M)
_LEADING_TAB = re.compile(r"^( *)\t", re.M)
# A block of text whose first line has a tab after spaces that already reach past its key.
_BLOCK_WITH_TAB = re.compile(
    r"^(?P<key> *(?:- +)?)[\w-]+: +[|>][-+]? *(?:#.*)?\n+(?P<indent> +)\t", re.M
)


@dataclass(frozen=True)
class Skipped:
    """An entry of a list that was left out, so that the others can be read."""

    start: Position
    typed: str
    diagnostic: Diagnostic


def is_about_layout(error: Exception) -> bool:
    """Both parsers agree on the indentation of lines, so the slow one need not try."""
    words = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    return any(each in words for each in ("parsing a block", "simple key", "are not allowed"))


def merge_conflict(text: YamlText) -> Diagnostic | None:
    conflict = _CONFLICT.search(text.parsed) if "\n=======" in text.parsed else None
    return conflict and diagnose(
        SYNTAX,
        text.span(text.position(conflict.start())),
        "Git left two versions of these lines here.",
        "Keep one of them, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
    )


def without_tabs_in_blocks(text: YamlText) -> YamlText:
    """Drops the tabs that start the paragraphs of a block, as prose from Word has them."""
    lines = list(text.lines)
    for block in _BLOCK_WITH_TAB.finditer(text.parsed):
        margin, number = block["indent"], text.position(block.end())[0]
        while len(margin) > len(block["key"]) and number < len(lines):
            if lines[number].startswith(margin):
                lines[number] = margin + lines[number][len(margin) :].lstrip("\t")
            elif lines[number].strip():
                break
            number += 1
    return text.with_lines(lines)


def tab_error(text: YamlText) -> Diagnostic | None:
    tabs = list(_LEADING_TAB.finditer(text.parsed))
    if not tabs:
        return None
    start, end = text.position(tabs[0].end(1)), text.position(tabs[0].end())
    others = f" So are {len(tabs) - 1:,} more." if len(tabs) > 2 else ""
    return diagnose(
        SYNTAX,
        text.span(start, end),
        f"This line is indented with a tab, whose width is not clear.{others}",
        "Indent with spaces only, so that the keys of an entry line up.",
    )


def explain(text: YamlText, error: Exception) -> Diagnostic:
    context, problem = (str(getattr(error, part, "")) for part in ("context", "problem"))
    at = _position(getattr(error, "problem_mark", None)) or (0, 0)
    opened = _position(getattr(error, "context_mark", None)) or at
    related: list[Label] = []
    if text.typed_lines[min(opened[0], len(text.lines) - 1)].startswith("```"):
        at = opened
        message = "These backticks mark code in Markdown, and are no part of a YAML file."
        hint = "Delete this line, and the one like it at the end."
    elif "simple key" in context:
        at = opened
        message = "This line is neither `key: value` nor an item of a list."
        hint = (
            "Put a colon and a space after its key. If it carries on the text above, "
            "indent it further, or write `|` after the key of that text."
        )
    elif "flow" in context or "quoted" in context:
        related = [Label(text.span(at), "YAML gives up here")] if at[0] != opened[0] else []
        at = opened
        message = "The bracket or quote that opens here is not closed as it should be."
        hint = "Look for a missing comma, bracket or quote."
    elif "mapping values" in problem:
        message = "YAML takes this `:` for the end of a key, but no key can stand here."
        hint = "Line the key up with the others, or put the text in quotes."
    elif "parsing a block" in context or "not allowed" in problem:
        message = "This line does not line up with the lines above it."
        hint = "The keys of an entry start in one column, and so do the dashes of a list."
    elif "block scalar" in context:
        message = "The lines of this text are indented unevenly."
        hint = "Indent no line less than the first, and empty the blank lines above it."
    else:
        message = "YAML cannot read on from here."
        hint = "If this is text, put it in quotes."
    return diagnose(SYNTAX, text.span(at), message, hint, *related)


def _position(mark: object) -> Position | None:
    return (getattr(mark, "line", 0), getattr(mark, "column", 0)) if mark else None


def without_entry(text: YamlText, diagnostic: Diagnostic) -> tuple[YamlText, Skipped] | None:
    """Empties the list entry that holds an error."""
    lines, broken = list(text.lines), diagnostic.line - 1
    indent = indent_of(lines[broken])
    at_dash = bool(_DASH.match(lines[broken])) and diagnostic.column <= indent + 1
    dashes = []
    for index in range(broken - at_dash, -1, -1):
        if _DASH.match(lines[index]):
            dashes.append(index)
        elif index < broken and lines[index][:1].isalpha():
            break
    first = next((n for n in dashes if n == broken or indent_of(lines[n]) < indent), None)
    if first is None:
        # Text that was carried on at the margin belongs to the entry above. A key there does not.
        if at_dash or not dashes or (not indent and re.match(r"[\w-]+(:| *$)", lines[broken])):
            return None
        first = min(dashes, key=lambda n: indent_of(lines[n]))
    depth, last = indent_of(lines[first]), broken + 1
    while last < len(lines) and (indent_of(lines[last]) > depth or lines[last].strip()[:1] in "#"):
        last += 1
    typed = "\n".join(text.typed_lines[first:last])
    # Of the same length as before, so that columns keep their meaning.
    emptied = (" " * depth + "- ~").ljust(len(lines[first]))
    lines[first:last] = [emptied, *[""] * (last - first - 1)]
    return text.with_lines(lines), Skipped((first, depth + 2), typed, diagnostic)
