"""Playtests of a box: which evidence players could trace to its suspect."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

from casewright.diagnostics.wording import counted
from casewright.games.black_stories.model import EVIDENCE_CARDS, HAND_SIZES
from casewright.games.black_stories.play import Deal, Sheet
from casewright.games.black_stories.resolved import Box
from casewright.reports.model import Block, Cell, Section, Table, long_table
from casewright.reports.playtests.log import Log, Move
from casewright.reports.playtests.study import Results, Study, share_cell
from casewright.reports.playtests.timing import pauses, seconds_text
from casewright.reports.wording import named, percent, shortened

_PHASES = ("case", "reports", "evidence", "sheets", "closing")


@dataclass(frozen=True)
class _Round:
    deal: Deal
    sheets: list[Sheet]


def _rounds(log: Log) -> Iterator[_Round]:
    """Yields each deal that was played until its evidence. A group may play several cases."""
    logged = [each.move for each in log.events("move") if each.move]
    moves = logged if any(move.do == "deal" for move in logged) else log.moves
    starts = [index for index, move in enumerate(moves) if move.do == "deal"]
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=False):
        dealt, later = moves[start], moves[start + 1 : end]
        if _is_whole(dealt) and len(later) > len(dealt.hands):
            deal = Deal((), tuple(map(tuple, dealt.hands)), tuple(dealt.evidence))
            sheets = [
                Sheet(tuple(move.guesses), frozenset(move.accused))
                for move in later
                if move.do == "sheet" and len(move.guesses) == EVIDENCE_CARDS
            ]
            yield _Round(deal, sheets[: len(deal.hands)])


def _is_whole(deal: Move) -> bool:
    dealt = {card for hand in deal.hands for card in hand}
    return (
        len(deal.hands) in HAND_SIZES
        and len(deal.evidence) == EVIDENCE_CARDS
        and dealt.issuperset(deal.evidence)
    )


class BoxStudy(Study):
    def __init__(self, box: Box) -> None:
        self.cards = {card.number: card for card in box.cards}

    def results(self, logs: Sequence[Log], simulated: Mapping[str, Any]) -> Results:
        by_file = {log.file: list(_rounds(log)) for log in logs}
        rounds = [each for played in by_file.values() for each in played]
        dealt = {card for each in rounds for hand in each.deal.hands for card in hand}
        unread = sorted(self.cards.keys() - dealt)
        evidence = self._evidence(rounds)
        spent = [pauses(log) for log in logs]
        phases = {
            phase: round(median(seconds))
            for phase in _PHASES
            if (seconds := [each[phase] for each in spent if phase in each])
        }
        verdicts = [it.accused == each.deal.culprits for each in rounds for it in each.sheets]
        sentences = [
            f"Of {counted(len(verdicts), 'sheet')}, {sum(verdicts)} named just the culprits."
        ] * bool(verdicts)
        if missed := sorted(row["card"] for row in evidence if not row["recognised"]):
            sentences.append(f"Nobody traced the evidence of {named('card', missed)}.")
        figures = {
            "unread": unread,
            "evidence": evidence,
            "median_seconds": phases,
            "sheets": len(verdicts),
            "right_accusations": sum(verdicts),
        }
        finished = {
            file: sum(len(each.sheets) == len(each.deal.hands) for each in played)
            for file, played in by_file.items()
        }
        return Results(
            sentences,
            [self._evidence_section(evidence, unread), *_pauses_section(phases)],
            figures,
            {file: {"cases_finished": count} for file, count in finished.items()},
            {file: Cell(f"{counted(count, 'case')} finished") for file, count in finished.items()},
        )

    def _evidence(self, rounds: Sequence[_Round]) -> list[dict[str, Any]]:
        """The player who holds a card is left out, having read its line aloud."""
        chances: dict[int, list[float]] = {}
        right: Counter[int] = Counter()
        for each in rounds:
            deal = each.deal
            for piece, (card, owner) in enumerate(zip(deal.evidence, deal.owners, strict=True)):
                for seat, sheet in enumerate(each.sheets):
                    if seat != owner and card in self.cards:
                        chances.setdefault(card, []).append(1 / (len(deal.hands) - 1))
                        right[card] += sheet.guesses[piece] == owner
        return [
            {
                "card": card,
                "guesses": len(chances[card]),
                "recognised": right[card],
                "by_chance": round(mean(chances[card]), 4),
            }
            for card in sorted(chances, key=lambda card: (right[card] / len(chances[card]), card))
        ]

    def _evidence_section(self, evidence: Sequence[dict[str, Any]], unread: list[int]) -> Section:
        rows: list[list[str | Cell]] = [
            [
                Cell(f"Card {it['card']}", shortened(self.cards[it["card"]].evidence.plain, 120)),
                share_cell(it["recognised"], it["guesses"]),
                Cell(percent(it["by_chance"]), bar=it["by_chance"]),
            ]
            for it in evidence
        ]
        blocks: list[Block] = ["No sheet has been handed in yet."]
        if rows:
            blocks = [
                "How often the other players gave a piece of evidence to the right suspect, the "
                "hardest first. A card that does no better than chance may fit its lines poorly.",
                long_table(["Evidence", "Traced", "By chance"], rows),
            ]
        blocks.append(
            f"No group was dealt {named('card', unread)}." if unread else "Every card was dealt."
        )
        return Section("playtest-evidence", "What they traced", [], blocks)


def _pauses_section(phases: Mapping[str, int]) -> list[Section]:
    most = max([1, *phases.values()])
    rows: list[list[str | Cell]] = [
        [phase.capitalize(), Cell(seconds_text(seconds), bar=seconds / most)]
        for phase, seconds in phases.items()
    ]
    table = Table(["Part of the game", "Median time for a group"], rows)
    return [Section("playtest-pauses", "Where they paused", [], [table])] if rows else []
