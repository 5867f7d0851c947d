"""The types that the assembly of decks and of documents share."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass

from casewright.printing.jobs import Job
from casewright.printing.pdf_file import Page
from casewright.printing.rendered import RenderedJob


@dataclass(frozen=True)
class Assembled:
    pages: list[Page]
    # The digest of each card or section, by its id.
    parts: dict[str, str]


# An assembly yields the jobs that it needs next, and goes on once they are among the results.
# So the jobs of all of a case's files share the cores.
Assembly = Generator[list[Job], None, Assembled]
Results = Mapping[Job, RenderedJob]
