"""First readings in a deck, and the claims of its cards."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from casewright.diagnostics import Finding, Playthrough
from casewright.diagnostics.wording import listed, quoted
from casewright.games.crime_story.play import Move, State
from casewright.games.crime_story.proofs.continuity_search import ArrivalSearch
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.resolved import Card, Lead, Window
from casewright.model.evidence import Evidence
from casewright.proof.budget import Budget
from casewright.proof.continuity import Continuity, Moment, Story, decided
from casewright.proof.continuity_claims import Breach, Claim, check_claims, claims_on_holdings
from casewright.proof.network import bits
from casewright.proof.solution import Found

_QUICK_TRY = 8_000
_QUOTED_LEADS = 4


def check_deck_claims(solver: DeckSolver, budget: int) -> list[Finding]:
    story = DeckStory(solver)
    continuity = Continuity(story)
    return check_claims(continuity, deck_claims(story, continuity), budget)


def deck_claims(story: "DeckStory", continuity: Continuity[int, Move]) -> list[Claim[int, Move]]:
    claims = list(claims_on_holdings(continuity))
    for card in story.case.cards:
        if card.when:
            breaches = partial(_outside, story, continuity, card.number, card.when)
            claims.append(Claim(card.number, card.when.path, breaches))
    return claims


def _outside(
    story: "DeckStory", continuity: Continuity[int, Move], card: int, window: Window
) -> Iterator[Breach[int, Move]]:
    timeline, name = story.case.timeline, story.subject(card)
    swap = None
    if window.opens is not None and window.until is not None:
        is_backwards = timeline.elapsed(window.until) < timeline.elapsed(window.opens)
        swap = "`from` is later than `until`: swap them, or correct one." if is_backwards else None
    if window.opens is not None:
        opens = timeline.elapsed(window.opens)
        yield Breach(
            (*window.path, "from"),
            partial(continuity.earlier_than, card, opens),
            lambda arrival: arrival.time < opens,
            f"{name} is written for {timeline.clock(opens)} or later, but players can read "
            "it earlier.",
            swap or "Reword it for that time too, or give each lead to it a later `from`.",
        )
    if window.until is not None:
        until = timeline.elapsed(window.until)
        yield Breach(
            (*window.path, "until"),
            partial(continuity.later_than, card, until),
            lambda arrival: arrival.time > until,
            f"{name} is written for {timeline.clock(until)} or earlier, but players can read "
            "it later.",
            swap
            or "Reword it for that time too, or give each lead to it an earlier `until`. A card is "
            "read when its lead's minutes have passed.",
        )


class DeckStory(Story[int, Move]):
    entries: dict[int, Card]

    def __init__(self, solver: DeckSolver) -> None:
        self._solver, self.play, self.case = solver, solver.play, solver.play.case
        self._places = solver.deck.places
        self.entries = {card.number: card for card in self.case.cards}
        self.choices = {move.card for move in self.play.moves}
        self.tick = self.case.timeline.step
        self.longest_step = max((move.minutes for move in self.play.moves), default=self.tick)
        self.leads = {lead.path: lead for card in self.case.cards for lead in card.leads}
        self._start = self.play.start()

    def start(self) -> State:
        return self._start

    def steps(self, state: State) -> list[Move]:
        return self.play.open_moves(state)

    def is_open(self, state: State, step: Move) -> bool:
        return self.play.why_closed(state, step) is None

    def follow(self, state: State, step: Move) -> State:
        return self.play.follow(state, step)

    def moment(self, state: State) -> Moment[int]:
        return Moment(state.elapsed, state.held)

    def brings(self, entry: int) -> frozenset[int]:
        return self.play.take(frozenset(), [entry])

    def implied(self, entry: int) -> frozenset[int]:
        places = bits(self._solver.implied.get(self._places[entry], 0))
        return frozenset(self.case.cards[place].number for place in places)

    def time_limit(self, entry: int, budget: Budget) -> int:
        search = ArrivalSearch(self._solver, self._places[entry])
        prospect = search.prospect(0, self._solver.deck.first, budget)
        return prospect.last_end * self.tick if prospect else 0

    def soonest(self, entry: int, budget: Budget) -> Found[Move]:
        return self._solver.shortest(budget, Evidence((entry,)))

    def without(
        self, entry: int, missing: Collection[int], budget: Budget
    ) -> Sequence[Move] | None:
        return decided(self._solver.any_route(budget, Evidence((entry,)), missing))

    def along_with(self, entry: int, other: int, budget: Budget) -> Sequence[Move] | None:
        search = ArrivalSearch(self._solver, self._places[entry], 1 << self._places[other])
        if not (prospect := search.prospect(0, self._solver.deck.first, budget)):
            return None
        with budget.share(_QUICK_TRY) as part:
            return self._moves(search.run(part))
        # The solver sees what the relaxation cannot: that the ways to both cards take too long.
        with budget.share(budget.left // 2) as part:
            stricter = partial(self._in_order, entry, other, prospect.last_start * self.tick)
            route = self._solve_stricter(stricter, Evidence((entry, other)), part)
            if route is None or other in next(it for _, it in self.moments(route) if entry in it):
                return route
        return self._moves(search.run(budget))

    def _in_order(self, entry: int, other: int, last_start: int, lead: Lead) -> Lead:
        """A stricter lead that still allows each playthrough with `other` before `entry`."""
        timeline = self.case.timeline
        if lead.until is None or timeline.elapsed(lead.until) > last_start:
            lead = replace(lead, until=timeline.start + last_start)
        if self._takes_a_lead(other) and self.brings(lead.card) & {entry, other} == {entry}:
            parts = (other, lead.requires) if lead.requires else (other,)
            lead = replace(lead, requires=Evidence(parts))
        return lead

    def not_before(
        self, entry: int, time: int, known: Sequence[Move], budget: Budget
    ) -> Sequence[Move] | None:
        search = ArrivalSearch(self._solver, self._places[entry], not_before=time // self.tick)
        with budget.share(_QUICK_TRY) as part:
            return self._moves(search.run(part))
        # The solver is better at passing the time when that takes nearly every lead.
        if self._takes_a_lead(entry):
            with budget.share(budget.left * 3 // 4) as part:
                stricter = partial(self._put_off, entry, time)
                return self._solve_stricter(stricter, Evidence((entry,)), part)
        return self._moves(search.run(budget))

    def _put_off(self, entry: int, time: int, lead: Lead) -> Lead:
        """The lead, closed until it can no longer bring the entry before this time."""
        timeline = self.case.timeline
        opens = 0 if lead.opens is None else timeline.elapsed(lead.opens)
        if opens + lead.minutes < time and entry in self.brings(lead.card):
            return replace(lead, opens=timeline.start + time - lead.minutes)
        return lead

    def _takes_a_lead(self, card: int) -> bool:
        """Whether no event and no conditional arrow can bring a card."""
        deck = self._solver.deck
        return (
            not (deck.conditional_cards | deck.cards(deck.events_by[-1])) >> self._places[card] & 1
        )

    def _solve_stricter(
        self, stricter: Callable[[Lead], Lead], goal: Evidence[int], budget: Budget
    ) -> list[Move] | None:
        """A route to the goal in a copy of the deck whose leads are changed."""
        budget.spend(50 * len(self.leads))
        cards = (replace(card, leads=tuple(map(stricter, card.leads))) for card in self.case.cards)
        route = decided(DeckSolver(replace(self.case, cards=tuple(cards))).any_route(budget, goal))
        by_path = {move.path: move for move in self.play.moves}
        return None if route is None else [by_path[move.path] for move in route]

    def _moves(self, leads: Sequence[int] | None) -> list[Move] | None:
        return None if leads is None else [self.play.moves[lead] for lead in leads]

    def name(self, entry: int) -> str:
        own_name = self.entries[entry].id
        return f"card {entry} ({own_name})" if own_name else f"card {entry}"

    def playthrough(self, route: Sequence[Move]) -> Playthrough:
        return Playthrough(tuple(move.as_step() for move in route))

    def walk(self, route: Sequence[Move], entry: int) -> str:
        told = route if len(route) <= _QUOTED_LEADS else route[-2:]
        steps = [
            f"{quoted(self.leads[move.path].text.plain.rstrip('.'))} (card {move.card})"
            for move in told
        ]
        if early := route[: -len(told)]:
            steps.insert(0, f"the leads to cards {', '.join(str(move.card) for move in early)}")
        *_, before, after = self.moments(route)
        clock = self.case.timeline.clock
        ending = f"and read it at {clock(after.time)}"
        if entry != route[-1].card:
            ending = f"and at {clock(after.time)} {self._giver(entry, before, after)} brings it"
        return f"They follow {listed(steps, 'and then')}, {ending}."

    def _giver(self, entry: int, before: Moment[int], after: Moment[int]) -> str:
        if any(card == entry and before.time < at <= after.time for at, card in self.play.events):
            return "an event"
        sources = [card for card in sorted(after.held) if entry in self.play.arrows[card]]
        sources += [
            arrow.source
            for arrow in self.play.conditional_arrows
            if arrow.card == entry and arrow.needs.met_by(after.held)
        ]
        return f"the arrow on card {sources[0]}"
