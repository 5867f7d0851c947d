"""WeasyPrint's layout for one fixed page, without the work that a thousand cards would repeat."""

import copy
from functools import cache, partial
from typing import Any

from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Page
from weasyprint.css import StyleFor, declaration_precedence, find_stylesheets
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE, UA_STYLESHEET
from weasyprint.images import get_image_from_uri
from weasyprint.layout import LayoutContext, initialize_page_maker
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import make_all_pages

from casewright.printing.engine.fonts import OwnFonts

# Computed styles by their parent and declarations.
KnownStyles = dict[Any, Any]

# The layout of other kinds of box writes to their styles, which so cannot be used again.
_PLAIN_DISPLAYS = {"block", "inline", "flow", "flow-root", "none", "list-item"}
_IN_THE_PAGE = {declaration_precedence("author", important) for important in (False, True)}


class _Styles(StyleFor):  # type: ignore[misc]
    """Takes over the styles of earlier pages, as computing them is a third of a layout."""

    def __init__(self, known: KnownStyles, *arguments: Any) -> None:
        self._known = known
        super().__init__(*arguments)

    def set_computed_styles(
        self, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None, **more: Any
    ) -> None:
        styles = self._computed_styles
        above = styles.get((parent, None))
        cascaded = self._cascaded_styles.get((element, pseudo_type), {})
        if pseudo_type in ("before", "after") and "content" not in cascaded:
            return
        # A stylesheet's values last, and stand for themselves. An attribute's are parsed anew.
        values = (
            (name, repr(value) if weight[0] in _IN_THE_PAGE else id(value))
            for name, (value, weight) in cascaded.items()
        )
        key = (id(above), pseudo_type, *values)
        if (style := self._known.get(key)) is not None:
            styles[element, pseudo_type] = style
            return
        super().set_computed_styles(element, parent, root, pseudo_type, **more)
        style = styles[element, pseudo_type]
        plain = _PLAIN_DISPLAYS.issuperset(style["display"]) and not style["anchor"]
        if plain and (above is None or hasattr(above, "is_known")):
            style.is_known = True
            self._known[key] = style


@cache
def _default_styles() -> CSS:
    """WeasyPrint's own, less the rules for footnotes, which match every element."""
    sheet = copy.copy(UA_STYLESHEET)
    sheet.matcher = copy.copy(sheet.matcher)
    sheet.matcher.other_selectors = [
        (test, specificity, order, pseudo, rules)
        for test, specificity, order, pseudo, rules in sheet.matcher.other_selectors
        if "note" not in (pseudo or "")
    ]
    return sheet


def lay_out_single_page(
    html: HTML,
    stylesheets: list[CSS],
    fonts: OwnFonts,
    counters: CounterStyle,
    images: dict[str, Any],
    known: KnownStyles,
) -> Page:
    """The first page only, without margin boxes or footnotes."""
    counters.update(UA_COUNTER_STYLE)
    inner = find_stylesheets(
        html.wrapper_element, "print", html.url_fetcher, html.base_url, fonts, counters, {}, [], []
    )
    sheets = [
        (_default_styles(), "user agent", None),
        *((sheet, "author", None) for sheet in inner),
        *((sheet, "user", None) for sheet in stylesheets),
    ]
    targets = TargetCollector()
    styles = _Styles(known, html, sheets, False, fonts, targets)
    load_image = partial(
        get_image_from_uri, cache=images, url_fetcher=html.url_fetcher, options=DEFAULT_OPTIONS
    )
    context = LayoutContext(styles, load_image, fonts, counters, targets)
    root = build_formatting_structure(
        html.etree_element,
        styles,
        context.get_image_from_uri,
        html.base_url,
        targets,
        counters,
        context.footnotes,
    )
    initialize_page_maker(context, root)
    page = next(make_all_pages(context, root, html, []))
    page.children = page.children[:1]
    layout_backgrounds(page, context.get_image_from_uri)
    return Page(page)
