"""The net folds into a closed box around the cards, and lies within a printer's margins."""

import itertools
from collections import Counter

import networkx
import pytest

from casewright.printing.grid import UNPRINTABLE
from casewright.printing.options import CARD_SIZES, PAPERS
from casewright.printing.product.net import NOTE_HEIGHT, net_for

STACKS = [(1, 0.05), (12, 0.32), (60, 0.32), (75, 0.32), (76, 0.32), (200, 0.32), (999, 2)]


def along(panel, line):
    return set(line) <= set(panel.corners)


def hinged(piece):
    graph = networkx.Graph()
    for fold in piece.folds:
        graph.add_edge(*(each for each in piece.panels if along(each, fold)))
    return graph


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_net_folds_around_its_cards_and_fits_the_paper(paper, size):
    card, (across, down) = CARD_SIZES[size], PAPERS[paper]
    for count, thickness in STACKS:
        net = net_for(card, count, thickness, PAPERS[paper])
        width, height, depth = net.inside
        assert 1 < width - card[0] < 2
        assert 1 < height - card[1] < 2
        assert depth * net.copies > count * thickness
        assert depth <= max(9, -(-count // net.copies) * thickness + 4)

        panels = [each for piece in net.pieces for each in piece.panels]
        walls = [each for each in panels if each.kind not in ("tab", "tuck", "dust")]
        assert Counter((each.kind, each.width, each.height) for each in walls) == {
            ("front", width, height): 1,
            ("back", width, height): 1,
            ("side", depth, height): 2,
            ("lid", width, depth): 1,
            ("floor", width, depth): 1,
        }
        assert all(each.height <= width / 2 for each in panels if each.kind == "dust")

        for piece in net.pieces:
            for x, y in (corner for each in piece.panels for corner in each.corners):
                assert UNPRINTABLE + 0.8 <= x <= across - UNPRINTABLE - 0.8
                assert NOTE_HEIGHT <= y <= down - UNPRINTABLE - 0.8
            for one, other in itertools.combinations(piece.panels, 2):
                wide = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
                tall = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
                assert min(wide, tall) < 0.01
            graph = hinged(piece)
            assert set(graph) == set(piece.panels)
            assert networkx.is_tree(graph)
            # One closed cut frees the piece.
            assert networkx.is_eulerian(networkx.DiGraph(piece.cuts))


def test_the_lid_hangs_on_the_back_and_a_tab_closes_the_ring():
    [piece] = net_for(CARD_SIZES["poker"], 60, 0.32, PAPERS["a4"]).pieces
    hinges = Counter(" ".join(sorted(each.kind for each in pair)) for pair in hinged(piece).edges)
    assert hinges == {
        "back tab": 1,
        "back side": 1,
        "front side": 2,
        "back lid": 1,
        "lid tuck": 1,
        "floor front": 1,
        "floor tab": 1,
        "dust side": 4,
    }


@pytest.mark.parametrize(("count", "pieces", "copies"), [(75, 1, 1), (76, 2, 1), (500, 2, 2)])
def test_a_thick_deck_gets_two_halves_and_then_two_boxes(count, pieces, copies):
    net = net_for(CARD_SIZES["poker"], count, 0.32, PAPERS["a4"])
    assert (len(net.pieces), net.copies) == (pieces, copies)
