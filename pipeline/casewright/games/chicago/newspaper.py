"""A newspaper's headlines, and where its pictures stand among them."""

from dataclasses import replace

from casewright.games.chicago.resolved import Newspaper, PressPicture
from casewright.model.prose import Paragraph


def items_of(paper: Newspaper) -> list[tuple[bool, Paragraph]]:
    """Lists its paragraphs, each with whether it is a headline."""
    return [
        (all(run.bold or not run.text.strip() for run in runs), runs)
        for whole in paper.text.paragraphs
        for runs in _headline_apart(whole)
    ]


def placed_pictures(paper: Newspaper) -> list[tuple[int, PressPicture]]:
    """Gives each picture the headline that it follows. With no headlines, that is 0."""
    last = sum(is_headline for is_headline, _ in items_of(paper)) if paper.pictures else 0
    # The newspaper's own `image` belongs to its first headline.
    in_turn = enumerate(paper.pictures, 2 if paper.image else 1)
    return [(min(each.headline or turn, last), each) for turn, each in in_turn]


def _headline_apart(runs: Paragraph) -> list[Paragraph]:
    """A bold first line is a headline, even without a blank line below it."""
    at = next((index for index, run in enumerate(runs) if not run.bold), 0)
    rest = runs[at].text.lstrip(" ")
    if not at or not rest.startswith("\n") or any("\n" in run.text for run in runs[:at]):
        return [runs]
    return [runs[:at], (replace(runs[at], text=rest[1:]), *runs[at + 1 :])]
