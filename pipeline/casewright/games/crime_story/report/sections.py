"""The sections that only a deck's report has."""

from collections import Counter
from itertools import pairwise

from casewright.diagnostics.wording import counted
from casewright.games.crime_story.play import Move, State
from casewright.games.crime_story.report.analysis import Analysis
from casewright.games.crime_story.report.players import minutes
from casewright.model.clock import duration_text
from casewright.reports.graph import Graph, Node, NodeStyle
from casewright.reports.model import (
    Basis,
    Block,
    Cell,
    Lane,
    Section,
    Stretch,
    Table,
    Track,
    long_table,
)
from casewright.reports.simulation import POLICIES
from casewright.reports.wording import named, percent

_MOST_TICKS = 11
_MOST_ROWS = 6


def graph_section(deck: Analysis) -> Section:
    steps = {move.card: number for number, move in enumerate(deck.proofs.route, 1)}
    nodes = [_node(deck, card.number, steps.get(card.number)) for card in deck.case.cards]
    waits = bool(deck.play.conditional_arrows)
    graph = Graph(
        nodes,
        deck.edges,
        deck.roots,
        {
            "given": "Held at the start",
            "offered": "Comes by an event",
            "aside": "Red herring",
            "unreachable": "Nobody can obtain it",
            "paid": f"Lead: {deck.usual_minutes} min unless marked",
            "framed": "Lead with a time frame",
            "free": "Arrow: taken at once" + ", or with the cards marked" * waits,
            "needed": f"A lead{' or an arrow' * waits} there requires this card",
        },
    )
    return deck.common.graph_section(graph)


def _node(deck: Analysis, card: int, step: int | None) -> Node:
    times = [deck.clock(at) for at, given in sorted(deck.play.events) if given == card]
    styles: dict[NodeStyle, bool] = {
        "given": card in deck.given,
        "unreachable": deck.reachable[card] is False,
        "offered": bool(times),
        "aside": card in deck.herrings,
        "plain": True,
    }
    facts = [f"Comes by an event at {time}." for time in times]
    facts += [
        f"From card {arrow.source}, at no cost, once players also hold {arrow.requires.text()}."
        for arrow in deck.play.conditional_arrows
        if arrow.card == card
    ]
    for move in deck.leads_to[card][:_MOST_ROWS]:
        terms = [f"{move.minutes} min", deck.frame(move)]
        facts.append(
            f"From card {move.source}: {deck.lead_text(move)} ({', '.join(filter(None, terms))})"
        )
    return Node(
        str(card),
        deck.common.terms.titles[card],
        next(style for style, applies in styles.items() if applies),
        times[0] if times else "",
        deck.common.evidence.get(card, ()),
        bool(deck.proofs.route) and card in deck.proofs.moments[-1].read,
        step,
        (*facts, *deck.common.facts(card)),
    )


def walkthrough_section(deck: Analysis) -> Section:
    proofs, common = deck.proofs, deck.common
    blocks: list[Block] = [common.route_intro()]
    if proofs.route:
        start = deck.case.start_card
        rows = [["", deck.clock(0), "Start", _taken(deck, start, deck.given), common.answers_at(0)]]
        stretches = []
        for number, (move, (before, after)) in enumerate(
            zip(proofs.route, pairwise(proofs.moments), strict=True), 1
        ):
            idle, text = move.card in deck.herrings, deck.lead_text(move)
            notes = [f"on card {move.source}", deck.frame(move), "only passes the time" * idle]
            rows.append(
                [
                    str(number),
                    f"{deck.clock(before.time)}–{deck.clock(after.time)}",
                    Cell(text, ", ".join(filter(None, notes))),
                    _taken(deck, move.card, after.read - before.read),
                    common.answers_at(number),
                ]
            )
            detail = f"Step {number}: {text} (card {move.card})"
            stretches.append(
                Stretch(before.time, after.time, str(number), detail, "idle" if idle else "step")
            )
        table = Table(["Step", "Time", "Lead", "Card", "Answers"], rows)
        blocks += [_track(deck, stretches), table]
    return Section("walkthrough", "Against the clock", common.basis(proofs.solution), blocks)


def _taken(deck: Analysis, card: int, new: frozenset[int]) -> Cell | str:
    others = sorted(new - {card})
    return deck.common.cell(card, f"and {named('card', others)}" if others else "")


def _track(deck: Analysis, steps: list[Stretch]) -> Track:
    length, start = deck.play.length, deck.case.timeline.start
    gap = next(gap for gap in (5, 15, 30, 60, 120, 180) if length / gap < _MOST_TICKS)
    ticks = [(time, deck.clock(time)) for time in range(-start % gap, length + 1, gap)]
    lanes = [Lane("Steps", steps + deck.common.spare_stretch())]
    if events := [
        Stretch(at, at, str(card), f"Card {card} comes at {deck.clock(at)}", "point")
        for at, card in deck.play.events
    ]:
        lanes.append(Lane("Event cards", events))
    return Track(length, ticks, lanes + deck.common.question_lanes())


def herring_section(deck: Analysis) -> Section:
    blocks: list[Block] = [
        "A red herring costs a lead, is no question's evidence, and starts no chain of leads, "
        "arrows or requirements that ends in evidence. It may still carry the story, or pass the "
        "time until a frame opens."
    ]
    rows = [
        [
            deck.common.cell(card),
            Cell(duration_text(min(move.minutes for move in deck.leads_to[card]))),
            deck.common.read_cell(card),
        ]
        for card in sorted(deck.herrings, key=lambda card: -deck.sample.read(card))
    ]
    head = ["Card", "Costs", "Read in simulated games"]
    blocks.append(long_table(head, rows) if rows else "There is none.")
    return Section("herrings", "Red herrings", ["counted"], blocks)


def dead_stop_sentence(deck: Analysis) -> str:
    stop, length = deck.dead_stop, deck.play.length
    if stop.route is None:
        if stop.is_exact:
            return "Players cannot run out of leads before the last space."
        return "No game was found that runs out of leads before the last space."
    time = minutes(stop.route)
    if stop.not_before >= length - deck.case.timeline.step > 0:
        return f"Players can run out of leads only at {deck.clock(time)}, one space from the end."
    return (
        f"Players can run out of leads at {deck.clock(time)}, with "
        f"{duration_text(length - time)} still on the clock."
    ) + ("" if stop.is_exact else " A game that stops sooner may exist.")


def dead_stop_section(deck: Analysis) -> Section:
    stop, sample = deck.dead_stop, deck.sample
    if stop.is_exact:
        proof = (
            "That is proved." if stop.route is None else "It is proved that no game stops sooner."
        )
    else:
        proof = (
            f"It is proved that no game stops before {deck.clock(stop.not_before)}. From then "
            "on, games were only sampled."
        )
    blocks: list[Block] = [
        "Nobody can wait, so a game is over as soon as no lead is open, whatever the time.",
        f"{dead_stop_sentence(deck)} {proof}",
    ]
    if stop.route is not None:
        blocks += _example(deck, deck.play.replay(stop.route), [move.card for move in stop.route])
    if times := stop_times(deck):
        rows = [
            [
                Cell(deck.clock(time)),
                Cell(duration_text(deck.play.length - time)),
                *(Cell(percent(share), bar=share) for share in shares),
            ]
            for time, shares in times.items()
        ]
        head = ["Stops at", "Time left", *(policy.title for policy in POLICIES)]
        caption = "Where simulated games stop"
        blocks.append(Table(head, rows, caption, folded=len(rows) > _MOST_ROWS))
    elif stop.route is not None:
        blocks.append(f"It happened in none of the {len(sample.everything):,} simulated games.")
    basis: list[Basis] = ["proved"] if stop.is_exact and not times else ["proved", "sampled"]
    return Section("dead-stops", "Running out of leads", basis, blocks)


def stop_times(deck: Analysis) -> dict[int, list[float]]:
    """For each time at which simulated games ran out of leads, its share under each policy."""
    counts = [
        Counter(minutes(game.route) for game in deck.sample.games[policy] if game.stranded)
        for policy in POLICIES
    ]
    times = sorted({time for count in counts for time in count})
    return {time: [count[time] / deck.sample.runs for count in counts] for time in times}


def _example(deck: Analysis, state: State, cards: list[int]) -> list[Block]:
    answered = deck.play.answered(state)
    how = f"follow the leads to these cards in turn: {', '.join(map(str, cards))}"
    blocks: list[Block] = [
        f"To see it, {how if cards else 'just begin'}. That game ends with the evidence for "
        f"{sum(answered)} of {counted(len(answered), 'question')}."
    ]
    closed = deck.players.unused_leads(state)
    rows = [
        [Cell(deck.lead_text(move), f"on card {move.source}"), Cell(_why_closed(deck, state, move))]
        for move in closed
    ]
    if not rows:
        return [*blocks, "By then, every lead on the table has been used."]
    caption = "The leads left on the table"
    return [*blocks, Table(["Lead", "Why not"], rows, caption, folded=len(rows) > _MOST_ROWS)]


def _why_closed(deck: Analysis, state: State, move: Move) -> str:
    reason = deck.play.why_closed(state, move)
    if reason == "too-late":
        return f"closed after {deck.clock(move.closes)}"
    if reason == "too-early":
        return f"opens at {deck.clock(move.opens)}"
    if reason == "requires" and move.requires:
        missing = sorted({card for _, card in move.requires.items()} - state.held)
        return f"its requirement is not met: {named('card', missing)} not held"
    return f"takes {duration_text(move.minutes)}, which is past the end"
