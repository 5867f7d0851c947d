from collections import Counter
from dataclasses import replace

import pytest

from casewright.games.black_stories.play import Deal, Score, Sheet, deal, hand_size, scores, winners
from tests.support.cases import box, model

# The evidence points to seats 0, 0, 0, 1, 1, 1 and 2.
TIED = Deal((0, 1, 2), ((1, 2, 3), (4, 5, 6), (7, 8, 9)), (1, 2, 3, 4, 5, 6, 7))


@pytest.mark.parametrize(("players", "size"), [(3, 8), (4, 7), (5, 6), (6, 5)])
def test_a_deal_gives_each_player_a_suspect_and_a_hand_of_the_case(players, size):
    case = model(box())
    dealt = deal(case, "heart", players, seed=5)
    cards = {card for hand in dealt.hands for card in hand}
    assert [len(hand) for hand in dealt.hands] == [size] * players
    assert len(cards) == size * players
    assert cards <= {card.number for card in case.cards if "heart" in card.symbols}
    assert len(set(dealt.suspects)) == players
    assert len(cards & set(dealt.evidence)) == len(dealt.evidence) == 7


def test_no_seat_and_no_card_is_favoured():
    case = model(box())
    deals = [deal(case, "skull", 3, seed) for seed in range(1500)]
    seats = Counter(seat for dealt in deals for seat in dealt.owners)
    cards = Counter(card for dealt in deals for card in dealt.evidence)
    assert list(seats.values()) == pytest.approx([3500] * 3, rel=0.05)
    assert list(cards.values()) == pytest.approx([350] * 30, rel=0.2)


def test_a_draft_deals_smaller_hands_until_there_is_too_little_evidence():
    case = model(box())
    case = replace(case, cards=[card for card in case.cards if "skull" in card.symbols][:11])
    assert [hand_size(case, "skull", players) for players in range(2, 8)] == [
        None,
        3,
        2,
        2,
        None,
        None,
    ]
    with pytest.raises(ValueError, match="6 players"):
        deal(case, "skull", 6, seed=0)


def test_the_score_of_a_game_with_tied_culprits():
    sheets = [
        Sheet((0, 0, 0, 1, 2, 2, 0), frozenset({0, 1})),
        Sheet((0, 2, 2, 1, 1, 2, 0), frozenset({2})),
        Sheet((1, 1, 0, 0, 0, 0, 2), frozenset({0, 2})),
    ]
    results = scores(TIED, sheets)
    assert TIED.culprits == {0, 1}
    # Seat 1 pays for card 5, which only it recognised, and for card 6, which nobody did.
    assert results == [Score(4, 2, 1, 0), Score(3, 0, 2, 1), Score(2, 1, 1, 1)]
    assert [score.total for score in results] == [11, 3, 4]
    assert winners(results) == [0]


def test_equal_scores_share_the_win():
    perfect = Sheet(tuple(TIED.owners), TIED.culprits)
    assert winners(scores(TIED, [perfect] * 3)) == [0, 1, 2]
