"""The page that says how to print, assemble and play a case, for the options that were used."""

from collections.abc import Mapping, Sequence

from casewright.model.resolved import Case
from casewright.printing.options import PrintOptions
from casewright.printing.printable import (
    Deck,
    Document,
    Face,
    Scramble,
    Section,
    TemplateSet,
    shrinking,
)
from casewright.printing.product.content import BOX_FILE, COVER_FILE, RULES_FILE, is_product


def guide(
    case: Case,
    options: PrintOptions,
    template_set: TemplateSet,
    files: Sequence[tuple[str, str]],
    assemble: Sequence[str],
    play: Sequence[str],
    deck: Deck | None = None,
    legend: str | None = None,
    context: Mapping[str, object] | None = None,
    over: Sequence[Face | Scramble] = (),
) -> Document:
    """Makes the guide. `files` pairs each PDF's name with what it holds, and steps are prose.

    Printing advice comes by itself, and with a `deck`, so do the steps for cutting it.
    `legend` names a template for the foot of the page, which sees `context`.
    """
    t = case.catalogue.labels(template_set.folder)
    printing = [t["print_size"].format(paper=t[f"paper_{options.paper}"])]
    cutting = []
    if deck:
        size = deck.size or options.card_mm
        sides = "\u00a0×\u00a0".join(
            f"{round(side, 2):g}".replace(".", t["decimal"]) for side in size
        )
        facts = {"file": deck.name, "size": sides, "edge": t[f"edge_{options.flip}"]}
        printing.append(t[f"print_{options.layout}"].format(**facts))
        if options.layout == "duplex":
            x, y = (f"{each:g}" for each in options.offset)
            printing.append(
                t["print_offset" if any(options.offset) else "print_drift"].format(x=x, y=y)
            )
        if options.layout == "fold":
            cutting.append(t["fold_and_glue"])
        if options.layout in ("duplex", "fold"):
            cutting.append(t[f"cut_from_{deck.cut_from}"])
            if any(card.secret for card in deck.cards):
                cutting.append(t["cut_secret"])
    if is_product(case, options):
        extras = [COVER_FILE, RULES_FILE, *[BOX_FILE] * bool(deck)]
        files = [*files, (", ".join(extras), t["file_product"])]
    page = {
        "case": case,
        "files": files,
        "printing": printing,
        "assemble": [*cutting, *assemble],
        "play": play,
        "legend": legend,
        **(context or {}),
    }
    section = Section(
        "guide", "guide.html", page, fixed=True, sizes=shrinking(11.5, 7.5), over=over
    )
    return Document("guide.pdf", f"{case.title}: {t['guide']}", template_set, [section])
