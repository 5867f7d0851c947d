"""A deck as a graph of cards, for drawing and for graph algorithms."""

import networkx as nx

from casewright.games.crime_story.model import CrimeStory
from casewright.games.crime_story.play import Play


def lead_graph(case: CrimeStory) -> "nx.MultiDiGraph[int]":
    """Cards by number, joined by an edge for each lead and each arrow.

    A node has `title`, `start` and `events` (the minutes at which events give it). An edge has
    `kind`, which is "lead" or "arrow", and a lead's edge has its `move`.
    """
    play = Play(case)
    graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    for card in case.cards:
        events = [at for at, given in play.events if given == card.number]
        start = card.number == case.start_card
        graph.add_node(card.number, title=card.title, start=start, events=events)
    for move in play.moves:
        graph.add_edge(move.source, move.card, kind="lead", move=move)
    for card in case.cards:
        for target in card.arrows:
            graph.add_edge(card.number, target, kind="arrow")
    return graph
