"""Prose that players read in play, with the handouts that it gives them."""

from dataclasses import dataclass

from markupsafe import Markup

from casewright.diagnostics import KeyPath
from casewright.games.chicago.addresses import as_handout
from casewright.model.prose import links_in
from casewright.printing.markup import picture, prose


@dataclass(frozen=True)
class Passage:
    text: Markup
    image: Markup
    # Such as ("clue", "2"). They are spelt out, since a link's own words may hide the number.
    takes: list[tuple[str, ...]]


def passage(text: str, path: KeyPath, image: str | None = None) -> Passage:
    """`path` is that of the text. An image is its neighbour."""
    given = (as_handout(link.target) for link in links_in(text) if not link.mention)
    return Passage(
        prose(text, path, links=True),
        picture(image, (*path[:-1], "image")),
        [tuple(handout.split()) for handout in dict.fromkeys(given) if handout],
    )
