"""The lead graph: a deck's cards, and what joins them, with the clock left out."""

import networkx as nx

from casewright.games.crime_story.play import Play


def lead_graph(play: Play) -> "nx.MultiDiGraph[int]":
    """An edge has a `kind` and the `move` that it belongs to, if any.

    The kinds are "arrow", "lead", and "requires", from a card that a lead needs to that it gives.
    """
    graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    graph.add_nodes_from(play.arrows)
    for card, targets in play.arrows.items():
        graph.add_edges_from([(card, target) for target in targets], kind="arrow", move=None)
    for move in play.moves:
        graph.add_edge(move.source, move.card, kind="lead", move=move)
        for _, card in move.requires.items() if move.requires else ():
            graph.add_edge(card, move.card, kind="requires", move=move)
    return graph
