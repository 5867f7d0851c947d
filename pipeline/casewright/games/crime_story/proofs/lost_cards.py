"""Why a card is out of reach, which leads are never open and which conditions are never met."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from casewright.diagnostics import Finding, Fix, Related, lints
from casewright.diagnostics.wording import listed
from casewright.games.crime_story.lints import ARROW_NEVER_TAKEN, LEAD_NEVER_OPEN
from casewright.games.crime_story.proofs.closed_leads import explain_lead
from casewright.games.crime_story.proofs.reach import Reach
from casewright.games.crime_story.proofs.solver import DeckSolver
from casewright.games.crime_story.proofs.unmet_conditions import explain_arrow, needs_its_own_card
from casewright.games.crime_story.resolved import ConditionalArrow, CrimeStory
from casewright.proof.budget import Budget
from casewright.proof.causes import MOST_NAMED, Reason, first_causes, first_few, lacking
from casewright.proof.network import bits


class LostCards:
    """The cards that are proved unreachable, by number."""

    def __init__(self, solver: DeckSolver, reach: Reach, budget: Budget) -> None:
        self._solver = solver
        self._reach = reach
        self._budget = budget
        places, play = solver.deck.places, solver.play
        self.lost = [card for card, place in places.items() if reach.never_taken >> place & 1]
        self.others = set(places) - set(self.lost)
        # For each lost card: the lost cards that bar a way to it, and its other leads.
        self._barred_by: dict[int, list[int]] = {card: [] for card in self.lost}
        self._leads: dict[int, list[int]] = {card: [] for card in self.lost}
        for lead, move in enumerate(play.moves):
            if move.card in self._leads:
                bars = self._bars(lead)
                self._barred_by[move.card] += [card for card in bars if card != move.card]
                if not bars or (move.card in bars and move.source != move.card):
                    self._leads[move.card].append(lead)
        for card in self.lost:
            for target in play.arrows[card]:
                if target in self._barred_by and target != card:
                    self._barred_by[target].append(card)
        # For each lost card: its conditional arrows, but for those that a lost card bars.
        self._arrows: dict[int, list[ConditionalArrow]] = {card: [] for card in self.lost}
        for arrow in play.conditional_arrows:
            if arrow.card in self._arrows and arrow.card != arrow.source:
                bars = lacking(arrow.needs, self.others)
                self._barred_by[arrow.card] += [card for card in bars if card != arrow.card]
                if not bars or needs_its_own_card(arrow):
                    self._arrows[arrow.card].append(arrow)
        behind = defaultdict(list)
        for card, bars in self._barred_by.items():
            for bar in bars:
                behind[bar].append(card)
        given = {card for _, card in play.events}
        own = [
            card
            for card in self.lost
            if self._leads[card] or self._arrows[card] or card in given or not self._barred_by[card]
        ]
        self._causes = first_causes(own, behind)
        self._reasons: dict[int, Reason] = {}
        self._label = play.case.label
        self._named = partial(cards_named, play.case)

    def _bars(self, lead: int) -> list[int]:
        """The lost cards that a lead is on, or cannot do without."""
        move = self._solver.play.moves[lead]
        if move.source not in self.others:
            return [move.source]
        return lacking(move.requires, self.others) if move.requires else []

    def cause(self, card: int) -> int:
        """The card where the trouble starts."""
        return self._causes.get(card, card)

    def findings(self) -> Iterator[Finding]:
        for card in self.lost:
            reason = self.reason(card)
            message = f"No playthrough takes card {self._label(card)}: {reason.clause}."
            path = ("cards", self._solver.deck.places[card])
            yield Finding(
                lints.UNREACHABLE, path, message, reason.hint, reason.related, fixes=reason.fixes
            )

    def closed_leads(self) -> Iterator[Finding]:
        """Leads that are never open, unless a lost card or a backward frame says as much."""
        solver = self._solver
        for lead in bits(self._reach.never_followed):
            move = solver.play.moves[lead]
            if move.opens > move.closes:
                continue
            on_taken_card = self._reach.taken >> solver.deck.places[move.source] & 1
            if on_taken_card and move.card in self.others and not self._bars(lead):
                obstacle = explain_lead(solver, lead, self._budget)
                message = f"No playthrough can follow this lead: it {obstacle.clause}."
                related = tuple(place for place in obstacle.places if place.path != move.path)
                yield Finding(
                    LEAD_NEVER_OPEN,
                    move.path,
                    message,
                    obstacle.hint,
                    related,
                    fixes=obstacle.fixes,
                )

    def unmet_conditions(self) -> Iterator[Finding]:
        """Conditional arrows that never give their card, unless a lost card says as much."""
        for arrow in self._solver.play.conditional_arrows:
            is_idle = arrow in self._reach.never_met or needs_its_own_card(arrow)
            if is_idle and arrow.card in self.others and arrow.needs.met_by(self.others):
                obstacle = explain_arrow(self._solver, arrow, self._budget)
                message = f"This arrow never gives its card: it {obstacle.clause}."
                path = (*arrow.path, "requires")
                yield Finding(ARROW_NEVER_TAKEN, path, message, obstacle.hint, fixes=obstacle.fixes)

    def reason(self, card: int) -> Reason:
        if card not in self._reasons:
            is_cause = self._causes.get(card) == card
            self._reasons[card] = self._own_reason(card) if is_cause else self._behind_others(card)
        return self._reasons[card]

    def _behind_others(self, card: int) -> Reason:
        bars = sorted(set(self._barred_by[card]))
        if card not in self._causes:
            clause = f"it lies behind {self._named(bars, 'or')}, in a ring that nothing leads into"
            return Reason(
                clause, "Add a lead or an arrow to one of them on a card that players get."
            )
        clause = f"it lies behind {self._named(bars, 'and')}, which players never get"
        return Reason(clause, f"Mend card {self._label(self._causes[card])} first.")

    def _own_reason(self, card: int) -> Reason:
        play = self._solver.play
        clauses, hints = [], []
        related: list[Related] = []
        changes: list[tuple[int, str, Fix]] = []
        obstacles = [
            ("arrow", arrow.source, explain_arrow(self._solver, arrow, self._budget))
            for arrow in self._arrows[card][:MOST_NAMED]
        ]
        obstacles += [
            ("lead", play.moves[lead].source, explain_lead(self._solver, lead, self._budget))
            for lead in self._leads[card][:MOST_NAMED]
        ]
        for noun, source, obstacle in obstacles:
            clauses.append(f"the {noun} on card {self._label(source)} {obstacle.clause}")
            hints.append(obstacle.hint)
            if obstacle.change:
                changes.append((obstacle.change.minutes, obstacle.hint, obstacle.change.fix))
            related += obstacle.places
        if len(self._leads[card]) > MOST_NAMED:
            clauses.append("no other lead to it is ever open")
        for index, (at, given) in enumerate(play.events):
            if given == card:
                time = play.case.timeline.clock(at)
                clauses.append(f"players run out of leads before its event at {time}")
                hints.append("Move the event earlier, or add leads that pass the time until then.")
                related.append(Related(("timeline", "events", index), "the marker never gets here"))
        if not clauses:
            return Reason(
                "no event gives it, and no lead or arrow on another card points to it",
                f"Point a lead or an arrow to card {self._label(card)}, "
                "from a card that players get.",
            )
        if bars := sorted(set(self._barred_by[card])):
            clauses.append(
                f"any other way needs {self._named(bars, 'or')}, which players never get"
            )
        changes.sort(key=lambda change: change[:2])
        fixes = tuple(dict.fromkeys(fix for _, _, fix in changes))
        return Reason(
            "; ".join(clauses), changes[0][1] if changes else hints[0], tuple(related), fixes
        )


def cards_named(case: CrimeStory, cards: list[int], last: str) -> str:
    shown = first_few([case.label(card) for card in cards])
    return f"card{'s' * (len(cards) > 1 and last == 'and')} {listed(shown, last)}"
