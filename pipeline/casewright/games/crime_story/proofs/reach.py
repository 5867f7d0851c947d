"""Which cards players can take, which leads they can follow and which conditions they can meet."""

from collections.abc import Iterable

from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.resolved import ConditionalArrow
from casewright.proof.budget import Budget, in_turns
from casewright.proof.network import bits


class Reach:
    """Masks of cards (by place) and of leads. What is in neither of a pair is undecided."""

    def __init__(self, solver: DeckSolver) -> None:
        self._solver = solver
        self._deck = deck = solver.deck
        self.taken = self.followed = 0
        self.never_taken = sum(
            1 << place for place in deck.places.values() if place not in solver.early.held
        )
        self.never_followed = deck.all_leads & ~solver.leads
        self.never_met: list[ConditionalArrow] = []
        self._not_seen_met = list(solver.play.conditional_arrows)
        self.witness(())

    def witness(self, route: Iterable[int]) -> None:
        """Count all that a playthrough takes, and all that it could have taken with one move."""
        deck = self._deck
        now, state = 0, deck.first
        for lead in (*route, None):
            self.taken |= deck.cards(state)
            leads = deck.open_leads(now, state)
            for other in bits(leads & ~self.followed):
                self.taken |= deck.cards(deck.follow(now, state, other)[1])
            self.followed |= leads
            if lead is not None:
                if not leads >> lead & 1:
                    raise AssertionError("The solver's playthrough follows a closed lead")
                now, state = deck.follow(now, state, lead)
        self._not_seen_met = [it for it in self._not_seen_met if not deck.meets(state, it.needs)]

    def settle_cards(self, budget: Budget) -> None:
        # The furthest first: their playthroughs pass through many others.
        held = self._solver.early.held
        places = [place for place in reversed(held) if place < len(self._deck.places)]
        in_turns(places, self._settle_card, budget)

    def settle_leads(self, budget: Budget) -> None:
        in_turns(list(bits(self._solver.leads))[::-1], self._settle_lead, budget)

    def settle_conditions(self, budget: Budget) -> None:
        in_turns(self._not_seen_met, self._settle_condition, budget)

    def _settle_condition(self, arrow: ConditionalArrow, budget: Budget) -> bool:
        if arrow not in self._not_seen_met:
            return True
        found = self._solver.any_route(budget, arrow.needs)
        if found.route is not None:
            self.witness(map(self._deck.play.moves.index, found.route))
        elif found.proved:
            self.never_met.append(arrow)
        return found.verdict != "undecided"

    def _settle_card(self, place: int, budget: Budget) -> bool:
        if self.taken >> place & 1:
            return True
        if self._solver.implied[place] & self.never_taken:
            self._lose(place)
            return True
        found = self._solver.witness_of_card(place, budget)
        if found.route is not None:
            self.witness(found.route)
        elif found.proved:
            self._lose(place)
        return found.verdict != "undecided"

    def _lose(self, place: int) -> None:
        self.never_taken |= 1 << place
        self._rule_out(self._deck.leads_to[place])

    def _rule_out(self, leads: int) -> None:
        self.never_followed |= leads
        # Later searches need not count on them to pass the time.
        self._solver.leads &= ~leads

    def _settle_lead(self, lead: int, budget: Budget) -> bool:
        deck = self._deck
        source = deck.places[deck.play.moves[lead].source]
        if self.never_taken >> source & 1:
            self._rule_out(1 << lead)
        if (self.followed | self.never_followed) >> lead & 1 or not self.taken >> source & 1:
            return True
        found = self._solver.witness_of_lead(lead, budget)
        if found.route is not None:
            self.witness(found.route)
        elif found.proved:
            self._rule_out(1 << lead)
        return found.verdict != "undecided"
