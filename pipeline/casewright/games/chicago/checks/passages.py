"""Faults of passages that show without playing."""

from collections.abc import Iterator

from casewright.diagnostics import Finding, Fix, KeyPath, Missing
from casewright.diagnostics.edits import ReplaceText
from casewright.diagnostics.lints import SCHEMA, UNKNOWN_REFERENCE
from casewright.diagnostics.wording import nearest
from casewright.games.chicago.resolved import Mission
from casewright.model.duplicates import duplicates
from casewright.model.names import Ref
from casewright.model.prose import ParsedProse


def check_passages(mission: Mission) -> Iterator[Finding]:
    yield from duplicates(
        "The id of {}",
        [((*passage.path, "id"), passage.ref) for passage in mission.passages],
        "Give one of the two another id. Each must be unique in the whole mission.",
    )
    for passage in mission.passages:
        if passage.otherwise:
            yield from _links_in_otherwise(passage.otherwise)


def _links_in_otherwise(text: ParsedProse) -> Iterator[Finding]:
    for link in text.links:
        if not link.mention:
            mention = f"[[?{text[link.start + 2 : link.end]}"
            yield Finding(
                SCHEMA,
                text.path,
                "`otherwise` cannot give a clue or open an address, so it may only mention them.",
                f"Write {mention}, or move the link into the article's text.",
                within=(link.start, link.end),
                fixes=(
                    Fix(
                        f"Write {mention}", (ReplaceText(text.path, link.start, link.end, mention),)
                    ),
                ),
            )


def unknown_passage(mission: Mission, source: Ref, path: KeyPath) -> Finding:
    guess = nearest(source.key, [passage.id for passage in mission.passages])
    return Finding(
        UNKNOWN_REFERENCE,
        path,
        f"The mission has no {source}.",
        f"Did you mean passage {guess}?"
        if guess
        else f"Change the id, or add an entry with `id: {source.key}` to an article's `passages`.",
        missing=Missing(source.key, (("articles", "*", "passages", "*", "id"),)),
    )
