"""A comparison for a pull request or a job summary."""

import re
from collections.abc import Iterable, Iterator

from casewright.diagnostics.wording import counted
from casewright.diffs import messages
from casewright.diffs.changes import CaseChange, Comparison, PartChange, SettingsChange
from casewright.diffs.word_diff import word_diff
from casewright.formatters.common import printable, repository_path
from casewright.formatters.markdown import escaped

_TAGS = {"same": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}
# GitHub takes 65,536 characters in a comment.
_ROOM = 60_000
_REST = "`casewright diff` shows the rest."


def render(comparison: Comparison) -> str:
    """Keeps to the size limit: summaries get space first, and the details share the rest."""
    summaries: list[str] = []
    settings = _within(
        (line for each in comparison.settings for line in _settings(each)), _ROOM // 4
    )
    room = _ROOM - len(settings)
    for case in comparison.cases:
        summary = "\n".join(_summary(case))
        if len(summary) + 300 > room:
            break
        summaries.append(summary)
        room -= len(summary) + 300
    blocks = ["## What this changes in the game", escaped(messages.headline(comparison))]
    blocks += [settings.strip()] if settings else []
    for case, summary in zip(comparison.cases, summaries, strict=False):
        blocks += [summary, *_details(case, room // len(summaries))]
    if left_out := len(comparison.cases) - len(summaries):
        blocks.append(f"There is no room for {counted(left_out, 'more case')}. {_REST}")
    return "\n\n".join(blocks) + "\n"


def _settings(settings: SettingsChange) -> Iterator[str]:
    yield from ("", f"### {escaped(repository_path(settings.file))}: changed", "")
    yield from (f"- **{label}:** {escaped(it)}" for label, it in messages.settings_facts(settings))


def _summary(case: CaseChange) -> Iterator[str]:
    yield f"### {escaped(case.name)}: {escaped(messages.status(case))}"
    yield from ("", f"- **File:** {escaped(repository_path(case.file))}")
    yield from (f"- **{label}:** {escaped(text)}" for label, text in messages.facts(case))
    if command := messages.reprint_command(case):
        fence = max(re.findall("`+", f"`` {command}"), key=len) + "`"
        yield from ("", f"{fence}sh", printable(command), fence)


def _details(case: CaseChange, room: int) -> Iterator[str]:
    parts = case.parts or ()
    harmless = [_part(it) for it in parts if messages.has_details(it) and not it.spoiler]
    spoilers = [
        f"- **{each.severity}** `{each.rule}` at {escaped(messages.place(each))}: "
        + escaped(each.message)
        for each in case.new_diagnostics
    ]
    spoilers += [_part(part) for part in parts if part.spoiler]
    share = room // 2 if harmless and spoilers else room
    if harmless:
        yield _within(harmless, share)
    if spoilers:
        yield f"<details>\n<summary>Spoilers</summary>\n\n{_within(spoilers, share)}\n\n</details>"


def _part(part: PartChange) -> str:
    lines = [f"- **{escaped(part.name)} {messages.verb(part)}**"]
    for value in part.values:
        runs = word_diff(value.before, value.after)
        words = " ".join(_TAGS[kind].format(escaped(text)) for kind, text in runs)
        lines.append(f"  - {escaped(value.key)}: {words}")
    return "\n".join(lines)


def _within(items: Iterable[str], room: int) -> str:
    kept: list[str] = []
    for item in items:
        room -= len(item) + 1
        if room < 0:
            return "\n".join([*kept, f"- … {_REST}"])
        kept.append(item)
    return "\n".join(kept)
