"""The best score at a level. It can pay to leave a question open, or to go round a token."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from casewright.games.chicago.play import LARGEST_TIME_BONUS, Play, State
from casewright.games.chicago.resolved import Question
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.proof.budget import Budget
from casewright.proof.solution import Found

# From a goal, banned readings and the most visits to a shortest route.
Shortest = Callable[[Budget, Evidence[Ref], Collection[Ref], int | None], Found[Ref]]


@dataclass(frozen=True)
class BestScore:
    score: int
    route: tuple[Ref, ...]
    # No playthrough scores more.
    proved: bool


@dataclass(frozen=True)
class _Choice:
    """The playthroughs that answer some questions, pay some tokens and avoid others."""

    undecided: tuple[Question, ...]
    answered: tuple[Question, ...] = ()
    paid: tuple[Ref, ...] = ()
    avoided: tuple[Ref, ...] = ()
    # A shortest such playthrough, once it is known, and the fewest visits until then.
    route: tuple[Ref, ...] | None = ()
    visits: int = 0


def best_score(play: Play, shortest: Shortest, budget: Budget) -> BestScore:
    questions = sorted(play.mission.questions, key=lambda question: -question.points)
    start = play.start()
    best = BestScore(play.score(start, play.answered(start)), (), proved=True)
    proved = True
    choices = [_Choice(tuple(question for question in questions if question.points))]
    while choices and budget.left >= 0:
        choice = choices.pop()
        points = sum(question.points for question in choice.answered + choice.undecided)
        tokens = sum(play.negative[source] for source in choice.paid)
        bonus_needed = best.score + 1 - (points - tokens)
        if bonus_needed > play.time_bonus(State(choice.visits, frozenset())):
            continue
        route = choice.route
        if route is None:
            goal = Evidence[Ref](
                (*(question.evidence for question in choice.answered), *choice.paid)
            )
            limit = play.visits_allowed
            hurry = limit is not None and 0 < bonus_needed <= LARGEST_TIME_BONUS
            at_most = limit - bonus_needed if limit is not None and hurry else None
            found = shortest(budget, goal, choice.avoided, at_most)
            proved &= found.proved
            if found.route is None:
                continue
            route = found.route
        state = play.replay(route)
        budget.left -= 20 + len(route) * (10 + len(play.articles) // 4)
        score = play.score(state, play.answered(state))
        if score > best.score:
            best = BestScore(score, route, proved=True)
        choices += _parts(play, replace(choice, route=route, visits=len(route)), state)
    return replace(best, proved=proved and not choices)


def _parts(play: Play, choice: _Choice, state: State) -> list[_Choice]:
    """Decide one more question, or else one more token on the route."""
    if choice.undecided:
        question = choice.undecided[0]
        left_open = replace(choice, undecided=choice.undecided[1:])
        route = choice.route if question.evidence.met_by(state.read) else None
        return [left_open, replace(left_open, answered=(*choice.answered, question), route=route)]
    unpaid = [
        source
        for address in choice.route or ()
        for source in (address, *(passage.ref for passage in play.articles[address].passages))
        if source in play.negative and source in state.read and source not in choice.paid
    ]
    if play.level == "intern" or not unpaid:
        return []
    dearest = max(unpaid, key=play.negative.__getitem__)
    return [
        replace(choice, avoided=(*choice.avoided, dearest), route=None),
        replace(choice, paid=(*choice.paid, dearest)),
    ]
