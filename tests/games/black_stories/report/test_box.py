from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from casewright.games.black_stories.model import HAND_SIZES
from casewright.games.black_stories.report import report_box
from casewright.games.black_stories.report.odds import culprit_chances, shared_letter_chance
from casewright.reports.files import report_files
from tests.support.cases import box, model


def culprits(owners):
    counts = list(Counter(owners).values())
    return counts.count(max(counts))


@pytest.mark.parametrize(("players", "hand"), [(3, 5), (4, 4), (5, 3), (7, 1)])
def test_chances_equal_those_of_listing_every_draw(players, hand):
    draws = Counter(map(culprits, combinations(list(range(players)) * hand, 7)))
    expected = {size: Fraction(count, draws.total()) for size, count in draws.items()}
    assert culprit_chances(players, hand) == expected


def test_the_real_deals_agree_with_shuffled_cards():
    dice = Random(1)
    for deal in report_box(model(box()), 0, 0, 1).figures["deals"]:
        dealt = list(range(deal["players"])) * HAND_SIZES[deal["players"]]
        ties = sum(culprits(dice.sample(dealt, 7)) > 1 for _ in range(10_000))
        assert deal["tie"] == pytest.approx(ties / 10_000, abs=0.015)
        assert sum(deal["culprits"]) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_chance_of_a_shared_letter_equals_that_of_listing_every_table(players):
    tables = list(combinations("aaaabbcdd", players))
    shared = sum(len(set(table)) < players for table in tables)
    assert shared_letter_chance([4, 2, 1, 2], players) == Fraction(shared, len(tables))


def test_symbols_are_counted_with_their_overlap():
    first = report_box(model(box()), 0, 0, 1).figures["symbols"][0]
    assert (first["cards"], first["own"], list(first["shared"].values())) == (30, 0, [10, 10, 10])


def test_a_draft_says_for_how_many_it_can_be_dealt():
    data = box() | {"draft": True}
    data["suspects"] = [suspect | {"letter": "a"} for suspect in data["suspects"][:4]]
    report = report_box(model(data), 0, 0, 1)
    assert [len(deal["playable"]) for deal in report.figures["deals"]] == [4, 4, 0, 0]
    assert "3 or 4 players, but not yet to more" in report.summary[0]
    assert "No suspect has the letter b, c or d" in report.summary[1]


def test_a_box_with_no_cards_or_suspects_has_a_page():
    report = report_box(model(box() | {"draft": True, "cards": [], "suspects": []}), 0, 0, 1)
    assert b"No case can be dealt yet" in report_files(report)["report.html"]
