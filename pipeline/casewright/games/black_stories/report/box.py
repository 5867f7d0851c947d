"""The report on a box. Nothing in it is sampled."""

from dataclasses import dataclass
from fractions import Fraction

from casewright.diagnostics.wording import counted, listed
from casewright.games.black_stories.model import CARDS_A_CASE, EVIDENCE_CARDS, HAND_SIZES, LETTERS
from casewright.games.black_stories.report.odds import culprit_chances, shared_letter_chance
from casewright.games.black_stories.resolved import Box
from casewright.reports.model import Cell, Report, Section, Table, Tile
from casewright.reports.reading_time import Words, count_words
from casewright.reports.wording import capital, percent, verb


@dataclass(frozen=True)
class _Deal:
    players: int
    hand: int
    culprits: dict[int, Fraction]
    shared_letter: Fraction | None
    # The symbols of the cases that have the cards and suspects for it.
    playable: list[str]

    @property
    def tie(self) -> float:
        return float(1 - self.culprits[1])


class _Counts:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.cards: dict[str, set[int]] = {
            case.symbol: {card.number for card in box.cards if case.symbol in card.symbols}
            for case in box.cases
        }
        self.suspects = {
            letter: [suspect.name for suspect in box.suspects if suspect.letter == letter]
            for letter in LETTERS
        }
        self.line_words = {
            letter: count_words(card.lines[letter] for card in box.cards) for letter in LETTERS
        }
        self.deals = [self._deal(players, hand) for players, hand in HAND_SIZES.items()]

    def _deal(self, players: int, hand: int) -> _Deal:
        shared = shared_letter_chance(map(len, self.suspects.values()), players)
        stocked = [symbol for symbol, cards in self.cards.items() if len(cards) >= players * hand]
        playable = [] if shared is None else stocked
        return _Deal(players, hand, culprit_chances(players, hand), shared, playable)

    def shared_with(self, symbol: str) -> dict[str, int]:
        others = (other for other in self.cards if other != symbol)
        return {other: len(self.cards[symbol] & self.cards[other]) for other in others}

    def own(self, symbol: str) -> int:
        return sum(set(card.symbols) == {symbol} for card in self.box.cards)


def report_box(case: Box, budget: int, seed: int, runs: int) -> Report:
    counts = _Counts(case)
    words = Words(
        {
            "cases": count_words(
                text for each in case.cases for text in (each.title, each.wording)
            ),
            "suspects": count_words(
                text for suspect in case.suspects for text in (suspect.name, suspect.nickname)
            ),
            "lines": sum(counts.line_words.values())
            + count_words(each.caption for each in case.cards),
            "evidence": count_words(card.evidence for card in case.cards),
        }
    )
    tiles = [
        Tile(percent(deal.tie), f"chance of a tie with {deal.players} players")
        for deal in counts.deals
    ]
    return Report(
        case,
        "Black Stories: Das Verhör",
        _summary(counts),
        [*tiles, words.tile()],
        [_ties(counts), _symbols(counts), _letters(counts), words.section()],
        {**_figures(counts), "words": words.figures()},
    )


def _summary(counts: _Counts) -> list[str]:
    box = counts.box
    stock = listed(
        counted(len(each), noun)
        for each, noun in ((box.cases, "case"), (box.suspects, "suspect"), (box.cards, "card"))
    )
    sizes = [deal.players for deal in counts.deals if len(deal.playable) == len(box.cases)]
    if len(sizes) == len(counts.deals):
        ready = f"Every case can be dealt to {sizes[0]} to {sizes[-1]} players."
    elif sizes:
        ready = f"Every case can be dealt to {listed(sizes, 'or')} players, but not yet to more."
    elif ready_cases := len(counts.deals[0].playable):
        ready = f"Only {counted(ready_cases, 'case')} can be dealt so far."
    else:
        least = counts.deals[0]
        ready = (
            f"No case can be dealt yet: the smallest game needs {least.players} suspects and "
            f"{least.players * least.hand} cards of one symbol."
        )
    sentences = [f"The box has {stock}. {ready}"]
    off = [
        f"{symbol} on {len(cards)}"
        for symbol, cards in counts.cards.items()
        if len(cards) != CARDS_A_CASE
    ]
    if off:
        sentences.append(f"A symbol belongs on {CARDS_A_CASE} cards, but you have {listed(off)}.")
    sentences.append(_letter_sentence(counts))
    rarest = min(counts.deals, key=lambda deal: deal.tie)
    likeliest = max(counts.deals, key=lambda deal: deal.tie)
    sentences.append(
        f"Several suspects share the guilt in {percent(rarest.tie)} of games with "
        f"{rarest.players} players, and in {percent(likeliest.tie)} with {likeliest.players}, so "
        "write cases that can bear accomplices."
    )
    return sentences


def _letter_sentence(counts: _Counts) -> str:
    sizes = {letter: len(names) for letter, names in counts.suspects.items()}
    if unused := [letter for letter, size in sizes.items() if not size]:
        lines = verb(len(unused), "that line is", "those lines are")
        return f"No suspect has the letter {listed(unused, 'or')}, so {lines} never read."
    if len(set(sizes.values())) == 1:
        return "The letters are spread evenly, so each line of a card is read equally often."
    most, fewest = max(sizes, key=sizes.__getitem__), min(sizes, key=sizes.__getitem__)
    return (
        f"Line {most} is read more often than line {fewest}: {sizes[most]} suspects have its "
        f"letter, against {sizes[fewest]}."
    )


def _ties(counts: _Counts) -> Section:
    rows = [
        [
            Cell(str(deal.players), f"{deal.hand} cards each"),
            Cell(f"{deal.tie:.1%}", bar=deal.tie),
            Cell(f"{float(deal.culprits[2]):.1%}"),
            Cell(f"{float(sum(odds for n, odds in deal.culprits.items() if n > 2)):.1%}"),
            Cell("all cases")
            if len(deal.playable) == len(counts.cards)
            else Cell(listed(deal.playable) or "none yet", tone="bad"),
        ]
        for deal in counts.deals
    ]
    intro = (
        f"Of the dealt cards, {EVIDENCE_CARDS} become evidence, and the suspect with most of them "
        "is the culprit. It is a tie when several have equally many. The chance follows from the "
        "size of the hands alone: it is the same for every box, and no text can change it."
    )
    head = ["Players", "Chance of a tie", "Two culprits", "Three or more", "Can be dealt for"]
    return Section("ties", "Tied culprits", ["counted"], [intro, Table(head, rows)])


def _symbols(counts: _Counts) -> Section:
    rows = []
    for case in counts.box.cases:
        size, shared = len(counts.cards[case.symbol]), counts.shared_with(case.symbol)
        rows.append(
            [
                Cell(capital(case.symbol), case.title),
                Cell(f"{size} of {CARDS_A_CASE}", tone="good" if size == CARDS_A_CASE else "bad"),
                Cell(str(counts.own(case.symbol))),
                *(Cell(str(shared.get(other, "–"))) for other in counts.cards),
            ]
        )
    intro = (
        "A card with several symbols is played in several cases. The more cards two cases share, "
        "the more of the second will be familiar to people who have played the first."
    )
    head = ["Case", "Cards", "Its own", *(f"With {symbol}" for symbol in counts.cards)]
    return Section("symbols", "Symbols", ["counted"], [intro, Table(head, rows)])


def _letters(counts: _Counts) -> Section:
    suspects, cards = max(len(counts.box.suspects), 1), max(len(counts.box.cards), 1)
    rows = [
        [
            Cell(letter),
            Cell(str(len(names)), ", ".join(names)),
            Cell(percent(len(names) / suspects), bar=len(names) / suspects),
            Cell(f"{counts.line_words[letter] / cards:.1f}"),
        ]
        for letter, names in counts.suspects.items()
    ]
    blocks: list[str | Table] = [
        "A suspect's letter picks the line that is read from each card in that player's hand.",
        Table(["Letter", "Suspects", "Share of the lines read", "Words a line"], rows),
    ]
    if chances := [
        f"{percent(float(deal.shared_letter))} with {deal.players} players"
        for deal in counts.deals
        if deal.shared_letter is not None and deal.players <= len(LETTERS)
    ]:
        blocks.append(
            f"The chance that two players have the same letter is {listed(chances)}. With more, "
            "it is certain."
        )
    return Section("letters", "Letters", ["counted"], blocks)


def _figures(counts: _Counts) -> dict[str, object]:
    def rounded(chance: Fraction | float | None) -> float | None:
        return None if chance is None else round(float(chance), 6)

    return {
        "deals": [
            {
                "players": deal.players,
                "hand": deal.hand,
                "tie": rounded(deal.tie),
                "culprits": [rounded(deal.culprits.get(n + 1, 0)) for n in range(deal.players)],
                "shared_letter": rounded(deal.shared_letter),
                "playable": deal.playable,
            }
            for deal in counts.deals
        ],
        "symbols": [
            {
                "symbol": symbol,
                "cards": len(cards),
                "own": counts.own(symbol),
                "shared": counts.shared_with(symbol),
            }
            for symbol, cards in counts.cards.items()
        ],
        "letters": [
            {"letter": letter, "suspects": len(names), "words": counts.line_words[letter]}
            for letter, names in counts.suspects.items()
        ],
    }
