"""What YAML reads without complaint, but perhaps not as its author meant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from casewright.diagnostics import KeyPath, Label
from casewright.diagnostics.lints import CUT_TEXT, DUPLICATE, MISREAD_TEXT, SYNTAX
from casewright.diagnostics.wording import quoted
from casewright.source.document import Ambiguity, diagnose
from casewright.source.masks import MASK, unmask
from casewright.source.yaml_errors import NO_NUMBER_SIGNS, Skipped
from casewright.source.yaml_nodes import Node, walk
from casewright.source.yaml_text import Position, YamlText

if TYPE_CHECKING:
    from casewright.source.yaml_prose import Repair

_NUMBER_SIGN = re.compile(r"#(?<= #)#*+[^\s#]")
_ACCIDENTAL_ESCAPE = re.compile(rf"\\(?:(?<=\b[A-Z]{MASK[':']}\\)\w|(?<=\w\\)[rtvLNP](?=[a-z]))")
# Programs write a no-break space as \_, so one that joins two words is left alone.
_ESCAPED_UNDERSCORE = re.compile(r'\\_(?:(?=\\_)|(?<=[ "]\\_)(?=\w+(?: \w+)*\\_))(?<!\\\\_)')
_ONLY_NUMBERS = re.compile(r"#[0-9]+(?:[ ,#]+[0-9]+)* *")
_NUMBER_AFTER_QUOTES = re.compile(r" +(?=#[0-9])")
_TWO_QUOTATIONS = re.compile(r"""(["'])(?:(?!\1).)*\S\1\s.*\s\1\S.*\1""")
_LINE_END = re.compile(r" *+\n")
_LONGEST_SHOWN = 200


def may_be_ambiguous(text: YamlText) -> bool:
    patterns = _NUMBER_SIGN, _ACCIDENTAL_ESCAPE, _ESCAPED_UNDERSCORE
    return any(pattern.search(text.parsed) for pattern in patterns)


def find_ambiguities(
    text: YamlText, roots: list[Node], repairs: Sequence[Repair], skipped: Sequence[Skipped]
) -> Iterator[Ambiguity]:
    if len(roots) > 1:
        message = "A second document starts here, but a file holds only one."
        hint = "Delete the line with `---` above, or move this part into a file of its own."
        yield Ambiguity((), diagnose(SYNTAX, text.span(roots[1].start), message, hint))
    repaired = {text.position(repair.start): repair for repair in repairs}
    emptied = {entry.start: entry for entry in skipped}
    for path, key, node in walk(roots[0]) if roots else ():
        if node.form == "mapping":
            yield from _duplicate_keys(text, path, node)
        elif node.form != "scalar":
            continue
        elif entry := emptied.pop(node.start, None):
            yield Ambiguity(path, entry.diagnostic, typed=entry.typed)
        else:
            if repair := repaired.get(node.start):
                yield _repaired(text, path, repair)
            if node.style == '"':
                yield from _accidental_escape(text, path, node)
                yield from _lost_underscore(text, path, node)
            if node.style in ('"', "'"):
                yield from _cut_after_quotes(text, path, node)
            elif not node.style:
                yield from _cut_text(text, path, key, node)
                yield from _joined_items(text, path, node)
    yield from (Ambiguity((), entry.diagnostic) for entry in emptied.values())


def quoting_hint(text: YamlText, start: Position, end: Position) -> str:
    """A hint that shows a value's line with the value in quotes."""
    if start[0] != end[0]:
        # The rows of a table that is typed as in Markdown must stay apart.
        sign = "|" if re.match(r"\|.+\|\n", unmask(text.between(start, end))) else ">"
        return f"Write `{sign}` after the key, and start the text on the next line, indented."
    line = text.lines[start[0]]
    value = unmask(line[start[1] : end[1]]).removeprefix("| ").removeprefix("> ")
    # Quotes around the whole were meant for YAML; those at its start alone belong to the text.
    is_enclosed = value[:1] in "\"'" and value[-1:] == value[:1] and len(value) > 1
    if is_enclosed and not _TWO_QUOTATIONS.fullmatch(value):
        value = value[1:-1]
    elif value[:1] == '"' and value.count('"') == 1:
        value = value[1:]
    if len(value) > _LONGEST_SHOWN:
        value = f"{value[:60]} … {value[-60:]}"
    quote = "'" if '"' in value or "\\" in value else '"'
    value = quote + value.replace(quote, 2 * quote) + quote
    key = re.search(r"(?:[\w-]{1,40}: +|- +)?$", line[max(0, start[1] - 60) : start[1]])
    return f"If it is all text, write: {key[0] if key else ''}{value}"


def _repaired(text: YamlText, path: KeyPath, repair: Repair) -> Ambiguity:
    start, end, at = map(text.position, (repair.start, repair.end, repair.at))
    typed = unmask(text.parsed[repair.start : repair.end])
    if repair.spoils_entry:
        diagnostic = diagnose(SYNTAX, text.span(at), repair.message, repair.advice)
        spoiled = path[:-1] if path and isinstance(path[-1], str) else path
        return Ambiguity(spoiled, diagnostic, typed=typed)
    span = text.span(at, (at[0], at[1] + 1))
    diagnostic = diagnose(SYNTAX, span, repair.message, quoting_hint(text, start, end))
    return Ambiguity(
        path, diagnostic, "outside text" if repair.certain else "always", typed, repair.advice
    )


def _duplicate_keys(text: YamlText, path: KeyPath, mapping: Node) -> Iterator[Ambiguity]:
    seen: dict[str, Node] = {}
    for key, _ in mapping.pairs():
        name = key.target.text
        first = seen.setdefault(name, key)
        if first is key:
            continue
        lacks_dash = first is mapping.children[0] and bool(path) and isinstance(path[-1], int)
        diagnostic = diagnose(
            DUPLICATE,
            text.span(key.start, key.end),
            f"The key `{name[:60]}` stands twice.",
            "If a new entry starts here, put `- ` in front of it."
            if lacks_dash
            else "Join the two, or delete one.",
            Label(text.span(first.start, first.end), "first here"),
        )
        if lacks_dash:
            yield Ambiguity(path, diagnostic, typed=unmask(text.between(key.start, mapping.end)))
            return
        yield Ambiguity((*path, name), diagnostic)


def _cut_text(text: YamlText, path: KeyPath, key: Node | None, node: Node) -> Iterator[Ambiguity]:
    if node.anchor and not node.repeated and not node.is_empty:
        span = text.span(node.start, (node.start[0], node.start[1] + len(node.anchor) + 1))
        message = f"YAML takes `&{node.anchor}` for a mark to repeat this text by, and drops it."
        hint = quoting_hint(text, node.start, node.end)
        yield Ambiguity(path, diagnose(CUT_TEXT, span, message, hint), "in text")
    if lost := _lost_to_remark(text, key, node):
        start = lost if node.is_empty or lost < node.start else node.start
        if start == node.start and node.anchor:
            start = start[0], start[1] + len(node.anchor) + 2
        yield from _remark(text, path, start, lost)


def _cut_after_quotes(text: YamlText, path: KeyPath, node: Node) -> Iterator[Ambiguity]:
    line, column = node.end
    if line < len(text.lines) and (gap := _NUMBER_AFTER_QUOTES.match(text.lines[line], column)):
        yield from _remark(text, path, node.start, (line, gap.end()))


def _remark(text: YamlText, path: KeyPath, start: Position, lost: Position) -> Iterator[Ambiguity]:
    end = text.line_end(lost[0])
    span, words = text.span(lost, end), unmask(text.between(lost, end))
    taken = f"YAML takes {quoted(words)} for a remark"
    hint = f"A remark needs a space after the #. {quoting_hint(text, start, end)}"
    yield Ambiguity(
        path, diagnose(CUT_TEXT, span, f"{taken}, so it is not printed.", hint), "in text"
    )
    if _ONLY_NUMBERS.fullmatch(words):
        diagnostic = diagnose(CUT_TEXT, span, f"{taken}, so it does not count.", NO_NUMBER_SIGNS)
        yield Ambiguity(path, diagnostic, "in a list")


def _lost_to_remark(text: YamlText, key: Node | None, node: Node) -> Position | None:
    """Finds a #word after the key, after the text, or on the line that would carry it on."""
    gaps = [(key.end, r" *: +")] if key else []
    if not node.is_empty:
        gaps.append((node.end, " +"))
        if key and _LINE_END.match(text.parsed, text.offset(node.end)):
            gaps.append(((node.end[0] + 1, 0), f" {{{key.start[1] + 1},}}"))
    for (line, column), gap in gaps:
        if line < len(text.lines):
            sign = _number_sign_after(gap).match(text.lines[line], column)
            if sign:
                return line, sign.end()
    return None


@lru_cache(maxsize=256)
def _number_sign_after(gap: str) -> re.Pattern[str]:
    return re.compile(rf"{gap}(?=#++[^\s#])")


def _accidental_escape(text: YamlText, path: KeyPath, node: Node) -> Iterator[Ambiguity]:
    if escape := _ACCIDENTAL_ESCAPE.search(text.between(node.start, node.end)):
        at = text.position(text.offset(node.start) + escape.start())
        message = f"In double quotes, YAML turns `{escape[0]}` into an invisible character."
        hint = quoting_hint(text, node.start, node.end)
        span = text.span(at, (at[0], at[1] + 2))
        yield Ambiguity(path, diagnose(SYNTAX, span, message, hint), typed=node.text)


def _lost_underscore(text: YamlText, path: KeyPath, node: Node) -> Iterator[Ambiguity]:
    if escape := _ESCAPED_UNDERSCORE.search(text.between(node.start, node.end)):
        at = text.position(text.offset(node.start) + escape.start())
        message = "In double quotes, YAML turns `\\_` into a space, so no underscore is printed."
        hint = "Delete each backslash before an underscore: it needs none."
        span = text.span(at, (at[0], at[1] + 2))
        yield Ambiguity(path, diagnose(MISREAD_TEXT, span, message, hint), "in text")


def _joined_items(text: YamlText, path: KeyPath, node: Node) -> Iterator[Ambiguity]:
    if path and isinstance(path[-1], int) and node.start[0] != node.end[0]:
        typed = text.between(node.start, node.end)
        if dash := re.search(r"\n *(?=- )", typed):
            span = text.span(text.position(text.offset(node.start) + dash.end()))
            message = "This item is indented further than the one above, so YAML joins the two."
            diagnostic = diagnose(SYNTAX, span, message, "Line its dash up with the others.")
            yield Ambiguity(path, diagnostic, typed=node.text)
