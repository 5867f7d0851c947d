"""Claims and first readings against every playthrough of small random cases."""

from dataclasses import replace
from random import Random

import pytest

from casewright.games.chicago.play import Play as MissionPlay
from casewright.games.chicago.proofs import MissionSolver, prove_mission
from casewright.games.chicago.proofs.continuity import MissionStory
from casewright.games.crime_story.play import Play as DeckPlay
from casewright.games.crime_story.proofs import DeckSolver, continuity_search, prove_deck
from casewright.games.crime_story.proofs import continuity as deck_continuity
from casewright.games.crime_story.resolved import Window
from casewright.model.evidence import Evidence
from casewright.proof import continuity_readings
from casewright.proof.budget import DEFAULT_BUDGET, Budget
from casewright.proof.continuity import Continuity
from casewright.proof.continuity_readings import FirstReadings
from tests.support.random_decks import random_deck
from tests.support.random_missions import random_mission

SEEDS = range(90)


class Deck:
    """The play rules, with no help from the code under test."""

    prove = staticmethod(prove_deck)

    def __init__(self, seed):
        self.case = random_deck(seed, conditional=seed % 3 > 0)
        self.play = DeckPlay(self.case)
        self.entries = {card.number: card for card in self.case.cards}

    def story(self):
        return deck_continuity.DeckStory(DeckSolver(self.case))

    def onward(self, state):
        for move in self.play.open_moves(state):
            step = {"source": move.source, "card": move.card, "minutes": move.minutes}
            yield step, self.play.follow(state, move)

    def moment(self, state):
        return state.elapsed, state.held

    def claiming(self, claims):
        cards = (replace(card, **claims[card.number]) for card in self.case.cards)
        return replace(self.case, cards=tuple(cards))


class Mission:
    prove = staticmethod(prove_mission)

    def __init__(self, seed):
        self.case = random_mission(seed, passages=seed % 3 > 0)
        self.play = MissionPlay(self.case, "reporter")
        self.entries = {reading.ref: reading for reading in self.case.readings}

    def story(self):
        return MissionStory(MissionSolver(self.case, "reporter"))

    def onward(self, state):
        for address in self.play.known(state):
            if self.play.why_closed(state, address) is None:
                yield {"address": address}, self.play.visit(state, address)

    def moment(self, state):
        return state.visits, state.read

    def claiming(self, claims):
        def changed(entries):
            return tuple(replace(entry, **claims[entry.ref]) for entry in entries)

        articles = (replace(each, passages=changed(each.passages)) for each in self.case.articles)
        return replace(self.case, articles=changed(articles), clues=changed(self.case.clues))


def first_readings(game):
    """For each entry, every moment at which it can be first read."""
    states = [game.play.start()]
    seen, opening = set(states), game.moment(states[0])
    moments = {entry: {opening} if entry in opening[1] else set() for entry in game.entries}
    for state in states:
        for _, after in game.onward(state):
            for entry in game.moment(after)[1] - game.moment(state)[1]:
                moments[entry].add(game.moment(after))
            if after not in seen:
                seen.add(after)
                states.append(after)
    return moments


def ending(game, route, entry):
    """The moment at the end of a legal route whose last step brings the entry."""
    state = game.play.start()
    for step in route:
        assert entry not in game.moment(state)[1]
        state = next(after for open_step, after in game.onward(state) if open_step == step)
    assert entry in game.moment(state)[1]
    return game.moment(state)


def random_claims(random, game, entry):
    items = list(game.entries)

    def evidence(depth):
        parts = (
            evidence(depth - 1) if depth and random.random() < 0.3 else random.choice(items)
            for _ in range(random.randint(1, 3))
        )
        return Evidence(tuple(parts), needs_all=random.random() < 0.4)

    claims = {"assumes": evidence(2), "before": tuple(random.sample(items, random.randint(1, 2)))}
    if isinstance(game, Deck):
        timeline = game.case.timeline
        time = timeline.start + random.randrange(0, timeline.length + 1, timeline.step)
        opens, until = random.choice([(time, None), (None, time)])
        claims["when"] = Window(path=(*entry.path, "when"), opens=opens, until=until)
    return claims


def breaks(game, claim, moment):
    time, held = moment
    if isinstance(claim, Window):
        elapsed = game.case.timeline.elapsed
        return time < elapsed(claim.opens) if claim.until is None else time > elapsed(claim.until)
    return not claim.met_by(held) if isinstance(claim, Evidence) else not held.isdisjoint(claim)


@pytest.mark.parametrize(("kind", "quick_try"), [(Deck, 8000), (Deck, 0), (Mission, 0)])
def test_claims_match_brute_force(kind, quick_try, monkeypatch):
    # With no quick try, the solver has to decide `before`, as it does in large decks.
    monkeypatch.setattr(deck_continuity, "_QUICK_TRY", quick_try)
    monkeypatch.setattr(continuity_search, "_QUICK_DIVE", quick_try)
    verdicts = []
    for seed in SEEDS:
        game, random = kind(seed), Random(seed + quick_try)
        moments = first_readings(game)
        claims = {key: random_claims(random, game, entry) for key, entry in game.entries.items()}
        findings = game.prove(game.claiming(claims), DEFAULT_BUDGET)
        findings = [each for each in findings if each.rule.name.startswith("continuity")]
        for key, entry in game.entries.items():
            for word, claim in claims[key].items() if key != "intro" else ():
                path = (*entry.path, word)
                own = [each for each in findings if each.path[: len(path)] == path]
                broken = any(breaks(game, claim, moment) for moment in moments[key])
                assert [each.rule.name for each in own] == ["continuity"] * broken, (seed, path)
                if broken:
                    assert breaks(game, claim, ending(game, own[0].playthrough.route, key))
                verdicts += [broken] * bool(moments[key])
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


@pytest.mark.parametrize("exploring", [0, 20])
@pytest.mark.parametrize("kind", [Deck, Mission])
def test_first_readings_match_brute_force(kind, exploring, monkeypatch):
    # Exploring at full length would see all of so small a case, and leave the searches untested.
    monkeypatch.setattr(continuity_readings, "_EXPLORING", exploring)
    monkeypatch.setattr(continuity_search, "_QUICK_DIVE", exploring * 100)
    for seed in SEEDS:
        game = kind(seed)
        story, moments = game.story(), first_readings(game)
        readings = FirstReadings(Continuity(story)).of(list(game.entries), Budget(DEFAULT_BUDGET))
        assert set(readings) == {entry for entry in moments if moments[entry]}, seed
        for entry, reading in readings.items():
            times, holdings = zip(*moments[entry], strict=True)
            assert set(reading.surely_held) == frozenset.intersection(*holdings) - {entry}, seed
            assert reading.undecided == ()
            assert (reading.earliest, reading.earliest_proved) == (min(times), True), seed
            assert (reading.latest, reading.latest_proved) == (max(times), True), seed
            _, held = ending(game, story.playthrough(reading.least.route).route, entry)
            assert held == reading.least.held
            assert len(held) == min(map(len, holdings)) or not reading.least_proved, seed


@pytest.mark.parametrize("kind", [Deck, Mission])
def test_a_small_budget_leaves_questions_open_and_answers_none_wrongly(kind, monkeypatch):
    monkeypatch.setattr(continuity_readings, "_EXPLORING", 10)
    undecided = 0
    for seed in SEEDS[:60]:
        game = kind(seed)
        moments = first_readings(game)
        readings = FirstReadings(Continuity(game.story())).of(list(game.entries), Budget(seed * 10))
        for entry, reading in readings.items():
            times, holdings = zip(*moments[entry], strict=True)
            sure = frozenset.intersection(*holdings) - {entry}
            assert {*reading.surely_held} <= sure <= {*reading.surely_held, *reading.undecided}
            assert reading.earliest == min(times) or not reading.earliest_proved
            assert reading.latest == max(times) or not reading.latest_proved
            undecided += len(reading.undecided)
    assert undecided > 0
