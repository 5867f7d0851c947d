"""Routes through a deck: to the solution, to any evidence, or to one lead."""

from collections.abc import Collection
from functools import cache

from casewright.games.crime_story.play import Move, Play
from casewright.games.crime_story.proofs.deck import Deck
from casewright.games.crime_story.proofs.lookahead import look_ahead
from casewright.games.crime_story.proofs.plan_player import PlanPlayer
from casewright.games.crime_story.proofs.playout import Played, play_in_order
from casewright.games.crime_story.proofs.timetable_search import TimetableSearch
from casewright.games.crime_story.resolved import CrimeStory
from casewright.model.evidence import Evidence
from casewright.proof.budget import UNLIMITED, Budget
from casewright.proof.network import ANY_TIME, ExtraNodes, Hyperedge, Network, bits, plan_from
from casewright.proof.search import PlanSearch, Player
from casewright.proof.solution import Found
from casewright.proof.timing import earliest


class DeckSolver:
    """Searches one case in which `check_deck` finds no error.

    No search raises `OutOfBudget`: it returns what it has, with `proved` false.
    """

    def __init__(self, case: CrimeStory) -> None:
        self.play = play = Play(case)
        self.deck = deck = Deck(play)
        self.solution = Evidence[int](
            tuple(question.evidence for question in case.solution.questions)
        )
        self._extra = ExtraNodes(len(deck.places))
        self._lead_ways = [self._lead_way(lead) for lead in range(deck.count)]
        self._free = free = self._free_ways()
        ways = free + self._lead_ways
        # For each card, the cards that are held whenever it is.
        self.implied = _implied_cards(deck, Network(ways))
        # The leads that no bound rules out, and the spaces that the marker may stand on.
        self.leads = sum(1 << way.move for way in self._lead_ways if not self.comes_late(way.move))
        self.spaces = (2 << deck.last) - 1
        if any(self._is_timed(way) for way in ways):
            ahead = look_ahead(deck, 0, deck.first, self.leads, deck.last, Budget(UNLIMITED))
            self.leads, self.spaces = ahead.leads, ahead.spaces
        self._timed = {way for way in ways if self._is_timed(way)}
        for way in {*self._timed, *self._lead_ways}:
            way.starts &= self.spaces
        ways = free + [self._lead_ways[lead] for lead in bits(self.leads)]
        self.early = earliest(Network(ways), deck.last)
        self._network = Network([way for way in ways if way in self.early.start])
        self.leads = sum(1 << way.move for way in self._network.ways if way.cost)
        self._player = PlanPlayer(deck, self.leads)

    def _lead_way(self, lead: int) -> Hyperedge:
        deck, move = self.deck, self.play.moves[lead]
        needs: tuple[int, ...] = (deck.places[move.source],)
        if move.requires:
            needs = self._extra.needs(Evidence((move.source, move.requires)), deck.places)
        frame = deck.frames[lead]
        starts = (1 << frame.stop) - (1 << frame.start) if frame else 0
        return Hyperedge(needs, deck.targets[lead], deck.durations[lead], starts, lead)

    def _free_ways(self) -> list[Hyperedge]:
        deck, places = self.deck, self.deck.places
        start = dict.fromkeys(bits(deck.cards(deck.first)))
        arrows = [
            Hyperedge((places[card],), places[target])
            for card, targets in self.play.arrows.items()
            for target in dict.fromkeys(targets)
        ]
        arrows += [
            Hyperedge(self._extra.needs(arrow.needs, places), places[arrow.card])
            for arrow in self.play.conditional_arrows
        ]
        events = [
            Hyperedge((), places[card], starts=ANY_TIME << at // deck.step)
            for at, card in dict.fromkeys(self.play.events)
        ]
        later = [way for way in arrows + events if way.gives not in start]
        return [Hyperedge((), place) for place in start] + later + self._extra.ways

    def _is_timed(self, way: Hyperedge) -> bool:
        if not way.cost:
            return way.starts != ANY_TIME
        frame = self.deck.frames[way.move]
        return frame != range(self.deck.last - way.cost + 1)

    def comes_late(self, lead: int) -> bool:
        """Whether a lead's card is always held before the lead can be followed."""
        way = self._lead_ways[lead]
        cards = 0
        for need in way.needs:
            cards |= self.implied.get(need, 0)
        return bool(self.deck.complete_cards(cards) >> way.gives & 1)

    def shortest(
        self, budget: Budget, goal: Evidence[int] | None = None, banned: Collection[int] = ()
    ) -> Found[Move]:
        """A shortest route to the goal (default: all questions) that takes no banned card."""
        return self._route(goal or self.solution, banned, budget, shortest=True)

    def any_route(
        self, budget: Budget, goal: Evidence[int] | None = None, banned: Collection[int] = ()
    ) -> Found[Move]:
        return self._route(goal or self.solution, banned, budget, shortest=False)

    def _route(
        self, goal: Evidence[int], banned: Collection[int], budget: Budget, shortest: bool
    ) -> Found[Move]:
        deck = self.deck
        unwanted = sum(1 << deck.places[card] for card in set(banned))
        if deck.cards(deck.first) & unwanted:
            return Found(None, None, proved=True)
        horizon = min([deck.last] + [deck.due[at] - 1 for at in bits(unwanted) if at in deck.due])
        if deck.meets(deck.first, goal):
            return Found((), 0, proved=True)
        if budget.left <= 0:
            return Found(None, None, proved=False)
        ways, goals = self._ways_to(goal)
        allowed = self._avoiding(unwanted)
        found = self._search(ways, goals, allowed, horizon, budget, shortest, unwanted)
        if found.route is None:
            return Found(None, None, found.proved)
        state, route = self.play.start(), []
        for lead in found.route:
            if goal.met_by(state.held):
                break
            route.append(self.play.moves[lead])
            state = self.play.follow(state, route[-1])
        if not goal.met_by(state.held):
            raise AssertionError("The solver's route does not reach its goal")
        return Found(tuple(route), state.elapsed, found.proved)

    def _ways_to(self, goal: Evidence[int]) -> tuple[list[Hyperedge], tuple[int, ...]]:
        """The ways that can serve a goal, and the nodes that stand for it."""
        extra = ExtraNodes(self._extra.next_node)
        goals = extra.needs(goal, self.deck.places)
        needs = [*goals, *(need for way in extra.ways for need in way.needs)]
        return extra.ways + self._network.towards(needs), goals

    def moves_towards(self, goal: Evidence[int]) -> list[Move]:
        """The leads that could serve a goal if time were no object."""
        cards = [self.deck.places[card] for _, card in goal.items()]
        ways = Network(self._free + self._lead_ways).towards(cards)
        return [self.play.moves[way.move] for way in ways if way.cost]

    def witness_of_card(self, place: int, budget: Budget) -> Found[int]:
        """Any playthrough that takes the card at this place in the deck, as indexes of leads."""
        if place not in self.early.held:
            return Found(None, None, proved=True)
        if guess := self._guess(plan_from(self.early.supply, [place]), budget):
            return guess
        ways = self._network.towards([place])
        return self._search(ways, (place,), self.leads, self.deck.last, budget, shortest=False)

    def witness_of_lead(self, lead: int, budget: Budget) -> Found[int]:
        """Any playthrough that follows this lead."""
        if not self.leads >> lead & 1:
            return Found(None, None, proved=True)
        last = self._lead_ways[lead]
        plan = plan_from(self.early.supply, last.needs)
        apart = all(way.gives != last.gives for way in plan)
        guess = self._guess([*plan, last], budget) if apart else None
        if guess and lead in (guess.route or ()):
            return guess
        ways = [
            last,
            *(way for way in self._network.towards(last.needs) if way.gives != last.gives),
        ]
        allowed = self._avoiding(1 << last.gives) | 1 << lead
        return self._search(
            ways, (last.gives,), allowed, self.deck.last, budget, shortest=False, certain=1 << lead
        )

    def _guess(self, plan: list[Hyperedge], budget: Budget) -> Found[int] | None:
        """Try the plan that is quickest on paper, which spares most searches."""
        with budget.share(2_000 + len(plan) * (20 + len(plan))) as part:
            timed = not self._timed.isdisjoint(plan)
            player: Player[int] = self._player.play if timed else self._in_order
            if (played := player(plan, self.deck.last, part)) and played[0] <= self.deck.last:
                return Found(played[1], played[0], proved=False)
        return None

    def _avoiding(self, cards: int) -> int:
        """The leads that take none of these cards."""
        deck, leads = self.deck, self.leads
        if cards:
            for place, closure in enumerate(deck.arrow_closure):
                if deck.cards(closure) & cards:
                    leads &= ~deck.leads_to[place]
        return leads

    def _search(
        self,
        ways: list[Hyperedge],
        goals: tuple[int, ...],
        allowed: int,
        horizon: int,
        budget: Budget,
        shortest: bool,
        unwanted: int = 0,
        certain: int = 0,
    ) -> Found[int]:
        """A route with `allowed` leads that follows the `certain` and takes no `unwanted` card."""
        deck = self.deck
        ways = [way for way in ways if not way.cost or allowed >> way.move & 1]
        # No choice of leads keeps out the card of a conditional arrow: play has to watch for it.
        unwanted &= deck.conditional_cards
        contested = unwanted or any(
            deck.conditional_cards >> deck.targets[it] & 1 for it in bits(certain)
        )
        if not contested and self._timed.isdisjoint(ways):
            return PlanSearch(ways, goals, horizon, self._in_order, shortest=shortest).run(budget)

        @cache
        def timetables() -> TimetableSearch:
            # Other leads pass the time, so it needs more ways than those towards the goals.
            others = (way for way in self._network.ways if not way.cost or allowed >> way.move & 1)
            everything = list(dict.fromkeys([*ways, *others]))
            return TimetableSearch(deck, everything, goals, certain, unwanted)

        return PlanSearch(
            ways,
            goals,
            horizon,
            PlanPlayer(deck, allowed, unwanted).play,
            timed=True,
            shortest=shortest,
            second_search=lambda by, steps: timetables().find(by, steps),
        ).run(budget)

    def _in_order(self, plan: list[Hyperedge], _horizon: int, budget: Budget) -> Played:
        return play_in_order(self.deck, plan, budget)


def _implied_cards(deck: Deck, network: Network) -> dict[int, int]:
    """For each node that can be reached, the cards that all ways to it have in common."""
    implied: dict[int, int] = {}
    waiting = [way for way in network.ways if not way.needs]
    for way in waiting:
        if all(need in implied for need in way.needs):
            own = deck.arrow_closure[way.gives] if way.gives < len(deck.arrow_closure) else 0
            cards = deck.cards(deck.first | own)
            for need in way.needs:
                cards |= implied[need]
            cards = deck.complete_cards(cards)
            cards &= implied.get(way.gives, cards)
            if cards != implied.get(way.gives):
                implied[way.gives] = cards
                waiting += network.using[way.gives]
    return implied
