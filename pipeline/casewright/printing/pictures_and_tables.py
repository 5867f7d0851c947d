"""An entry's picture with its caption, and its table, as HTML. Templates can call each."""

from markupsafe import Markup

from casewright.model.resolved import Illustrated, Pictured
from casewright.printing.markup import at, project_url, prose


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
        cells = [prose(cell, cell.path) for cell in row.cells]
        if len(cells) == 1:
            html = Markup('<td class="cell" colspan="{}">{}</td>').format(width, cells[0])
        else:
            html = Markup().join(
                Markup('<td class="cell{}">{}</td>').format(" figures" * is_figure, cell)
                for cell, is_figure in zip(cells + [Markup()] * width, figures, strict=False)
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
