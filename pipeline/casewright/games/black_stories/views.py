"""A box's cards by their symbols."""

from functools import cache
from pathlib import Path
from typing import get_args

from jinja2 import Template

from casewright.catalogue.input_words import spellings
from casewright.games.black_stories.model import CARDS_A_CASE, Symbol
from casewright.games.black_stories.resolved import Box
from casewright.reports.views import GridColumn, GridView

_SYMBOLS = Path(__file__).parent / "printed" / "templates" / "symbols.svg"
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '{{ symbol(name, "black") }}</svg>'
)


def symbol_grid(box: Box) -> GridView:
    titles = {case.symbol: case.title for case in reversed(box.cases)}
    columns = [
        GridColumn(
            symbol,
            spellings(f"symbol.{symbol}"),
            titles.get(symbol, "No case yet"),
            CARDS_A_CASE if symbol in titles else None,
            _icon(symbol),
        )
        for symbol in get_args(Symbol)
    ]
    return GridView(("cards",), "symbols", columns)


@cache
def _icon(symbol: Symbol) -> str:
    template: Template = Template(_SYMBOLS.read_text("utf-8") + _ICON)
    return template.render(name=symbol).strip()
