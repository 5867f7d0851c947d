"""Where the printed design of Crime Story is kept."""

from pathlib import Path

from casewright.printing.printable import TemplateSet

TEMPLATES = TemplateSet(Path(__file__).parent / "templates", ("crime-story.css",))
