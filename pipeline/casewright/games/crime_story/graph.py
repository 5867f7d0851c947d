"""The lead graph: a deck's cards, and what joins them, with the clock left out."""

import networkx as nx

from casewright.games.crime_story.play import Play


def lead_graph(play: Play) -> "nx.MultiDiGraph[int]":
    """An edge has a `kind`, and belongs `to` a lead, a conditional arrow or nothing.

    The kinds are "arrow", "lead", and "requires", which runs from a card that a lead or an arrow
    needs to the card that it gives.
    """
    graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    graph.add_nodes_from(play.arrows)
    for card, targets in play.arrows.items():
        graph.add_edges_from([(card, target) for target in targets], kind="arrow", to=None)
    for move in play.moves:
        graph.add_edge(move.source, move.card, kind="lead", to=move)
        for _, card in move.requires.items() if move.requires else ():
            graph.add_edge(card, move.card, kind="requires", to=move)
    for arrow in play.conditional_arrows:
        graph.add_edge(arrow.source, arrow.card, kind="arrow", to=arrow)
        for _, card in arrow.requires.items():
            graph.add_edge(card, arrow.card, kind="requires", to=arrow)
    return graph
