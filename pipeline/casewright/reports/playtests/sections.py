"""The sections of a report that show the tally of an investigation's playtests."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.diagnostics.wording import counted, listed
from casewright.reports.model import Block, Cell, Section, Table, long_table
from casewright.reports.playtests.groups import Group, Verdict
from casewright.reports.playtests.study import Results, group_name, share_cell
from casewright.reports.playtests.tally import Row
from casewright.reports.playtests.timing import seconds_text
from casewright.reports.wording import capital, named, one_line, percent, shortened

_LONGEST_PAUSES = 8
_VERDICTS: dict[Verdict, Cell] = {
    "right": Cell("Right", tone="good"),
    "guessed": Cell("Right, without the evidence", "A guess, or another way to know", tone="doubt"),
    "prose": Cell("Wrong, with all the evidence", "Look at the prose", tone="bad"),
    "graph": Cell("Wrong, without the evidence", "Look at the graph", tone="bad"),
    "unmarked": Cell("Not marked"),
}


@dataclass(frozen=True)
class Terms:
    """The words that one game uses in these sections."""

    # What a step of a route is called, and what players read.
    step: str
    noun: str
    # The title of each card or address that is a node of the graph.
    titles: Mapping[str, str]
    # The words that a lead from a source to a target offers itself with.
    lead_text: Callable[[Any, Any], str]

    def cell(self, key: object, note: str = "") -> Cell:
        if str(key) not in self.titles:
            return Cell(str(key), note)
        return Cell(f"{key} {self.titles[str(key)]}".strip(), note, node=str(key))


def results_of(groups: Sequence[Group], figures: Mapping[str, list[Any]], terms: Terms) -> Results:
    sections = [
        _answers(groups, figures["questions"]),
        _readings(figures["readings"], len(groups), terms),
        _pauses(figures["readings"], figures["failed_searches"], terms),
        _leads(figures["leads"], terms),
    ]
    return Results(
        _sentences(figures, terms),
        sections,
        figures,
        {
            group.log.file: {
                "finished": group.finished,
                "level": group.replay.level,
                "breaks_at": group.replay.breaks_at,
            }
            for group in groups
        },
        {group.log.file: _progress(group, terms) for group in groups},
    )


def _sentences(figures: Mapping[str, list[Any]], terms: Terms) -> list[str]:
    def with_verdict(verdict: Verdict) -> list[int]:
        return [
            question["number"]
            for question in figures["questions"]
            if any(answer["verdict"] == verdict for answer in question["answers"])
        ]

    sentences = []
    if unread := figures["unread"]:
        sentences.append(
            f"{len(unread)} of the {len(figures['readings'])} {terms.noun}s went unread."
        )
    if numbers := with_verdict("prose"):
        sentences.append(
            f"Players got {named('question', numbers)} wrong with all the evidence, "
            "which points at the prose."
        )
    if numbers := with_verdict("graph"):
        sentences.append(
            f"Players got {named('question', numbers)} wrong without the evidence, "
            "which points at the graph."
        )
    return sentences


def _progress(group: Group, terms: Terms) -> Cell:
    steps = sum(move.card is not None or move.address is not None for move in group.log.moves)
    notes = [capital(group.replay.level or ""), counted(steps, terms.step)]
    if group.replay.breaks_at:
        notes.append(f"today's case refuses {terms.step} {group.replay.breaks_at}")
    text = "To the answers" if group.finished else "Not finished"
    return Cell(text, ", ".join(filter(None, notes)))


def _simulated(share: float | None) -> Cell:
    return Cell("–") if share is None else Cell(percent(share), bar=share)


def _answers(groups: Sequence[Group], questions: Sequence[Row]) -> Section:
    def row(group: Group, answer: Row) -> list[str | Cell]:
        hints = f"after {counted(answer['hints'], 'hint')}" if answer["hints"] else ""
        missing = f"never read {listed(answer['missing'])}" if answer["missing"] else ""
        return [
            group_name(group.log),
            Cell(f"“{one_line(answer['text'])}”" if answer["text"] else "Nothing written", hints),
            Cell(listed(answer["held"]) if answer["held"] else "None", missing),
            _VERDICTS[answer["verdict"]],
        ]

    blocks: list[Block] = [
        "A wrong answer with all the evidence points at the prose: the texts did not tell them. "
        "One without it points at the graph: the leads did not take them there. Groups mark their "
        "own answers, and one that they left unticked counts as wrong."
    ]
    for question in questions:
        answers = question["answers"]
        found = sum(answer["has_evidence"] for answer in answers)
        blocks += [
            Table(
                ["Group", "Their answer", "Evidence held", "Their mark"],
                [row(group, answer) for group, answer in zip(groups, answers, strict=True)],
                f"Question {question['number']}: {shortened(question['ask'], 160)}",
            ),
            f"The evidence was found by {found} of {counted(len(groups), 'group')}, and in "
            f"{percent(question['simulated'])} of simulated games. "
            f"Your answer: {shortened(question['answer'], 240)}",
        ]
    return Section("playtest-answers", "Their answers", [], blocks)


def _readings(readings: Sequence[Row], groups: int, terms: Terms) -> Section:
    head = [capital(terms.noun), "Groups that read it", "Simulated games"]

    def rows(chosen: Sequence[Row]) -> list[list[str | Cell]]:
        return [
            [terms.cell(it["id"]), share_cell(it["read"], groups), _simulated(it["simulated_read"])]
            for it in chosen
        ]

    unread = sorted((it for it in readings if not it["read"]), key=lambda it: -it["simulated_read"])
    read = sorted((it for it in readings if it["read"]), key=lambda it: it["read"])
    blocks: list[Block] = [f"Every {terms.noun} was read by at least one group."]
    if unread:
        blocks = [
            "No group read these, not even in a move that it undid. Where simulated players often "
            "get there, the way is open and the lead does not tempt. Where they do not, it is hard "
            "to reach.",
            long_table(head, rows(unread)),
        ]
    blocks.append(Table(head, rows(read), f"What they did read ({len(read)})", folded=True))
    return Section("playtest-readings", "What nobody read", [], blocks)


def _pauses(readings: Sequence[Row], searches: Sequence[Row], terms: Terms) -> Section:
    timed = sorted(
        (it for it in readings if it["median_seconds"] is not None),
        key=lambda it: -it["median_seconds"],
    )
    longest = timed[:_LONGEST_PAUSES]
    shown = longest + [it for it in readings if (it["hints"] or it["undos"]) and it not in longest]
    shown.sort(key=lambda it: -(it["median_seconds"] or 0))
    most = max([1, *(it["median_seconds"] for it in timed)])
    rows: list[list[str | Cell]] = [
        [
            terms.cell(it["id"], counted(it["words"], "word")),
            Cell(seconds_text(it["median_seconds"]), bar=(it["median_seconds"] or 0) / most),
            seconds_text(it["longest_seconds"]),
            str(it["hints"]),
            str(it["undos"]),
        ]
        for it in shown
    ]
    blocks: list[Block] = ["These games hold no times."]
    if rows:
        blocks = [
            "The longest pauses, and each place at which a group asked for help or turned back. A "
            "pause lasts until the next move, so it includes reading all that came with this one.",
            Table(["After", "Median pause", "Longest", "Hints and nudges", "Undos"], rows),
        ]
    if searches:
        found: list[list[str | Cell]] = [
            [
                Cell(f"“{shortened(it['text'], 120)}”", "a name in your text" * it["linked"]),
                str(it["groups"]),
            ]
            for it in searches
        ]
        blocks.append(Table(["Searched for", "Groups"], found, "Searches that found nothing"))
    return Section("playtest-pauses", "Where they paused", [], blocks)


def _leads(leads: Sequence[Row], terms: Terms) -> Section:
    def row(lead: Row) -> list[str | Cell]:
        reached = max(lead["offered"], lead["taken"])
        guessed = f"{lead['guessed']} by guessing" if lead["guessed"] else ""
        taken = share_cell(lead["taken"], reached)
        return [
            terms.cell(lead["target"], terms.lead_text(lead["source"], lead["target"])),
            Cell(taken.text, guessed, taken.bar),
            _simulated(lead["simulated_read"]),
        ]

    head = ["Lead to", "Groups that took it", "Read in simulated games"]
    blocks: list[Block] = [
        "How many groups followed a lead, of those to which it was open. A move that they undid "
        "does not count."
    ]
    if taken := [row(lead) for lead in leads if lead["taken"]]:
        blocks.append(long_table(head, taken))
    if passed := [row(lead) for lead in leads if not lead["taken"]]:
        caption = f"Open, but taken by nobody ({len(passed)})"
        blocks.append(Table(head, passed, caption, folded=len(passed) > _LONGEST_PAUSES))
    return Section("playtest-leads", "Which leads drew them", [], blocks)
