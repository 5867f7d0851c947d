from itertools import combinations, pairwise
from random import Random

import pytest

from casewright.reports.drawing import NODE_WIDTH, PAGE_WIDTH, draw, text_width
from casewright.reports.graph import Edge, Graph, Node
from casewright.reports.layout import lay_out


def graph_of(count, pairs, title="A title", route=()):
    nodes = [Node(str(key), title) for key in range(count)]
    edges = [Edge(str(a), str(b), label="5 min", on_route=(a, b) in route) for a, b in pairs]
    return Graph(nodes, edges, ["0"], {})


def random_graph(seed, count, edges):
    dice = Random(seed)
    return graph_of(count, [(dice.randrange(count), dice.randrange(count)) for _ in range(edges)])


def laid_out(graph):
    return lay_out(graph, {node.key: 30 for node in graph.nodes}, 100)


def crossings(layout):
    pieces = [piece for path in layout.paths for piece in pairwise(path)]
    return sum(
        a.column == c.column and (a.y - c.y) * (b.y - d.y) < 0
        for (a, b), (c, d) in combinations(pieces, 2)
    )


@pytest.mark.parametrize("seed", range(12))
def test_boxes_stay_apart_and_inside_the_picture(seed):
    picture = draw(random_graph(seed, 5 * seed + 1, 8 * seed))
    for box in picture.boxes:
        assert 0 < box.x < picture.width - NODE_WIDTH
        assert 0 < box.y < picture.height - box.height
    for one, other in combinations(picture.boxes, 2):
        assert one.x != other.x or abs(one.y - other.y) > one.height


def test_no_lane_runs_through_a_box():
    layout = laid_out(random_graph(3, 56, 110))
    lanes = [lane for path in layout.paths for lane in path[1:-1]]
    assert lanes
    for lane in lanes:
        boxes = [box for box in layout.slots.values() if box.column == lane.column]
        assert all(abs(box.y - lane.y) > box.height / 2 for box in boxes)


def test_a_tree_has_no_crossing():
    dice = Random(0)
    pairs = [(dice.randrange(key), key) for key in range(1, 56)]
    assert crossings(laid_out(graph_of(56, pairs))) == 0


def test_crossings_that_can_be_avoided_are():
    pairs = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 5), (3, 5), (2, 6), (4, 6)]
    assert crossings(laid_out(graph_of(7, pairs))) == 0


def test_the_route_reads_from_left_to_right_in_spite_of_short_cuts():
    route = list(pairwise(range(11)))
    layout = laid_out(graph_of(11, [(0, key) for key in range(2, 11)] + route, route=route))
    assert [layout.slots[str(key)].column for key in range(11)] == list(range(11))


@pytest.mark.parametrize("seed", range(4))
def test_a_deep_graph_grows_downwards_to_fit_the_page(seed):
    dice, route = Random(seed), list(pairwise(range(25)))
    others = [(dice.randrange(key), key) for key in range(25, 40)]
    graph = graph_of(40, route + others, route=route)
    picture = draw(graph, PAGE_WIDTH)
    assert picture.width <= PAGE_WIDTH < draw(graph).width
    places = [(box.x, box.y) for box in picture.boxes[:25]]
    assert places == sorted(places)
    for one, other in combinations(picture.boxes, 2):
        assert one.x != other.x or abs(one.y - other.y) > one.height


def test_a_huge_tangle_is_drawn_with_its_longest_edges_hidden():
    picture = draw(random_graph(1, 600, 1_500))
    assert (len(picture.boxes), len(picture.curves)) == (600, 1_500)
    assert 0 < sum(curve.hidden for curve in picture.curves) < 750


@pytest.mark.parametrize("title", ["W" * 500, "Щучье озеро и мы " * 9, "-" * 90, "探偵" * 40])
def test_a_long_title_is_cut_to_its_box(title):
    (box,) = draw(graph_of(1, [], title)).boxes
    assert box.lines[-1].endswith("…")
    assert all(text_width(line) < NODE_WIDTH for line in box.lines)
