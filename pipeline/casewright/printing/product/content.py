"""What the pages of a product say. Each game gives its rules, and the case gives its details."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from casewright.model.details import DETAILS
from casewright.model.resolved import Case
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Card, Section, TemplateSet

COVER_FILE, RULES_FILE, BOX_FILE = "cover.pdf", "rules.pdf", "box.pdf"
_STYLESHEET = "product.css"


@dataclass(frozen=True)
class Rules:
    """A game's rules for someone who has bought it. The texts are prose."""

    template_set: TemplateSet
    # A few words above the title on covers, and a few sentences on what players do.
    tagline: str
    idea: str
    # What players need, in paragraphs.
    parts: str
    steps: Sequence[str]
    has_hints: bool = False
    # A template for the foot of the sheet, and what it sees.
    legend: str | None = None
    context: Mapping[str, object] = field(default_factory=dict)
    back: Sequence[Section] = ()
    # Further sheets that play needs. Like the back, they say nothing of printing or cutting.
    sheets: Sequence[Section] = ()
    # For a shop that prints only cards: cards in place of the back and the further sheets.
    cards: Sequence[Card] = ()
    parts_as_cards: str | None = None


def is_product(case: Case, options: PrintOptions) -> bool:
    """Whether a build makes these pages. Unless it is told, it does for a case with any detail."""
    if options.product is not None:
        return options.product
    return any(getattr(case, key) for key in DETAILS)


def product_template_set(template_set: TemplateSet) -> TemplateSet:
    return TemplateSet(
        template_set.folder, (*template_set.stylesheets, _STYLESHEET), template_set.context
    )


def details_of(case: Case, rules: Rules | None) -> dict[str, object]:
    """Returns what covers show. It holds nothing else, so that `diff` can tell what changed."""
    own = {key: getattr(case, key) for key in ("title", "author", "licence", *DETAILS)}
    return own | {"tagline": rules and rules.tagline, "idea": rules and rules.idea}
