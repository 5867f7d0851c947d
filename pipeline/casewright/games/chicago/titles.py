"""What reports and the studio call a text, beside its address or number."""

from collections.abc import Mapping

from casewright.games.chicago.resolved import Article, Clue, Newspaper, Passage, Reading
from casewright.model.names import Ref
from casewright.reports.wording import shortened


def title_of(reading: Reading, names: Mapping[Ref, str]) -> str:
    """An article or a clue with no name goes by its opening words. The intro has no title."""
    if isinstance(reading, Article):
        name = names.get(reading.ref)
    elif isinstance(reading, Clue):
        name = reading.title or reading.id
    elif isinstance(reading, Passage):
        name = f"at {reading.address}"
    elif isinstance(reading, Newspaper):
        name = reading.title
    else:
        return ""
    return shortened(name or shortened(reading.gist.plain, 30))


def visit_text(visits: int) -> str:
    return f"visit {visits}" if visits else "the start"
