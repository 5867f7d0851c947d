"""What an author is told about a deck. Space 0 is 23:00, and a space is 15 minutes."""

import pytest

from casewright.games.crime_story.proofs import prove_deck, solve_deck
from casewright.proof.budget import DEFAULT_BUDGET
from tests.support.sketches import lead, sketch_deck


def found(case, rule, budget=DEFAULT_BUDGET):
    return [finding for finding in prove_deck(case, budget) if finding.rule.name == rule]


def test_the_route_burns_time_on_a_useless_lead_of_the_right_length():
    case = sketch_deck(4, [lead(1, 2, 3), lead(1, 3, 2), lead(1, 4, opens=2, until=2)], [4])
    proof = solve_deck(case, DEFAULT_BUDGET)
    assert (proof.length, proof.optimal) == (45, True)
    assert proof.route == (
        {"source": 1, "card": 3, "minutes": 30},
        {"source": 1, "card": 4, "minutes": 15},
    )
    assert proof.walkthrough[2] == ("23:30", "1", "Go to 4", "15", "4", "1")
    assert prove_deck(case, DEFAULT_BUDGET) == []


def test_cards_behind_a_lost_card_point_back_to_it_and_their_leads_stay_quiet():
    case = sketch_deck(7, [lead(1, 2), lead(3, 4), lead(4, 5), lead(6, 7), lead(7, 6)], [2])
    findings = prove_deck(case, DEFAULT_BUDGET)
    assert [finding.path for finding in findings] == [("cards", place) for place in range(2, 7)]
    assert "no lead or arrow on another card points to it" in findings[0].message
    assert "behind card 4" in findings[2].message
    assert findings[2].hint == "Mend card 3 first."
    assert "a ring that nothing leads into" in findings[3].message


@pytest.mark.parametrize(
    ("leads", "events", "says", "hint"),
    [
        (
            [lead(1, 2, 3), lead(2, 3, until=1)],
            [],
            "closes at 23:15, but card 2 cannot be held before 23:45",
            "Set `until` to 23:45 on the lead from card 2 to card 3",
        ),
        (
            [lead(1, 2, 6), lead(2, 3, 4)],
            [],
            "past the end at 01:00 because card 2 cannot be held before 00:30",
            "Set the timeline's `end` to 01:30",
        ),
        (
            [lead(1, 2, 2), lead(1, 3, opens=3, until=4)],
            [],
            "begin only from 23:45 until 00:00, but nobody can wait",
            "Set `from` to 23:30",
        ),
        (
            [lead(1, 2, 2), lead(1, 3, opens=2, until=1)],
            [],
            "opens at 23:30, after it has closed at 23:15",
            "Make `from` the earlier",
        ),
        ([lead(1, 2)], [(4, 3)], "run out of leads before its event at 00:00", "Move the event"),
    ],
)
def test_an_unreachable_card_has_its_reason(leads, events, says, hint):
    (finding,) = prove_deck(sketch_deck(3, leads, [2], events=events), DEFAULT_BUDGET)
    assert (finding.rule.name, finding.path) == ("unreachable", ("cards", 2))
    assert says in finding.message
    assert finding.hint.startswith(hint)
    assert finding.related


def test_no_mend_is_offered_unless_it_works():
    # A later `until` would not help: the lead would then run past the end.
    case = sketch_deck(3, [lead(1, 2, 7), lead(2, 3, 2, until=1)], [2])
    (finding,) = found(case, "unreachable")
    assert not finding.hint.startswith("Set")


@pytest.mark.parametrize(
    ("leads", "events", "says"),
    [
        ([lead(2, 3), lead(3, 2)], [], "which players always hold once they have card 3"),
        ([lead(2, 3), lead(3, 1)], [], "gives card 1, which is held from the start"),
        ([lead(2, 3)], [(1, 3)], "the event at 23:15 has given card 3 by then"),
    ],
)
def test_a_lead_that_is_never_open_has_its_reason(leads, events, says):
    case = sketch_deck(3, [lead(1, 2), *leads], [2], events=events)
    (finding,) = prove_deck(case, DEFAULT_BUDGET)
    assert finding.rule.name == "lead-never-open"
    assert says in finding.message


def test_too_little_time_names_the_questions_and_the_minutes():
    case = sketch_deck(4, [lead(1, 2, 5), lead(1, 3), lead(1, 4, 5)], [2, 3, 4])
    (finding,) = solve_deck(case, DEFAULT_BUDGET).findings
    assert finding.path == ("solution", "questions", 2)
    assert finding.message == (
        "Questions 1 and 3 can each be answered, but not both. The case needs 45 more minutes."
    )
    assert finding.hint.startswith("Set the timeline's `end` to 01:45")


def test_clashing_frames_get_the_smallest_widening():
    case = sketch_deck(3, [lead(1, 2, 4, until=0), lead(1, 3, 2, until=0)], [2, 3])
    (finding,) = found(case, "unsolvable")
    assert finding.hint.startswith("Set `until` to 23:30 on the lead from card 1 to card 2")


def test_lost_evidence_is_traced_to_where_the_trouble_starts():
    case = sketch_deck(4, [lead(1, 2), lead(3, 4)], [2, [2, 4]])
    (finding,) = found(case, "unsolvable")
    assert finding.path == ("solution", "questions", 1)
    assert "Card 4 lies behind card 3" in finding.message
    assert finding.related[0].path == ("cards", 2)


def test_no_budget_gives_no_verdict():
    case = sketch_deck(4, [lead(1, 2), lead(2, 3), lead(3, 4)], [4])
    assert solve_deck(case, 1).verdict == "undecided"
    assert found(case, "undecided", 1)
    assert ("cards", 3) in [it.path for it in found(case, "reachability-undecided", 1)]


def test_a_late_event_that_needs_nearly_every_lead_is_decided():
    # Cards 2 and 3 each open ten more spaces, but their frames clash only on space 12.
    leads = [lead(1, card, opens=12, until=12) for card in (2, 3)]
    leads += [lead(2 + card % 2, card) for card in range(4, 24)]
    leads += [lead(1 if card < 36 else card - 12, card) for card in range(24, 48)]
    case = sketch_deck(48, leads, [48], spaces=40, events=[(36, 48)])
    assert solve_deck(case, 2_000_000).verdict == "unsolvable"
    case = sketch_deck(48, leads, [48], spaces=40, events=[(35, 48)])
    assert solve_deck(case, 2_000_000).length == 35 * 15


def test_a_chain_longer_than_the_recursion_limit():
    arrows = [(card, card + 1) for card in range(2, 1500)]
    case = sketch_deck(1500, [lead(1, 2, until=3)], [1500], arrows=arrows)
    assert solve_deck(case, DEFAULT_BUDGET).length == 15
    assert prove_deck(case, DEFAULT_BUDGET) == []


def expecting(**expect):
    leads = [lead(1, 2), lead(1, 2, 2), lead(2, 3, opens=2, until=3), lead(1, 4, 4)]
    return found(sketch_deck(4, leads, [3], expect=expect), "expectation-failed")


def test_the_shortest_length_is_held_to_its_range():
    assert expecting(shortest={"min": 45, "max": 45}) == []
    assert expecting(shortest={"min": 60})[0].path == ("expect", "shortest", "min")
    assert expecting(shortest={"max": 30})[0].path == ("expect", "shortest", "max")


def test_a_bare_step_may_be_any_lead_to_its_card():
    assert expecting(routes=[{"steps": [2, 3]}, {"steps": [4], "solves": False}]) == []


@pytest.mark.parametrize(
    ("route", "place", "says"),
    [
        ({"steps": [{"card": 2, "minutes": 15}, 3]}, ("steps", 1), "opens at 23:30"),
        ({"steps": [4, 2, 3]}, ("steps", 2), "closed at 23:45"),
        ({"steps": [3]}, ("steps", 0), "on card 2, which is not held yet"),
        ({"steps": [{"card": 3, "source": 1}]}, ("steps", 0), "no lead on card 1 gives card 3"),
        ({"steps": [2]}, (), "without the evidence for question 1"),
        ({"steps": [2, 3], "solves": False}, ("solves",), "answers every question"),
    ],
)
def test_a_saved_route_fails_where_it_breaks(route, place, says):
    (finding,) = expecting(routes=[route])
    assert finding.path == ("expect", "routes", 0, *place)
    assert says in finding.message
