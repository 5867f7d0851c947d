"""An entry's picture with its caption, and its table, as HTML. Templates can call each."""

from itertools import zip_longest

from markupsafe import Markup

from casewright.model.prose import ParsedProse
from casewright.model.resolved import Illustrated, Pictured
from casewright.printing.markup import at, project_url, prose

# A cell this short that has a digit, such as "4 a.m." or "3 May", stays on one line. The player's
# table.js does the same.
_LONGEST_UNBROKEN = 10


def artwork(entry: Pictured, css_class: str = "picture", style: str = "") -> Markup:
    """Returns the `<img>` of an entry's picture. It is cropped only if the author asked."""
    if entry.image is None:
        return Markup()
    if entry.fitting in ("crop", "full"):
        css_class += " cropped"
        style = "object-position: {}% {}%; ".format(*(entry.focus or (50, 50))) + style
    return Markup('<img class="{}" src="{}" {}{}>').format(
        css_class + " wide" * (entry.fitting == "wide"),
        project_url(entry.image),
        at((*entry.path, "image")),
        Markup(' style="{}"').format(style) if style else "",
    )


def caption_of(entry: Pictured) -> Markup:
    if not entry.caption:
        return Markup()
    return Markup('<div class="cutline">{}</div>').format(prose(entry.caption, entry.caption.path))


def table_of(entry: Illustrated) -> Markup:
    table = entry.cells
    if table is None:
        return Markup()
    figures, width, rows = table.figures, table.width, []
    for row in table.rows:
        if len(row.cells) == 1:
            words = prose(row.cells[0], row.cells[0].path)
            html = Markup('<td class="cell" colspan="{}">{}</td>').format(width, words)
        else:
            html = Markup().join(
                _cell(cell, is_figure) for cell, is_figure in zip_longest(row.cells, figures)
            )
        rows.append(
            Markup('<tr class="table-row{}">{}</tr>').format(" ruled-off" * row.ruled, html)
        )
    head = (
        Markup('<thead class="table-head">{}</thead>').format(rows.pop(0)) if table.has_head else ""
    )
    # The frame makes a table that is too wide an overflow.
    return Markup('<div class="tabular" data-frame><table class="cells">{}{}</table></div>').format(
        head, Markup("<tbody>{}</tbody>").format(Markup().join(rows))
    )


def _cell(text: ParsedProse | None, is_figure: bool) -> Markup:
    plain = text.plain if text else ""
    unbroken = len(plain) <= _LONGEST_UNBROKEN and any(map(str.isdecimal, plain))
    return Markup('<td class="cell{}">{}</td>').format(
        " figures" * is_figure + " unbroken" * unbroken, prose(text, text.path) if text else ""
    )
