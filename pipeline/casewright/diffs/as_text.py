"""A comparison for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from casewright.diffs import messages
from casewright.diffs.changes import CaseChange, Comparison, SettingsChange, ValueChange
from casewright.diffs.word_diff import word_diff
from casewright.formatters.common import printable, shown_path

_WIDTH = 100
_LABEL_WIDTH = 19
_UNBREAKABLE_ARROW = "\u00a0->\u00a0"
_MARKS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_COLOURS = {"[-": "\x1b[31m[-", "-]": "-]\x1b[0m", "{+": "\x1b[32m{+", "+}": "+}\x1b[0m"}


def render(comparison: Comparison, spoilers: bool = False, colour: bool = False) -> str:
    lines = [line for each in comparison.settings for line in (*_settings(each, colour), "")]
    lines += [line for case in comparison.cases for line in (*_case(case, spoilers, colour), "")]
    hidden = not spoilers and any(
        case.new_diagnostics or any(part.spoiler for part in case.parts or ())
        for case in comparison.cases
    )
    advice = " Add --spoilers to see the words that are hidden." if hidden else ""
    return "\n".join([*lines, printable(messages.headline(comparison)) + advice]) + "\n"


def _summary(title: str, facts: Iterable[tuple[str, str]], colour: bool) -> Iterator[str]:
    yield f"\x1b[1m{printable(title)}\x1b[0m" if colour else printable(title)
    for label, text in facts:
        unbroken = text.replace(" -> ", _UNBREAKABLE_ARROW)
        lines = _wrapped(f"  {label + ':':<{_LABEL_WIDTH}}", unbroken, _LABEL_WIDTH + 2)
        yield lines.replace(_UNBREAKABLE_ARROW, " -> ")


def _settings(settings: SettingsChange, colour: bool) -> Iterator[str]:
    title = f"{shown_path(settings.file)}: changed"
    return _summary(title, messages.settings_facts(settings), colour)


def _case(case: CaseChange, spoilers: bool, colour: bool) -> Iterator[str]:
    title = f"{case.name} ({shown_path(case.file)}): {messages.status(case)}"
    yield from _summary(title, messages.facts(case), colour)
    if command := messages.reprint_command(case):
        yield f"  {'Run:':<{_LABEL_WIDTH}}{printable(command)}"
    for part in case.parts or ():
        if messages.has_details(part) and (spoilers or not part.spoiler):
            yield from ("", printable(f"  {part.name} {messages.verb(part)}"))
            yield from (_value(value, colour) for value in part.values)
    for each in case.new_diagnostics if spoilers else ():
        yield from ("", printable(f"  {each.severity}[{each.rule}] at {messages.place(each)}"))
        yield _wrapped("    ", each.message, 4)


def _value(value: ValueChange, colour: bool) -> str:
    runs = word_diff(value.before, value.after)
    text = " ".join(_MARKS[kind].format(words) for kind, words in runs)
    text = _wrapped(f"    {value.key}: ", text, 6)
    for mark, painted in _COLOURS.items() if colour else ():
        text = text.replace(mark, painted)
    return f"{text}\x1b[0m" if colour else text


def _wrapped(start: str, text: str, margin: int) -> str:
    return textwrap.fill(
        printable(text),
        _WIDTH,
        initial_indent=printable(start),
        subsequent_indent=" " * margin,
        break_long_words=False,
        break_on_hyphens=False,
    )
