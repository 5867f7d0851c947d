"""The sections that only a mission's report has."""

from dataclasses import replace
from itertools import pairwise

from casewright.diagnostics.wording import counted, listed
from casewright.games.chicago.addresses import INTRO
from casewright.games.chicago.mission import DAYS, DIVISIONS_A_DAY
from casewright.games.chicago.play import LARGEST_TIME_BONUS
from casewright.games.chicago.proofs.levels import AtLevel, ratings_above
from casewright.games.chicago.report.analysis import Analysis, division
from casewright.model.names import Ref
from casewright.reports.graph import Edge, Graph, Node, NodeStyle
from casewright.reports.model import Block, Cell, Lane, Section, Stretch, Table, Track, long_table
from casewright.reports.sections import MORE_BUDGET
from casewright.reports.wording import capital, shortened

_RULES = {
    "intern": "experts; no clock, no tokens",
    "reporter": "experts, clock and tokens",
    "journalist": "clock and tokens; no experts",
}


def graph_section(mission: Analysis) -> Section:
    route, read = mission.proofs.route, mission.proofs.moments[-1].read
    steps: dict[Ref, int] = {}
    for number, address in enumerate(route, 1):
        # The number of a return visit goes to the first passage that it brings.
        steps[_new_passages(mission, number)[0] if address in steps else address] = number
    used = {edge for edge in mission.edges if edge.style == "framed" and edge.target in read}
    for reasons in map(mission.reasons, steps.values()):
        # Marking a newspaper's part in every deduction would drown the route.
        used.update([edge for edge in reasons if edge.source not in mission.given] or reasons)
    edges = [
        replace(edge, on_route=edge in used or (edge.style == "free" and edge.source in read))
        for edge in mission.edges
    ]
    has_passages = bool(mission.case.passages)
    graph = Graph(
        [_node(mission, key, steps.get(key)) for key in mission.titles],
        edges,
        mission.roots,
        {
            "given": "Read at the start",
            "offered": "Expert",
            "handout": "Clue or passage" if has_passages else "Clue",
            "aside": "Red herring",
            "unreachable": "Nobody can reach it in time",
            "paid": "Link to an address",
            "free": "Gives a clue",
            "needed": "Helps to work the address out" + ", or to earn the passage" * has_passages,
            "framed": "Has a passage",
        },
    )
    return mission.common.graph_section(graph)


def _new_passages(mission: Analysis, step: int) -> list[Ref]:
    before, after = mission.proofs.moments[step - 1 : step + 1]
    return [key for key in mission.play.passages if key in after.read and key not in before.read]


def _tokens(mission: Analysis, key: Ref) -> int:
    return mission.play.negative.get(key, int(key in mission.dead_ends))


def _node(mission: Analysis, key: Ref, step: int | None) -> Node:
    styles: dict[NodeStyle, bool] = {
        "given": key in mission.given,
        "unreachable": mission.reachable.get(key) is False,
        "offered": key in mission.play.experts,
        "handout": key.kind in ("clue", "passage"),
        "aside": key in mission.herrings,
        "plain": True,
    }
    tag, facts = "", mission.common.facts(key)
    if key in mission.dead_ends:
        tag = "no article"
    elif tokens := _tokens(mission, key):
        tag = counted(tokens, "token")
    if key in mission.play.experts:
        facts[-1] = "An expert, whom Journalists may not visit."
    return Node(
        key,
        mission.titles[key],
        next(style for style, applies in styles.items() if applies),
        tag,
        mission.common.evidence.get(key, ()),
        bool(mission.proofs.route) and key in mission.proofs.moments[-1].read,
        step,
        tuple(facts),
    )


def walkthrough_section(mission: Analysis) -> Section:
    proofs, common = mission.proofs, mission.common
    blocks: list[Block] = [f"Played as a Journalist. {common.route_intro()}"]
    if proofs.route:
        others = sorted(mission.given - {INTRO})
        start = common.cell(INTRO, f"and {listed(others)}" if others else "")
        rows: list[list[str | Cell]] = [["", division(0), start, "", common.answers_at(0)]]
        steps = []
        for number, (address, (before, after)) in enumerate(
            zip(proofs.route, pairwise(proofs.moments), strict=True), 1
        ):
            gains = list(map(mission.case.label, sorted(after.read - before.read - {address})))
            if tokens := sum(_tokens(mission, key) for key in after.read - before.read):
                gains.append(counted(tokens, "Negative token"))
            place = common.cell(address, f"gives {listed(gains)}" if gains else "")
            why = _why(mission, mission.reasons(number), is_return=address in before.read)
            rows.append([str(number), division(number), place, why, common.answers_at(number)])
            steps.append(Stretch(number - 1, number, str(number), place.text))
        limit = common.terms.limit
        ticks = [
            (at, DAYS[at // DIVISIONS_A_DAY][:3]) for at in range(0, limit + 1, DIVISIONS_A_DAY)
        ]
        lanes = [Lane("Visits", steps + common.spare_stretch()), *common.question_lanes()]
        table = Table(["Visit", "Marker on", "Address", "Why there", "Answers"], rows)
        blocks += [Track(limit, ticks, lanes), table]
    return Section("walkthrough", "Against the clock", common.basis(proofs.solution), blocks)


def _why(mission: Analysis, reasons: list[Edge], is_return: bool) -> str:
    refs = (Ref(edge.source) for edge in reasons)
    named = ("the intro" if ref == INTRO else mission.case.label(ref) for ref in refs)
    sources = listed(dict.fromkeys(named))
    if is_return:
        return f"a return visit, with {sources}"
    return f"named in {sources}" if reasons[0].style == "paid" else f"worked out from {sources}"


def levels_section(mission: Analysis) -> Section:
    points = sum(question.points for question in mission.case.questions)
    rows = [
        [
            Cell(capital(standing.level), _RULES[standing.level]),
            _solve_cell(standing),
            Cell(str(standing.best.score), "" if standing.best.proved else "or more"),
            _rating_cell(mission, standing.best.score),
        ]
        for standing in mission.levels
    ]
    routes = [
        [capital(standing.level), ", ".join(standing.best.route) or "no visit"]
        for standing in mission.levels
    ]
    blocks: list[Block] = [
        f"Right answers are worth {counted(points, 'point')} in all. With the clock, each division "
        f"left adds a point, up to {LARGEST_TIME_BONUS}, and each Negative token takes one away. "
        "The best score counts only answers whose evidence was read, so it may skip a question.",
        Table(["Level", "Shortest solve", "Best score", "It earns"], rows),
        Table(["Level", "Visits"], routes, "Routes to the best scores", folded=True),
    ]
    proved = all(each.found.proved and each.best.proved for each in mission.levels)
    if not proved:
        blocks.append(f"The search ran out of budget for some of these. {MORE_BUDGET}")
    return Section("levels", "The three levels", ["proved" if proved else "undecided"], blocks)


def _rating_cell(mission: Analysis, score: int) -> Cell:
    rating = mission.play.rating(score)
    if rating is None:
        return Cell("–")
    higher = len(ratings_above(mission.case, score))
    place = f"{higher} below the top rating" if higher else "the top rating"
    return Cell(place, shortened(rating.text.plain))


def _solve_cell(standing: AtLevel) -> Cell:
    found = standing.found
    if found.length is None:
        return Cell(found.verdict, tone="bad" if found.proved else "doubt")
    return Cell(counted(found.length, "visit"), "" if found.proved else "or fewer")


def herring_section(mission: Analysis) -> Section:
    blocks: list[Block] = [
        "A red herring is an address that costs a visit, is no question's evidence, and starts no "
        "chain of links, clues or deductions that ends in evidence. It may still carry the story. "
        "Experts are left out, as their hints need no links."
    ]
    rows = [
        [
            mission.common.cell(address, "no article" * (address in mission.dead_ends)),
            Cell(str(_tokens(mission, address) or "–")),
            mission.common.read_cell(address),
        ]
        for address in sorted(mission.herrings, key=lambda key: -mission.sample.read(key))
    ]
    head = ["Address", "Negative tokens", "Visited in simulated games"]
    blocks.append(long_table(head, rows) if rows else "There is none.")
    if names := mission.case.false_leads:
        blocks.append(f"False leads cost nothing, as the directory lacks them: {listed(names)}.")
    return Section("herrings", "Red herrings", ["counted"], blocks)


def dead_stop_sentence(mission: Analysis) -> str:
    known, limit = len(mission.everywhere), mission.common.terms.limit
    addresses = counted(len(set(mission.everywhere)), "address", "addresses")
    if returns := known - len(set(mission.everywhere)):
        addresses += f" (and {counted(returns, 'return visit')} for passages)"
    if not known:
        return "A Journalist learns of no address at all."
    if known < limit:
        return (
            f"A Journalist can learn of only {addresses}, and so runs out of leads with "
            f"{counted(limit - known, 'visit')} left."
        )
    if known == limit:
        return f"A Journalist can learn of {addresses}, and has just the time to visit each."
    return f"A Journalist can learn of {addresses} but has time for {limit}, so must choose."


def dead_stop_section(mission: Analysis) -> Section:
    blocks = [dead_stop_sentence(mission)]
    route, fewest = mission.everywhere, mission.fewest_everywhere
    proved = fewest >= min(len(route), mission.common.terms.limit)
    if fewest >= mission.common.terms.limit:
        blocks[0] += " No game runs out of leads before the Time Crunch."
    elif not proved:
        blocks.append(f"Fewer return visits may be enough to read everything. {MORE_BUDGET}")
    elif route and mission.case.passages:
        blocks.append(f"No game reads everything sooner than this one: {', '.join(route)}.")
    elif route:
        blocks.append(
            "An address never closes, so the order makes no difference. One such game: "
            f"{', '.join(route)}."
        )
    return Section(
        "dead-stops", "Running out of leads", ["proved" if proved else "undecided"], blocks
    )
