"""Adds up the groups' games. These figures are `playtests` in report.json."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean, median
from typing import Any

from casewright.model.evidence import Evidence
from casewright.model.words import fold
from casewright.reports.playtests.groups import Group, Question
from casewright.reports.playtests.log import Move
from casewright.reports.playtests.timing import pauses

Row = dict[str, Any]


def tally(
    groups: Sequence[Group], questions: Sequence[Question], simulated: Mapping[str, Any]
) -> dict[str, list[Any]]:
    by_key = {str(each["id"]): each for each in simulated["readings"]}
    spent = [pauses(group.log) for group in groups]
    readings = [_reading(key, each, groups, spent) for key, each in by_key.items()]
    policies = simulated["simulation"]["policies"]

    def named(key: str | None) -> object:
        return by_key[key]["id"] if key in by_key else key

    def leads() -> list[Row]:
        known = {lead for group in groups for lead in (*group.replay.offered, *group.replay.taken)}
        rows = [
            {
                "source": named(lead.source),
                "target": named(lead.target),
                "offered": sum(lead in group.replay.offered for group in groups),
                "taken": sum(lead in group.replay.taken for group in groups),
                "guessed": sum(
                    lead in group.replay.taken and lead in group.replay.guessed for group in groups
                ),
                "simulated_read": by_key.get(lead.target, {}).get("read"),
            }
            for lead in sorted(known, key=lambda it: (len(it.target), it.target, it.source or ""))
        ]
        return sorted(rows, key=lambda row: (-row["taken"], -row["offered"]))

    def answer(group: Group, index: int, question: Question) -> Row:
        items = dict.fromkeys(item for _, item in question.evidence.items())
        asked = [each for each in group.log.events("hint") if each.question == index]
        return {
            "file": group.log.file,
            "text": group.log.jotted(f"answer-{index}"),
            "verdict": group.verdict(index, question),
            "has_evidence": question.evidence.met_by(group.seen),
            "held": [named(item) for item in items if item in group.seen],
            "missing": [named(item) for item in _missing(question.evidence, group.seen)],
            "hints": len(asked),
        }

    return {
        "unread": [row["id"] for row in readings if not row["read"]],
        "readings": readings,
        "leads": leads(),
        "failed_searches": _searches(groups),
        "questions": [
            {
                "number": index + 1,
                "ask": question.ask,
                "answer": question.answer,
                "simulated": round(mean(each["questions"][index] for each in policies), 4),
                "answers": [answer(group, index, question) for group in groups],
            }
            for index, question in enumerate(questions)
        ],
    }


def _reading(
    key: str, simulated: Row, groups: Sequence[Group], spent: Sequence[Mapping[str, int]]
) -> Row:
    seconds = [each[key] for each in spent if key in each]
    asked = [each for group in groups for each in group.log.events("hint", "nudge")]
    undone = [each.move for group in groups for each in group.log.events("undo") if each.move]
    return {
        "id": simulated["id"],
        "read": sum(key in group.seen for group in groups),
        "simulated_read": simulated["read"],
        "words": simulated["words"],
        "median_seconds": round(median(seconds)) if seconds else None,
        "longest_seconds": max(seconds, default=None),
        "hints": sum(str(each.place) == key for each in asked),
        "undos": sum(_target(move) == key for move in undone),
    }


def _target(move: Move) -> str:
    return str(move.card if move.address is None else move.address)


def _missing(evidence: Evidence[str], held: set[str]) -> list[str]:
    """Lists the items that are not held, in those parts of the evidence that are not met."""
    if evidence.met_by(held):
        return []
    parts = (
        _missing(part, held) if isinstance(part, Evidence) else [part] * (part not in held)
        for part in evidence.parts
    )
    return list(dict.fromkeys(item for part in parts for item in part))


def _searches(groups: Sequence[Group]) -> list[Row]:
    files: dict[str, set[str]] = defaultdict(set)
    first: dict[str, Row] = {}
    for group in groups:
        for search in group.log.events("search"):
            files[fold(search.text)].add(group.log.file)
            row = first.setdefault(fold(search.text), {"text": search.text, "linked": False})
            row["linked"] |= search.linked
    rows = [row | {"groups": len(files[key])} for key, row in first.items()]
    return sorted(rows, key=lambda row: -row["groups"])
