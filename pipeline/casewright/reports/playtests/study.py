"""What playtests add to the report of any game. A game's own subclass adds the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median
from typing import Any

from casewright.diagnostics.wording import counted
from casewright.errors import CasewrightError
from casewright.reports.model import Block, Cell, Report, Section, Table
from casewright.reports.playtests.folder import Received
from casewright.reports.playtests.log import Log
from casewright.reports.playtests.timing import BREAK_MINUTES, seconds_played, seconds_text
from casewright.reports.wording import one_line


@dataclass(frozen=True)
class Results:
    """What one game makes of its logs."""

    sentences: Sequence[str] = ()
    sections: Sequence[Section] = ()
    # Keys for `playtests` in report.json, and for each of its groups.
    figures: Mapping[str, object] = field(default_factory=dict)
    groups: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # For each log's file, how far the group got.
    progress: Mapping[str, Cell] = field(default_factory=dict)


class Study:
    def results(self, logs: Sequence[Log], simulated: Mapping[str, Any]) -> Results:
        """`simulated` holds the figures of the report without playtests."""
        return Results()

    def route(self, log: Log) -> dict[str, object]:
        """Returns the game as an entry for `expect: routes:`, without its name."""
        raise CasewrightError("This kind of case has no saved routes.")


def with_playtests(report: Report, study: Study, received: Received) -> Report:
    logs = received.logs
    results = study.results(logs, report.figures) if logs else Results()
    figures = {
        "version": received.version,
        "groups": [_group(log, received) | dict(results.groups.get(log.file, {})) for log in logs],
        "skipped": [{"file": file, "reason": why} for file, why in received.skipped.items()],
        **results.figures,
    }
    sections = [_groups_section(received, results), *results.sections, *_words_section(logs)]
    return replace(
        report,
        summary=[*report.summary, " ".join([*_sentences(received), *results.sentences])],
        sections=[*sections, *report.sections],
        details={**report.details, "playtests": figures},
    )


def group_name(log: Log) -> str:
    return one_line(log.file.removesuffix(".json"))


def share_cell(count: int, total: int) -> Cell:
    return Cell(f"{count} of {total}", bar=count / total if total else 0)


def _sentences(received: Received) -> list[str]:
    times = [seconds for log in received.logs if (seconds := seconds_played(log))]
    lasting = f", with a median playing time of {seconds_text(median(times))}" if times else ""
    opening = f"This report has {counted(len(received.logs), 'playtest')}{lasting}."
    sentences = [opening if received.logs else "No playtest of this case was found."]
    if received.skipped:
        sentences.append(f"It skips {counted(len(received.skipped), 'file')}.")
    return sentences


def _group(log: Log, received: Received) -> dict[str, object]:
    return {
        "file": log.file,
        "version": log.case.version,
        "same_version": log.case.version == received.version,
        "started": log.log.started,
        "seconds": seconds_played(log),
        "moves": len(log.moves),
        "undos": len(log.events("undo")),
        "hints": len(log.events("hint")),
        "nudges": len(log.events("nudge")),
        "notes": log.jotted("notes"),
        "feedback": log.jotted("feedback"),
    }


def _groups_section(received: Received, results: Results) -> Section:
    def row(log: Log) -> list[str | Cell]:
        version = "this version" if log.case.version == received.version else "another version"
        if log.case.name.startswith(f"{received.name}."):
            # An edition's words always differ, so its version says nothing about the original's.
            version = f"the edition {one_line(log.case.name)[:80]}"
        day = one_line(log.log.started or "")[:10]
        return [
            Cell(group_name(log), ", ".join(filter(None, [day, version]))),
            results.progress.get(log.file, counted(len(log.moves), "move")),
            seconds_text(seconds_played(log)),
            str(len(log.events("undo"))),
            *([str(len(log.events("hint", "nudge")))] if helped else []),
        ]

    helped = any(log.events("hint", "nudge") for log in received.logs)
    blocks: list[Block] = ["Players send a game with Menu → Save the game to a file."]
    if received.logs:
        head = ["Group", "How far", "Played for", "Undos", *["Hints and nudges"] * helped]
        blocks = [
            "Each group goes by the name of its file. A silence of more than "
            f"{BREAK_MINUTES} minutes counts as a break, not as play.",
            Table(head, [row(log) for log in received.logs]),
        ]
    if received.skipped:
        rows = [[one_line(file), one_line(why)] for file, why in received.skipped.items()]
        blocks.append(Table(["File", "Why"], rows, "Skipped"))
    return Section("playtests", "Playtests", [], blocks)


def _words_section(logs: Sequence[Log]) -> list[Section]:
    blocks = [
        Table(["Group", "What they wrote"], rows, caption)
        for key, caption in (("feedback", "Feedback"), ("notes", "Notes"))
        if (
            rows := [[group_name(log), one_line(text)] for log in logs if (text := log.jotted(key))]
        )
    ]
    return [Section("playtest-words", "In their own words", [], blocks)] if blocks else []
