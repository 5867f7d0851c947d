"""The cover and the rules, as sheets and as cards."""

from collections.abc import Sequence

from casewright.model.resolved import Case
from casewright.printing.options import Size
from casewright.printing.printable import (
    Card,
    Deck,
    Document,
    Face,
    Printable,
    Section,
    TemplateSet,
    shrinking,
)
from casewright.printing.product.content import (
    BOX_FILE,
    COVER_FILE,
    RULES_FILE,
    Rules,
    details_of,
    product_template_set,
)
from casewright.printing.product.tuck_box import TITLE_SIZES, TuckBox


def product_printables(case: Case, rules: Rules, decks: Sequence[Deck] = ()) -> list[Printable]:
    """Returns the cover, the rules sheet and, for a game with `decks`, the box that holds them."""
    t, template_set = (
        case.catalogue.labels(rules.template_set.folder),
        product_template_set(rules.template_set),
    )
    details = {"details": details_of(case, rules)}
    notes = Face("product-notes.html", details, shrinking(11))
    page = Section(
        "cover", "product-page.html", details, fixed=True, sizes=TITLE_SIZES, over=[notes]
    )
    printables: list[Printable] = [
        Document(COVER_FILE, f"{case.title}: {t['cover']}", template_set, [page]),
        rules_sheet(case, rules),
    ]
    if decks:
        title = f"{case.title}: {t['box']}"
        printables.append(TuckBox(BOX_FILE, title, template_set, (), decks=decks, context=details))
    return printables


def cover_picture(
    case: Case, rules: Rules | None, template_set: TemplateSet, size: Size
) -> Document:
    """Returns one page that the cover fills to its edges, for a shop's web page."""
    context = {"details": details_of(case, rules)}
    page = Section("cover", "product-picture.html", context, size, fixed=True, sizes=TITLE_SIZES)
    return Document(COVER_FILE, case.title, product_template_set(template_set), [page])


def rules_sheet(case: Case, rules: Rules) -> Document:
    t = case.catalogue.labels(rules.template_set.folder)
    front = Section(
        "rules",
        "product-rules.html",
        _wording(case, rules, rules.parts),
        fixed=True,
        sizes=shrinking(12.5, 7.5),
        bookmark=t["rules"],
        starts_right=bool(rules.back),
    )
    title = f"{case.title}: {t['rules']}"
    return Document(
        RULES_FILE, title, product_template_set(rules.template_set), [front, *rules.back]
    )


def rules_cards(case: Case, rules: Rules) -> Deck:
    """Returns the rules, and whatever else is usually on sheets, as cards."""
    label = case.catalogue.labels(rules.template_set.folder)["rules"]
    wording = _wording(case, rules, rules.parts_as_cards or rules.parts)
    front = Face("product-card.html", wording, (8.5,), flows=True)
    cards = [Card("rules", front, labelled_back(case, label)), *rules.cards]
    return Deck(RULES_FILE, case.title, product_template_set(rules.template_set), cards)


def labelled_back(case: Case, label: str) -> Face:
    """Returns the back of a card that stands in for a sheet."""
    return Face("product-card-back.html", {"title": case.title, "label": label}, shrinking(11))


def _wording(case: Case, rules: Rules, parts: str) -> dict[str, object]:
    return {
        "details": details_of(case, rules),
        "needs": parts,
        "steps": rules.steps,
        "has_hints": rules.has_hints,
        "legend": rules.legend,
        **rules.context,
    }
